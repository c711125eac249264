// Compiles the engines around one heuristic. A heuristic's file includes this, and ends with `heuristic_recipe`.
#pragma once

#include <type_traits>
#include <utility>

#include "solvers/search/a_star.h"
#include "solvers/search/bucket_open_list.h"
#include "solvers/search/hashed_closed_list.h"
#include "solvers/search/ida_star.h"
#include "solvers/tiles/path_space.h"
#include "solvers/tiles/space.h"
#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

/// IDA* with no weight.
template <class S>
Path ida_star_in(const S& space, const Engine& engine, const Board& board, Budget& budget) {
  return search::IdaStar(space, budget).solve(space.root(board), engine.threads);
}

template <class S>
Path weighted_ida_star_in(const S& space, const Engine& engine, const Board& board, Budget& budget) {
  if (engine.weight == 1) return ida_star_in(space, engine, board, budget);
  return search::IdaStar(space, budget, engine.f()).solve(space.root(board), engine.threads);
}

template <class S>
Path best_first_in(const S& space, const Engine& engine, const Board& board, Budget& budget) {
  search::BucketOpenList<S> open(budget, engine.f());
  search::HashedClosedList<S> closed(budget,
                                     engine.reopens ? search::Reopening::when_cheaper : search::Reopening::never);
  return search::a_star(space, space.root(board), open, closed, budget);
}

template <Heuristic H>
Strategy strategy_of(const Puzzle& puzzle, const Engine& engine, H heuristic) {
  return [&puzzle, engine, h = std::move(heuristic), automaton = MoveAutomaton(puzzle, engine.prunes)](
             const Board& board, Budget& budget) {
    return with_word_for(puzzle.shape(), [&]<class Word>(Word /*any*/) {
      const Space<Word, H> plain(puzzle, h);
      if (engine.kind != Engine::Kind::ida_star) return best_first_in(plain, engine, board, budget);
      if (engine.weight == 1 && !engine.prunes) return ida_star_in(plain, engine, board, budget);
      return weighted_ida_star_in(PathSpace<Word, H>({puzzle, automaton}, h), engine, board, budget);
    });
  };
}

/// A best-first search has no room for memos. It works out each estimate anew, beside which a call costs nothing.
template <HeuristicWithMemo H>
Strategy strategy_of(const Puzzle& puzzle, const Engine& engine, H heuristic) {
  if (engine.kind != Engine::Kind::ida_star) return strategy_of(puzzle, engine, AnyHeuristic(std::move(heuristic)));
  return [&puzzle, engine, h = std::move(heuristic), automaton = MoveAutomaton(puzzle, engine.prunes)](
             const Board& board, Budget& budget) {
    return weighted_ida_star_in(MemoSpace({puzzle, automaton}, h), engine, board, budget);
  };
}

/// What an entry of `Catalogs::heuristics` returns. `build()` is called as set-up, and gives an object whose call takes
/// a `Board` and returns a whole number. A* and IDA* are compiled around that object, and every other algorithm can use
/// it too.
template <class Build>
  requires Heuristic<std::invoke_result_t<Build>>
HeuristicRecipe heuristic_recipe(Claims claims, const Puzzle& puzzle, const Build& build) {
  return {.claims = claims,
          .plain = for_plain_search(build),
          .tuned = {.strategy = [&puzzle, build](Engine engine) { return strategy_of(puzzle, engine, build()); },
                    .build = [build] { return AnyHeuristic(build()); },
                    .join = [&puzzle, build](Parts& parts) { parts.add(build(), puzzle.cells()); }}};
}

}  // namespace searchlab::tiles
