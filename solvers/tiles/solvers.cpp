#include "solvers/tiles/solvers.h"

#include <memory>
#include <utility>

#include "solvers/kits/paths/solvers.h"
#include "solvers/search/breadth_first.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/space.h"
#include "solvers/tiles/traced.h"

namespace searchlab::tiles {
namespace {

using paths::SolverBuilder;

class StrategySolver : public Solver {
 public:
  StrategySolver(const Puzzle& puzzle, Strategy strategy) : puzzle_(puzzle), strategy_(std::move(strategy)) {}

  void load(std::string_view instance) override { board_ = parse_board(instance, puzzle_.shape()); }

  Answer solve(Budget& budget) override {
    const Path path = puzzle_.is_solvable(board_) ? strategy_(board_, budget) : std::nullopt;
    return path ? Answer::solved(letters(*path)) : Answer::unsolvable(why_unsolvable(board_, puzzle_.shape()));
  }

 private:
  const Puzzle& puzzle_;
  Strategy strategy_;
  Board board_;
};

/// The tuned pair of an algorithm whose arguments come to the engine that `read` gives.
paths::Tuned<Context> with_engine(std::string algorithm, Engine (*read)(const Arguments&),
                                  std::vector<Parameter> parameters = {}) {
  const auto builder = [read](const Arguments& arguments, const HeuristicRecipe& heuristic,
                              const Context& context) -> SolverBuilder {
    const Engine engine = read(arguments);
    if (!heuristic.strategy && engine.prunes) throw InputError("prune=true takes only a heuristic in C++");
    if (!heuristic.strategy) return nullptr;
    return [&puzzle = context.puzzle, strategy = heuristic.strategy, engine] {
      return std::make_unique<StrategySolver>(puzzle, strategy(engine));
    };
  };
  const auto traced = [read](const Arguments& arguments, const HeuristicRecipe& heuristic, const Context& context) {
    return [&puzzle = context.puzzle, build = heuristic.build, engine = read(arguments)](Trace& trace) {
      return std::make_unique<StrategySolver>(puzzle, traced_strategy(puzzle, engine, build(), trace.path));
    };
  };
  return {std::move(algorithm), builder, std::move(parameters), traced};
}

Engine a_star_engine(const Arguments& arguments) { return {Engine::Kind::a_star, paths::read_weight(arguments)}; }
Engine greedy_engine(const Arguments& /*arguments*/) { return {.kind = Engine::Kind::greedy}; }
Engine ida_star_engine(const Arguments& arguments) {
  return {Engine::Kind::ida_star, paths::read_weight(arguments), arguments.flag("prune"),
          paths::read_threads(arguments)};
}

template <class Word>
Strategy breadth_first_strategy(const Puzzle& puzzle) {
  return [&puzzle](const Board& board, Budget& budget) {
    const Blind heuristic;
    const Space<Word, Blind> space(puzzle, heuristic);
    return search::breadth_first(space, space.root(board), budget);
  };
}

SolverBuilder tuned_breadth_first(const Arguments& arguments, const HeuristicRecipe& /*heuristic*/,
                                  const Context& context) {
  if (!paths::BreadthFirst(arguments).tests_early()) return nullptr;
  return [&puzzle = context.puzzle] {
    const bool small = fits_small_word(puzzle.shape());
    return std::make_unique<StrategySolver>(
        puzzle, small ? breadth_first_strategy<SmallWord>(puzzle) : breadth_first_strategy<LargeWord>(puzzle));
  };
}

}  // namespace

SolverCatalog built_in_solvers() {
  return paths::algorithm_catalog<Context>(
      {{"bfs", tuned_breadth_first},
       with_engine("greedy", greedy_engine),
       with_engine("astar", a_star_engine),
       with_engine("idastar", ida_star_engine, {{"prune", "false", "skip move sequences that only repeat others"}})});
}

}  // namespace searchlab::tiles
