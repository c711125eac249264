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
  return {.claims = {.optimal = optimal}, .build = [&puzzle = context.puzzle, heuristic, engine] {
            return std::make_unique<StrategySolver>(puzzle, heuristic.strategy(engine));
          }};
}

template <Engine::Kind kind>
SolverRecipe weighted_recipe(const Arguments& arguments, const Context& context) {
  return informed_recipe({kind, arguments.real("weight", 0, 100)}, arguments, context);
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
          {{{.name = "astar", .summary = "A*", .parameters = {heuristic, weight}, .aliases = {"a*"}},
            weighted_recipe<Engine::Kind::a_star>},
           {{.name = "idastar",
             .summary = "iterative-deepening A*, which needs only a few megabytes",
             .parameters = {heuristic, weight},
             .aliases = {"ida*"}},
            weighted_recipe<Engine::Kind::ida_star>},
           {{.name = "greedy", .summary = "best-first search on the heuristic alone", .parameters = {heuristic}},
            greedy_recipe},
           {{.name = "bfs", .summary = "breadth-first search"}, breadth_first_recipe}}};
}

}  // namespace searchlab::tiles
