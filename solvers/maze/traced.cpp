// Jump point search under a trace. It takes its heuristic through an indirect call, so it is compiled once.
#include "solvers/search/traced.h"

#include "solvers/maze/engines.h"

namespace searchlab::maze {
namespace {

struct Teller {
  const StepSpace<AnyHeuristic> unweighted;

  [[nodiscard]] std::string state(Cell cell) const { return to_string(unweighted.grid().point(cell)); }

  [[nodiscard]] TracedNode node(const StepSpace<AnyHeuristic>::Node& reached, Cost g) const {
    const Cost h = unweighted.estimate(unweighted.grid().point(reached.state));
    return {state(reached.state), length(g), length(h), length(g + reached.h)};
  }
};

}  // namespace

Finder traced_jump_finder(const AnyHeuristic& heuristic, double weight, const Grid& grid, PathTrace& trace) {
  return [=, &grid, &trace](Cell start, Cell goal, Budget& budget) {
    const Teller teller{{grid, goal, heuristic, 1}};
    const StopMaps stops = stop_maps_of(grid);
    const JumpSpace<AnyHeuristic> space({grid, goal, heuristic, weight}, stops);
    search::HeapOpenList<JumpSpace<AnyHeuristic>> open;
    search::IndexedClosedList<JumpSpace<AnyHeuristic>> closed(grid.cell_count());
    search::TracedClosedList traced(space, closed, teller, trace);
    return waypoints_of(search::a_star(space, space.root(start), open, traced, budget), goal);
  };
}

}  // namespace searchlab::maze
