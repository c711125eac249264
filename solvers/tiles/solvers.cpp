#include "solvers/tiles/solvers.h"

#include <memory>
#include <string>
#include <utility>

#include "solvers/search/breadth_first.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/space.h"

namespace searchlab::tiles {
namespace {

class StrategySolver : public Solver {
 public:
  StrategySolver(const Puzzle& puzzle, Strategy strategy) : puzzle_(puzzle), strategy_(std::move(strategy)) {}

  void load(std::string_view instance) override { board_ = parse_board(instance, puzzle_.shape()); }

  Answer solve(Budget& budget) override {
    const Path path = puzzle_.is_solvable(board_) ? strategy_(board_, budget) : std::nullopt;
    if (!path) return Answer::unsolvable(why_unsolvable(board_, puzzle_.shape()));
    std::string letters;
    for (const Move move : *path) letters += letter(move);
    return Answer::solved(std::move(letters));
  }

 private:
  const Puzzle& puzzle_;
  Strategy strategy_;
  Board board_;
};

SolverRecipe informed_recipe(Engine engine, const Arguments& arguments, const Context& context) {
  const HeuristicRecipe heuristic = context.heuristics.recipe(arguments.spec("heuristic"), context);
  const bool optimal = heuristic.claims.admissible && engine.kind != Engine::Kind::greedy && engine.weight <= 1;
  return {.claims = {.optimal = optimal},
          .build = [&puzzle = context.puzzle, heuristic,
                    engine] { return std::make_unique<StrategySolver>(puzzle, heuristic.strategy(engine)); },
          .tables = heuristic.tables};
}

SolverRecipe a_star_recipe(const Arguments& arguments, const Context& context) {
  return informed_recipe({Engine::Kind::a_star, arguments.real("weight", 0, 100)}, arguments, context);
}

SolverRecipe ida_star_recipe(const Arguments& arguments, const Context& context) {
  return informed_recipe({Engine::Kind::ida_star, arguments.real("weight", 0, 100), arguments.flag("prune")}, arguments,
                         context);
}

SolverRecipe greedy_recipe(const Arguments& arguments, const Context& context) {
  return informed_recipe({.kind = Engine::Kind::greedy}, arguments, context);
}

template <class Word>
Strategy breadth_first_strategy(const Puzzle& puzzle) {
  return [&puzzle](const Board& board, Budget& budget) {
    const Blind heuristic;
    const Space<Word, Blind> space(puzzle, heuristic);
    return search::breadth_first(space, space.root(board), budget);
  };
}

SolverRecipe breadth_first_recipe(const Arguments& /*arguments*/, const Context& context) {
  return {.claims = {.optimal = true}, .build = [&puzzle = context.puzzle] {
            const bool small = fits_small_word(puzzle.shape());
            return std::make_unique<StrategySolver>(
                puzzle, small ? breadth_first_strategy<SmallWord>(puzzle) : breadth_first_strategy<LargeWord>(puzzle));
          }};
}

}  // namespace

SolverCatalog built_in_solvers() {
  const Parameter heuristic{"heuristic", "manhattan", "one of the heuristics"};
  const Parameter weight{"weight", "1", "f = g + weight * h; above 1 it is quicker, and no longer optimal"};
  return {"solver",
          {{{.name = "astar", .summary = "A*", .parameters = {heuristic, weight}, .aliases = {"a*"}}, a_star_recipe},
           {{.name = "idastar",
             .summary = "iterative-deepening A*, which needs only a few megabytes",
             .parameters = {heuristic, weight, {"prune", "false", "skip move sequences that only repeat others"}},
             .aliases = {"ida*"}},
            ida_star_recipe},
           {{.name = "greedy", .summary = "best-first search on the heuristic alone", .parameters = {heuristic}},
            greedy_recipe},
           {{.name = "bfs", .summary = "breadth-first search"}, breadth_first_recipe}}};
}

}  // namespace searchlab::tiles
