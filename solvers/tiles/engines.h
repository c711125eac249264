// Compiles the engines around one heuristic. A heuristic's file includes this, and ends with `heuristic_recipe`.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "solvers/search/a_star.h"
#include "solvers/search/bucket_open_list.h"
#include "solvers/search/hashed_closed_list.h"
#include "solvers/search/ida_star.h"
#include "solvers/tiles/space.h"
#include "solvers/tiles/strategy.h"
#include "solvers/tiles/unrolled_space.h"

namespace searchlab::tiles {

template <class S>
Path run_engine(Engine engine, const S& space, const Board& board, Budget& budget) {
  const bool greedy = engine.kind == Engine::Kind::greedy;
  const search::WeightedCost f{.g_weight = greedy ? 0.0 : 1.0, .h_weight = engine.weight};
  if (engine.kind == Engine::Kind::ida_star) return search::IdaStar(space, budget, f).solve(space.root(board));
  search::BucketOpenList<S> open(budget, f);
  search::HashedClosedList<S> closed(budget, greedy ? search::Reopening::never : search::Reopening::when_cheaper);
  return search::a_star(space, space.root(board), open, closed, budget);
}

template <Shape shape, Heuristic H>
Path run_unrolled_ida_star(const Puzzle& puzzle, const H& heuristic, const Board& board, Budget& budget) {
  const UnrolledSpace<shape, H> space(puzzle, heuristic);
  return space.with_root(board, [&](auto root) { return search::IdaStar(space, budget).solve(root); });
}

template <Heuristic H>
Path solve(Engine engine, const Puzzle& puzzle, const H& heuristic, const Board& board, Budget& budget) {
  // Unrolling pays only if the heuristic is as quick as the rest of a move.
  if constexpr (IncrementalHeuristic<H>) {
    if (engine.kind == Engine::Kind::ida_star && engine.weight == 1) {
      if (puzzle.shape() == Shape{3, 3}) return run_unrolled_ida_star<Shape{3, 3}>(puzzle, heuristic, board, budget);
      if (puzzle.shape() == Shape{4, 4}) return run_unrolled_ida_star<Shape{4, 4}>(puzzle, heuristic, board, budget);
      if (puzzle.shape() == Shape{5, 5}) return run_unrolled_ida_star<Shape{5, 5}>(puzzle, heuristic, board, budget);
    }
  }
  if (fits_small_word(puzzle.shape())) return run_engine(engine, Space<SmallWord, H>(puzzle, heuristic), board, budget);
  return run_engine(engine, Space<LargeWord, H>(puzzle, heuristic), board, budget);
}

/// The recipe for the heuristic that `build()` returns.
template <class Build>
  requires Heuristic<std::invoke_result_t<Build>>
HeuristicRecipe heuristic_recipe(Claims claims, const Puzzle& puzzle, Build build) {
  const auto strategy = [&puzzle, build](Engine engine) -> Strategy {
    return [&puzzle, engine, heuristic = build()](const Board& board, Budget& budget) {
      return solve(engine, puzzle, heuristic, board, budget);
    };
  };
  return {.claims = claims, .strategy = strategy, .build = [build] { return AnyHeuristic(build()); }};
}

}  // namespace searchlab::tiles
