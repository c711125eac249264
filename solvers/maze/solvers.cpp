// The catalog of maze solvers.
#include "solvers/kits/paths/solvers.h"

#include <cstdlib>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "solvers/maze/domain.h"
#include "solvers/maze/jump_graph.h"
#include "solvers/maze/plain_a_star.h"
#include "solvers/maze/turns.h"
#include "solvers/search/boost_graph.h"

namespace searchlab::maze {
namespace {

using MakeFinder = std::function<Finder(const Grid&)>;

std::unique_ptr<Solver> solver_with(const Context& context, const MakeFinder& make) {
  const auto load = [&map = *context.map](std::string_view instance) {
    Query query = parse_query(instance, map);
    check_goal_count(query.goals.size(), Goals::one);
    return query;
  };
  const auto grid = std::make_shared<const Grid>(*context.map, context.has_diagonals, context.order);
  return solver_of(load, [&map = *context.map, grid, finder = make(*grid)](const Query& query, Budget& budget) {
    if (is_walled_in(map, query)) return Answer::unsolvable(std::string(walled_in));
    const Cell start = grid->cell(query.start);
    const Cell goal = grid->cell(query.goals.front());
    if (start == goal) budget.generate();  // the root, as in any search
    const Waypoints path = start == goal ? std::vector{start} : finder(start, goal, budget);
    return path ? Answer::solved(list_turns(*path, *grid)) : paths::no_path();
  });
}

paths::SolverBuilder with_finder(const Context& context, MakeFinder make) {
  return [context, make_finder = std::move(make)] { return solver_with(context, make_finder); };
}

TracedBuilder with_traced_finder(const Context& context, std::function<Finder(const Grid&, PathTrace&)> make) {
  return [context, make_finder = std::move(make)](Trace& trace) {
    return solver_with(context, [&](const Grid& grid) { return make_finder(grid, trace.path); });
  };
}

bool suits_engine(const Context& context) {
  return context.goals == Goals::one && context.order == default_order && context.map->costs.empty();
}

paths::PlainSearch<Problem> a_star_in_engines_order(const Arguments& arguments, const Context& context) {
  if (!suits_engine(context)) return nullptr;
  return [weight = paths::read_weight(arguments), revisits = paths::AStar(arguments).revisits()](
             paths::Search<Problem>& search) { return plain_a_star(search, weight, revisits); };
}

paths::SolverBuilder tuned_a_star(const Arguments& arguments, const HeuristicRecipe& heuristic,
                                  const Context& context) {
  if (!heuristic.tuned.finder || !suits_engine(context) || !arguments.flag("reopen")) return nullptr;
  return with_finder(context, [finder = heuristic.tuned.finder, weight = paths::read_weight(arguments)](
                                  const Grid& grid) { return finder(Engine::a_star, weight, grid); });
}

/// The recipe of a search that only mazes have.
SolverRecipe finder_recipe(const Claims& claims, const Context& context, MakeFinder make) {
  if (context.goals != Goals::one) throw InputError("this solver finds the way to one goal, and the maze has several");
  return {claims, with_finder(context, std::move(make))};
}

/// The recipe of one that takes a heuristic and a weight.
template <class Make>
SolverRecipe informed_recipe(std::string_view name, const Arguments& arguments, const Context& context,
                             const Make& make) {
  const HeuristicRecipe heuristic = paths::heuristic_of(arguments, context);
  const double weight = paths::read_weight(arguments);
  SolverRecipe recipe = finder_recipe(Claims::of_weight(weight, heuristic.claims.admissible), context,
                                      [=](const Grid& grid) { return make(heuristic, weight, grid); });
  if (!heuristic.tuned.finder) throw InputError(fmt::format("{} takes only a distance on the open grid", name));
  return recipe;
}

SolverRecipe jps_recipe(const Arguments& arguments, const Context& context) {
  if (!context.map->costs.empty()) throw InputError("jps jumps over cells of one cost, and this maze has terrain");
  const auto table = arguments.flag("precompute") ? jump_table(*context.map, context.has_diagonals) : nullptr;
  SolverRecipe recipe = informed_recipe(
      "jps", arguments, context, [table](const HeuristicRecipe& heuristic, double weight, const Grid& grid) {
        return table ? stored_jump_finder(table, heuristic.tuned.heuristic, weight, grid)
                     : heuristic.tuned.finder(Engine::jump_points, weight, grid);
      });
  if (table) recipe.tables = {table};
  recipe.traced = with_traced_finder(
      context,
      [heuristic = paths::heuristic_of(arguments, context).tuned.heuristic, weight = paths::read_weight(arguments)](
          const Grid& grid, PathTrace& trace) { return traced_jump_finder(heuristic, weight, grid, trace); });
  return recipe;
}

template <auto algorithm>
Finder blind_boost_finder(const Grid& grid) {
  return [graph = search::BoostGraph(to_digraph(grid))](Cell start, Cell goal, Budget& budget) {
    return (graph.*algorithm)(start, {&goal, 1}, budget);
  };
}

Finder boost_astar_finder(const HeuristicRecipe& recipe, double weight, const Grid& grid) {
  return [&grid, weight, distance = recipe.tuned.heuristic, graph = search::BoostGraph(to_digraph(grid))](
             Cell start, Cell goal, Budget& budget) {
    const auto estimate = [&](Cell cell) {
      const Point apart = grid.point(cell) - grid.point(goal);
      return weight * length(distance(std::abs(apart.row), std::abs(apart.column)));
    };
    return graph.a_star(start, {&goal, 1}, estimate, budget);
  };
}

}  // namespace

SolverCatalog built_in_solvers() {
  SolverCatalog catalog = paths::algorithm_catalog<Problem>({{"astar", tuned_a_star, a_star_in_engines_order}});
  catalog.add({{.name = "recursive", .summary = "depth-first search by recursion"},
               [](const Arguments& /*arguments*/, const Context& context) {
                 SolverRecipe recipe = finder_recipe({}, context, recursive_finder);
                 recipe.traced = with_traced_finder(context, traced_recursive_finder);
                 return recipe;
               }});
  catalog.add({{.name = "jps",
                .summary = "jump point search",
                .parameters = {paths::heuristic_parameter(),
                               paths::weight_parameter(),
                               {"precompute", "false", "true finds all the map's jumps as set-up, and caches them"}}},
               jps_recipe});
  catalog.add({{.name = "boost_bfs",
                .summary = "Boost.Graph's breadth-first search, which is optimal only with 4 moves of one cost"},
               [](const Arguments& /*arguments*/, const Context& context) {
                 return finder_recipe({.optimal = context.facts().has_equal_steps()}, context,
                                      blind_boost_finder<&search::BoostGraph::breadth_first>);
               }});
  catalog.add({{.name = "boost_dijkstra", .summary = "Boost.Graph's Dijkstra"},
               [](const Arguments& /*arguments*/, const Context& context) {
                 return finder_recipe({.optimal = true}, context, blind_boost_finder<&search::BoostGraph::dijkstra>);
               }});
  catalog.add({{.name = "boost_astar",
                .summary = "Boost.Graph's A*",
                .parameters = {paths::heuristic_parameter(), paths::weight_parameter()}},
               [](const Arguments& arguments, const Context& context) {
                 return informed_recipe("boost_astar", arguments, context, boost_astar_finder);
               }});
  return catalog;
}

}  // namespace searchlab::maze
