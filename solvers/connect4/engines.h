// Compiles the engines around one estimate. An estimate's file includes this, and ends with one of these recipes.
// `estimate(position)` says how good an unfinished position is for the side to move. The engines see wins themselves.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "solvers/connect4/player.h"

namespace searchlab::connect4 {

template <class L, class E>
World::Engine<games::AlphaBeta, L> alpha_beta_with(const E& estimate) {
  return [=](const games::AlphaBeta& player) { return player.start_engine<BasicPosition<L>>(estimate); };
}

template <class E>
World::Engines standard_engines(const E& estimate) {
  const auto whole = [estimate](const Position& position) { return static_cast<int>(estimate(position)); };
  return {alpha_beta_with<Standard>(whole),
          [whole](const games::Minimax& player) { return player.start<Position>(whole); }};
}

template <class E>
EstimateRecipe recipe_for_any_board(const E& estimate, World::Engines engines) {
  engines.takes_any_board = true;
  return {.plain = games::plain_estimate<Board>([estimate](const Board& board) { return estimate(board.position); }),
          .tuned = std::move(engines)};
}

/// What an entry of `Catalogs::estimates` returns, for an estimate that takes the standard board's `Position` and gives
/// a whole number. It is refused under other rules.
template <search::Estimate<Position> E>
EstimateRecipe estimate_recipe(const E& estimate) {
  const auto plain = [estimate](const Board& board) {
    return static_cast<int>(estimate(board.position.in(Standard())));
  };
  return {.plain = games::plain_estimate<Board>(plain), .tuned = standard_engines(estimate)};
}

/// The same for one that takes any `BasicPosition`, such as a generic lambda, and so serves on every board.
template <class E>
EstimateRecipe any_board_recipe(const E& estimate) {
  World::Engines engines = standard_engines(estimate);
  engines.narrow_alpha_beta = alpha_beta_with<Narrow>(estimate);
  return recipe_for_any_board(estimate, std::move(engines));
}

/// For an aggregate `E<Weight>` that has a weight for each parameter, in their order, and may say that it
/// `needs_gravity`. With whole weights it searches in whole numbers, which is quicker.
template <template <class> class E>
EstimateCatalog::Entry weighted_entry(const Description& description) {
  const auto recipe = [description](const Arguments& arguments, const Rules& rules) {
    if (requires { E<int>::needs_gravity; } && !rules.gravity)
      throw InputError(description.name + " goes by the rows that discs must fall into, so it needs gravity");
    std::array<double, sizeof(E<double>) / sizeof(double)> weights{};
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] = arguments.real(description.parameters.at(i).name, -most_weight, most_weight);
    if (std::ranges::all_of(weights, [](double one) { return one == std::round(one); }))
      return any_board_recipe(std::apply([](auto... each) { return E<int>{static_cast<int>(each)...}; }, weights));
    const auto real = std::apply([](auto... each) { return E<double>{each...}; }, weights);
    return recipe_for_any_board(real, {alpha_beta_with<Standard>(real)});
  };
  return {description, recipe};
}

}  // namespace searchlab::connect4
