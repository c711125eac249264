// The recipes that the catalog of estimates hands out, and what a catalog entry is given.
#pragma once

#include <functional>
#include <utility>

#include "solvers/connect4/bitboard.h"
#include "solvers/connect4/game.h"
#include "solvers/kits/games/players.h"

namespace searchlab::connect4 {

using games::Lookahead;

struct EstimateRecipe {
  Claims claims;  // an estimate makes none
  games::EstimateBuilder<Board> plain;

  /// Builds a player with the estimate inlined into its engine, or is empty where there is none for the rules.
  std::function<games::PlayerBuilder<Board>(const Lookahead&, const Connect4&)> tuned;

  bool takes_any_board = false;
  games::Terms terms;
};

/// The second argument of an estimate's entry, for one that doesn't look at the rules.
using NoContext = Rules;
using EstimateCatalog = Catalog<EstimateRecipe, Rules>;

inline constexpr int most_weight = 100'000;

/// The value of a parameter that is one of an estimate's weights, and has to be whole. Throws InputError.
inline int weight(const Arguments& arguments, std::string_view name) {
  return static_cast<int>(arguments.integer(name, -most_weight, most_weight));
}

/// A player of boards, from one that plays in a smaller layout.
template <class L>
games::Player<Board> in_layout(L layout, games::Player<BasicPosition<L>> player) {
  return [layout, choose = std::move(player)](const Board& board, Budget& budget) {
    return choose(board.position.in(layout), budget);
  };
}

}  // namespace searchlab::connect4
