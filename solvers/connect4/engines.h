// Compiles the engines around one estimate. An estimate's file includes this, and ends with `estimate_recipe`.
#pragma once

#include "solvers/connect4/player.h"
#include "solvers/search/alpha_beta.h"
#include "solvers/search/minimax.h"

namespace searchlab::connect4 {

/// `estimate(position)` says how good an unfinished position is for the side to move. The engines see wins themselves.
template <search::Estimate<Position> E>
EstimateRecipe estimate_recipe(const E& estimate) {
  return {.player = [estimate](Lookahead lookahead) -> Player {
            if (lookahead.kind == Lookahead::Kind::minimax) {
              return [estimate, depth = lookahead.depth](const Position& position, Budget& budget) {
                return search::minimax(position, depth, estimate, budget);
              };
            }
            return [engine = search::AlphaBeta<Position, E>(estimate, lookahead.depth, lookahead.seconds)](
                       const Position& position, Budget& budget) mutable { return engine.choose(position, budget); };
          },
          .estimate = estimate};
}

}  // namespace searchlab::connect4
