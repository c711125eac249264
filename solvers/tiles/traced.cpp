#include "solvers/tiles/traced.h"

#include <utility>

#include "solvers/search/ida_star.h"
#include "solvers/search/traced.h"
#include "solvers/tiles/path_space.h"

namespace searchlab::tiles {
namespace {

using TracedPathSpace = PathSpace<LargeWord, AnyHeuristic>;

struct Teller {
  int cells;
  search::WeightedCost f;

  [[nodiscard]] TracedNode node(const TracedPathSpace::Node& reached, int g) const {
    return {to_string(unpack(reached.state.board, cells)), static_cast<double>(g), static_cast<double>(reached.h),
            f(g, reached.h)};
  }
};

}  // namespace

Strategy traced_ida_star(const Puzzle& puzzle, Engine engine, AnyHeuristic heuristic, PathTrace& trace) {
  return [&, teller = Teller{puzzle.cells(), engine.f()}, h = std::move(heuristic),
          automaton = MoveAutomaton(puzzle, engine.prunes)](const Board& board, Budget& budget) {
    const TracedPathSpace space({puzzle, automaton}, h);
    const search::TracedDescent traced(space, space.root(board), teller, trace);
    return search::IdaStar(traced, budget, teller.f).solve(space.root(board));
  };
}

}  // namespace searchlab::tiles
