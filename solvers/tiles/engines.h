// Compiles the engines around one heuristic. A heuristic's file includes this, and ends with `heuristic_recipe`.
#pragma once

#include <type_traits>

#include "solvers/search/a_star.h"
#include "solvers/search/bucket_open_list.h"
#include "solvers/search/hashed_closed_list.h"
#include "solvers/search/ida_star.h"
#include "solvers/tiles/space.h"
#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

template <class Word, Heuristic H>
Path solve(Engine engine, const Space<Word, H>& space, const Board& board, Budget& budget) {
  const auto root = space.root(board);
  const bool greedy = engine.kind == Engine::Kind::greedy;
  const search::WeightedCost f{.g_weight = greedy ? 0.0 : 1.0, .h_weight = engine.weight};
  if (engine.kind == Engine::Kind::ida_star) {
    return engine.weight == 1 ? search::IdaStar(space, budget).solve(root)
                              : search::IdaStar(space, budget, f).solve(root);
  }
  search::BucketOpenList<Space<Word, H>> open(budget, f);
  search::HashedClosedList<Space<Word, H>> closed(budget,
                                                  greedy ? search::Reopening::never : search::Reopening::when_cheaper);
  return search::a_star(space, root, open, closed, budget);
}

/// The recipe for the heuristic that `build()` returns.
template <class Build>
  requires Heuristic<std::invoke_result_t<Build>>
HeuristicRecipe heuristic_recipe(Claims claims, const Puzzle& puzzle, const Build& build) {
  using H = std::invoke_result_t<Build>;
  const auto strategy = [&puzzle, build](Engine engine) -> Strategy {
    return [&puzzle, engine, heuristic = build()](const Board& board, Budget& budget) {
      return fits_small_word(puzzle.shape()) ? solve(engine, Space<SmallWord, H>(puzzle, heuristic), board, budget)
                                             : solve(engine, Space<LargeWord, H>(puzzle, heuristic), board, budget);
    };
  };
  return {.claims = claims, .strategy = strategy, .build = [build] { return AnyHeuristic(build()); }};
}

}  // namespace searchlab::tiles
