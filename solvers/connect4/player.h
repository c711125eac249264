// Connect Four as the kit's players see it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "solvers/connect4/bitboard.h"
#include "solvers/connect4/game.h"
#include "solvers/kits/games/players.h"

namespace searchlab::connect4 {

/// The kit's players, with tuned engines for the boards that fit one word.
struct World {
  using Given = Rules;

  /// Starts the player `A` in the layout `L`, with the estimate inlined into its engine. It is empty where there is
  /// none.
  template <class A, class L>
  using Engine = std::function<games::Player<BasicPosition<L>>(const A&)>;

  struct Engines {
    Engine<games::AlphaBeta, Standard> standard_alpha_beta;
    Engine<games::Minimax, Standard> standard_minimax;
    Engine<games::AlphaBeta, Narrow> narrow_alpha_beta;
    bool takes_any_board = false;
  };

  using Recipe = games::EstimateRecipe<Board>;

  const Connect4& game;

  [[nodiscard]] const Connect4& rules() const { return game; }
  [[nodiscard]] const Rules& given() const { return game.layout(); }
  [[nodiscard]] std::string default_estimate() const { return game.layout().gravity ? "threats" : "windows"; }
  void refuse_if_unfit(std::string_view name, const Recipe& estimate) const;

  [[nodiscard]] games::PlayerBuilder<Board> tuned(const games::AlphaBeta& player, const Recipe& estimate) const;
  [[nodiscard]] games::PlayerBuilder<Board> tuned(const games::Minimax& player, const Recipe& estimate) const;
  [[nodiscard]] games::PlayerBuilder<Board> tuned(const games::MonteCarlo& player, const Recipe& estimate) const;
  [[nodiscard]] games::OracleBuilder<Board> tuned_oracle(const games::Wanted& wanted) const;
};

using Context = games::Context<Board>;
using EstimateRecipe = games::EstimateRecipe<Board>;
using EstimateCatalog = games::EstimateCatalog<Board>;
using SolverCatalog = games::PlayerCatalog<Board>;

SolverCatalog built_in_solvers();

/// The second argument of an estimate's entry, for one that doesn't look at the rules.
using NoContext = Rules;

inline constexpr int most_weight = 100'000;

/// The value of a parameter that is one of an estimate's weights, and has to be whole. Throws InputError.
inline int weight(const Arguments& arguments, std::string_view name) {
  return static_cast<int>(arguments.integer(name, -most_weight, most_weight));
}

}  // namespace searchlab::connect4
