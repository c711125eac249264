#include "solvers/maze/solvers.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <utility>

#include <fmt/compile.h>

namespace searchlab::maze {
namespace {

using MakeFinder = std::function<Finder(const Grid&)>;

/// The start, each turn and the goal, as `[[0,0],[0,3],[2,3]]`.
std::string list_turns(const std::vector<Cell>& waypoints, const Grid& grid) {
  fmt::memory_buffer text;
  Point at = grid.point(waypoints.front());
  Point heading;
  const auto note_point = [&] { fmt::format_to(fmt::appender(text), FMT_COMPILE("[{},{}],"), at.row, at.column); };
  const auto go_to = [&](Point next) {
    if (next == at) return;
    if (std::exchange(heading, step_toward(at, next)) != step_toward(at, next)) note_point();
    at = next;
  };
  text.push_back('[');
  for (const Cell cell : waypoints) {
    const Point next = grid.point(cell);
    const Point step = step_toward(at, next);
    const int diagonal = std::min(std::abs(next.row - at.row), std::abs(next.column - at.column));
    go_to(grid.has_diagonals() ? at + Point{diagonal * step.row, diagonal * step.column} : Point{next.row, at.column});
    go_to(next);
  }
  note_point();
  text[text.size() - 1] = ']';
  return fmt::to_string(text);
}

class FinderSolver : public Solver {
 public:
  FinderSolver(const Map& map, bool has_diagonals, const MakeFinder& make)
      : map_(map), grid_(map, has_diagonals), finder_(make(grid_)) {}

  void load(std::string_view instance) override { query_ = parse_query(instance, map_); }

  Answer solve(Budget& budget) override {
    if (!map_.is_open(query_.start) || !map_.is_open(query_.goal))
      return Answer::unsolvable("the start or the goal is a wall");
    const Cell start = grid_.cell(query_.start);
    const Cell goal = grid_.cell(query_.goal);
    const Waypoints path = start == goal ? std::vector{start} : finder_(start, goal, budget);
    return path ? Answer::solved(list_turns(*path, grid_))
                : Answer::unsolvable("no path leads from the start to the goal");
  }

 private:
  const Map& map_;
  Grid grid_;
  Finder finder_;
  Query query_;
};

SolverRecipe finder_recipe(bool optimal, const Context& context, MakeFinder make) {
  return {{.optimal = optimal}, [&map = context.map, diagonals = context.has_diagonals, make_finder = std::move(make)] {
            return std::make_unique<FinderSolver>(map, diagonals, make_finder);
          }};
}

/// The entry of a search that takes a heuristic and a weight.
SolverCatalog::Entry informed_entry(const char* name, const char* summary,
                                    Finder (*make)(const HeuristicRecipe&, double, const Grid&)) {
  return {{.name = name,
           .summary = summary,
           .parameters = {{"heuristic", "manhattan", "one of the heuristics; with 8 moves the default is octile"},
                          {"weight", "1", "f = g + weight * h; above 1 it is no longer optimal"}}},
          [make](const Arguments& arguments, const Context& context) {
            const bool is_octile = context.has_diagonals && !arguments.given("heuristic");
            const HeuristicRecipe heuristic =
                context.heuristics.recipe(is_octile ? Spec{"octile"} : arguments.spec("heuristic"), context);
            const double weight = arguments.real("weight", 0, 100);
            return finder_recipe(heuristic.claims.admissible && weight <= 1, context,
                                 [=](const Grid& grid) { return make(heuristic, weight, grid); });
          }};
}

template <Engine engine>
Finder own_finder(const HeuristicRecipe& heuristic, double weight, const Grid& grid) {
  return heuristic.finder(engine, weight, grid);
}

}  // namespace

SolverCatalog built_in_solvers() {
  return {"solver",
          {{{.name = "recursive", .summary = "depth-first search by recursion"},
            [](const Arguments& /*arguments*/, const Context& context) {
              return finder_recipe(false, context, recursive_finder);
            }},
           informed_entry("astar", "A*", own_finder<Engine::a_star>),
           informed_entry("jps", "jump point search", own_finder<Engine::jump_points>),
           {{.name = "boost_bfs", .summary = "Boost.Graph's breadth-first search, which is optimal only with 4 moves"},
            [](const Arguments& /*arguments*/, const Context& context) {
              return finder_recipe(!context.has_diagonals, context, boost_bfs_finder);
            }},
           {{.name = "boost_dijkstra", .summary = "Boost.Graph's Dijkstra"},
            [](const Arguments& /*arguments*/, const Context& context) {
              return finder_recipe(true, context, boost_dijkstra_finder);
            }},
           informed_entry("boost_astar", "Boost.Graph's A*",
                          [](const HeuristicRecipe& recipe, double weight, const Grid& grid) {
                            return boost_astar_finder(grid, recipe.heuristic, weight);
                          })}};
}

}  // namespace searchlab::maze
