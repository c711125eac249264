// The catalog of sliding-tile solvers.
#include "solvers/kits/paths/solvers.h"

#include <functional>
#include <memory>
#include <utility>

#include "solvers/search/breadth_first.h"
#include "solvers/tiles/best_first.h"
#include "solvers/tiles/domain.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/move_automaton.h"
#include "solvers/tiles/space.h"
#include "solvers/tiles/traced.h"

namespace searchlab::tiles {
namespace {

using paths::SolverBuilder;

std::unique_ptr<Solver> solver_with(const Puzzle& puzzle, Strategy strategy) {
  return solver_of([&](std::string_view instance) { return parse_board(instance, puzzle.shape()); },
                   [&, search = std::move(strategy)](const Board& board, Budget& budget) {
                     const Path path = puzzle.is_solvable(board) ? search(board, budget) : std::nullopt;
                     return path ? Answer::solved(letters(*path))
                                 : Answer::unsolvable(why_unsolvable(board.to_tiles(), puzzle.shape()));
                   });
}

/// The engines count moves.
bool has_costs(const Context& context) { return context.puzzle.move_cost() != MoveCost::unit; }

/// What an algorithm's arguments come to.
using ReadEngine = Engine (*)(const Arguments&);

template <ReadEngine read>
SolverBuilder tuned_search(const Arguments& arguments, const HeuristicRecipe& heuristic, const Context& context) {
  const Engine engine = read(arguments);
  if (!heuristic.tuned.strategy && engine.prunes) throw InputError("prune=true takes only a heuristic in C++");
  if (has_costs(context) && engine.prunes) throw InputError("prune=true takes only moves that all cost the same");
  if (!heuristic.tuned.strategy || has_costs(context)) return nullptr;
  return [&puzzle = context.puzzle, strategy = heuristic.tuned.strategy, engine] {
    return solver_with(puzzle, strategy(engine));
  };
}

template <ReadEngine read>
paths::PlainSearch<Problem> plain_best_first(const Arguments& arguments, const Context& context) {
  if (has_costs(context)) return nullptr;
  return [engine = read(arguments)](paths::Search<Problem>& search) { return best_first(search, engine); };
}

Engine a_star_engine(const Arguments& arguments) {
  return {.weight = paths::read_weight(arguments), .reopens = arguments.flag("reopen")};
}
Engine greedy_engine(const Arguments& /*arguments*/) { return {.kind = Engine::Kind::greedy, .reopens = false}; }
Engine ida_star_engine(const Arguments& arguments) {
  return {Engine::Kind::ida_star, paths::read_weight(arguments), arguments.flag("prune"),
          paths::read_threads(arguments)};
}

CachedTables pruning_tables(const Arguments& arguments, const Context& context) {
  return arguments.flag("prune") ? MoveAutomaton::tables(context.puzzle) : CachedTables();
}

TracedBuilder traced_pruning(const Arguments& arguments, const HeuristicRecipe& heuristic, const Context& context) {
  const Engine engine = ida_star_engine(arguments);
  if (!engine.prunes) return nullptr;
  return [&puzzle = context.puzzle, build = heuristic.tuned.build, engine](Trace& trace) {
    return solver_with(puzzle, traced_ida_star(puzzle, engine, build(), trace.path));
  };
}

Path breadth_first(const Puzzle& puzzle, const Board& board, Budget& budget) {
  return with_word_for(puzzle.shape(), [&]<class Word>(Word /*any*/) {
    const Blind heuristic;
    const Space<Word, Blind> space(puzzle, heuristic);
    return search::breadth_first(space, space.root(board), budget);
  });
}

SolverBuilder tuned_breadth_first(const Arguments& arguments, const HeuristicRecipe& /*heuristic*/,
                                  const Context& context) {
  if (!paths::BreadthFirst(arguments).tests_early()) return nullptr;
  return [&puzzle = context.puzzle] { return solver_with(puzzle, std::bind_front(breadth_first, std::cref(puzzle))); };
}

}  // namespace

SolverCatalog built_in_solvers() {
  return paths::algorithm_catalog<Problem>(
      {{"bfs", tuned_breadth_first},
       {"greedy", tuned_search<greedy_engine>, plain_best_first<greedy_engine>},
       {"astar", tuned_search<a_star_engine>, plain_best_first<a_star_engine>},
       {.algorithm = "idastar",
        .builder = tuned_search<ida_star_engine>,
        .parameters = {{"prune", "false", "skip move sequences that only repeat others"}},
        .tables = pruning_tables,
        .traced = traced_pruning}});
}

}  // namespace searchlab::tiles
