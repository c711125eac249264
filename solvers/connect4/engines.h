// Compiles the engines around one estimate. An estimate's file includes this, and ends with one of these recipes.
// `estimate(position)` says how good an unfinished position is for the side to move. The engines see wins themselves.
#pragma once

#include <cmath>

#include "solvers/connect4/player.h"

namespace searchlab::connect4 {

/// What an entry of `Catalogs::estimates` returns, for an estimate that takes the standard board's `Position` and gives
/// a whole number. It is refused under other rules.
template <search::Estimate<Position> E>
EstimateRecipe estimate_recipe(const E& estimate) {
  return {.plain = games::plain_estimate<Board>(
              [estimate](const Board& board) { return static_cast<int>(estimate(board.position.in(Standard()))); }),
          .tuned = [estimate](const Lookahead& lookahead, const Connect4& /*game*/) -> games::PlayerBuilder<Board> {
            const auto whole = [estimate](const Position& position) { return static_cast<int>(estimate(position)); };
            return [=] { return in_layout(Standard(), games::lookahead_player<Position>(lookahead, whole)); };
          }};
}

/// The same for one that takes any `BasicPosition`, such as a generic lambda, and so serves on every board.
template <class E>
EstimateRecipe any_board_recipe(const E& estimate) {
  const auto tuned = [estimate](const Lookahead& lookahead, const Connect4& game) -> games::PlayerBuilder<Board> {
    if (game.layout().is_standard()) return estimate_recipe(estimate).tuned(lookahead, game);
    if (!game.layout().fits_one_word() || lookahead.kind != Lookahead::Kind::alpha_beta) return nullptr;
    return [=, layout = game.narrow_layout()] {
      return in_layout(layout, games::alpha_beta_player<BasicPosition<Narrow>>(lookahead, estimate));
    };
  };
  return {.plain = games::plain_estimate<Board>([estimate](const Board& board) { return estimate(board.position); }),
          .tuned = tuned,
          .takes_any_board = true};
}

/// For one that takes any `BasicPosition`, and gives real values.
template <class E>
EstimateRecipe real_recipe(const E& estimate) {
  return {.plain = games::plain_estimate<Board>([estimate](const Board& board) { return estimate(board.position); }),
          .tuned = [estimate](const Lookahead& lookahead, const Connect4& game) -> games::PlayerBuilder<Board> {
            if (!game.layout().is_standard() || lookahead.kind != Lookahead::Kind::alpha_beta) return nullptr;
            return [=] { return in_layout(Standard(), games::alpha_beta_player<Position>(lookahead, estimate)); };
          },
          .takes_any_board = true};
}

/// For an aggregate `E<Weight>` of the weights that the arguments give, in the order of `names`. With whole weights it
/// searches in whole numbers, which is quicker.
template <template <class> class E, class... Names>
EstimateRecipe weighted_recipe(const Arguments& arguments, Names... names) {
  const auto real = [&](std::string_view name) { return arguments.real(name, -most_weight, most_weight); };
  const bool are_whole = ((real(names) == std::round(real(names))) && ...);
  return are_whole ? any_board_recipe(E<int>{static_cast<int>(real(names))...})
                   : real_recipe(E<double>{real(names)...});
}

}  // namespace searchlab::connect4
