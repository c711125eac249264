// Plain minimax to a fixed depth, in its negamax form: a position is worth to one side what it costs the other.
#pragma once

#include <algorithm>

#include "solvers/core/budget.h"
#include "solvers/search/game.h"

namespace searchlab::search {

template <GamePosition P, Estimate<P> E>
int minimax_value(const P& position, int depth, const E& estimate, Budget& budget) {
  budget.generate();
  if (is_leaf(position, depth)) return leaf_value(position, depth, estimate);
  budget.expand();
  int best = -infinity;
  for (const auto move : position.moves()) {
    best = std::max(best, -minimax_value(position.after(move), depth - 1, estimate, budget));
  }
  return best;
}

/// The best move in an unfinished position, for a `depth` of at least 1.
template <GamePosition P, Estimate<P> E>
Choice<P> minimax(const P& position, int depth, const E& estimate, Budget& budget) {
  budget.generate();
  budget.expand();
  Random random(budget.seed());
  Choice<P> best;
  for (const auto move : shuffled_moves(position, random)) {
    const int value = -minimax_value(position.after(move), depth - 1, estimate, budget);
    if (value > best.value) best = {move, value};
  }
  return best;
}

}  // namespace searchlab::search
