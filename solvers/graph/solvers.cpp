#include "solvers/graph/solvers.h"

#include <cmath>
#include <functional>
#include <utility>

#include "solvers/core/judge.h"
#include "solvers/graph/fields.h"
#include "solvers/kits/paths/solvers.h"
#include "solvers/search/boost_graph.h"
#include "solvers/search/dijkstra.h"

namespace searchlab::graph {
namespace {

using Router = std::function<search::Route(const Problem&, Budget&)>;

paths::SolverBuilder with_router(const Context& context, std::function<Router(const search::Digraph&)> make) {
  return [context, make_router = std::move(make)] {
    return solver_of(context.loader(),
                     [router = make_router(context.network.moves())](const Problem& problem, Budget& budget) {
                       const search::Route route = router(problem, budget);
                       return route ? Answer::solved(list_names(problem.graph(), *route)) : paths::no_path();
                     });
  };
}

paths::SolverBuilder tuned_uniform_cost(const Arguments& /*arguments*/, const HeuristicRecipe& /*heuristic*/,
                                        const Context& context) {
  return with_router(context, [](const search::Digraph& moves) -> Router {
    return [&moves](const Problem& problem, Budget& budget) {
      return search::dijkstra(moves, problem.start(), problem.goals(), budget);
    };
  });
}

SolverRecipe boost_dijkstra_recipe(const Arguments& /*arguments*/, const Context& context) {
  return {{.optimal = true}, with_router(context, [](const search::Digraph& moves) -> Router {
            return [graph = search::BoostGraph(moves)](const Problem& problem, Budget& budget) {
              return graph.dijkstra(problem.start(), problem.goals(), budget);
            };
          })};
}

SolverRecipe boost_astar_recipe(const Arguments& arguments, const Context& context) {
  const HeuristicRecipe recipe = paths::heuristic_of(arguments, context);
  const double weight = paths::read_weight(arguments);
  const auto make = [weight, plain = recipe.plain](const search::Digraph& moves) -> Router {
    return [weight, heuristic = plain(), graph = search::BoostGraph(moves)](const Problem& problem, Budget& budget) {
      const paths::Estimator<Problem> estimator = heuristic(problem, budget);
      return graph.a_star(
          problem.start(), problem.goals(), [&](Vertex node) { return weight * estimator.of(node); }, budget);
    };
  };
  return {.claims = Claims::of_weight(weight, recipe.claims.admissible),
          .build = with_router(context, make),
          .tables = recipe.tables};
}

HeuristicRecipe table_recipe(const Arguments& /*arguments*/, const Context& context) {
  if (context.network.graph().table.empty())
    throw InputError("the graph has no table; give it lines such as h A 366, or give --estimates");
  return {context.network.table_claims(), paths::plain_heuristic<Problem>([](const Problem& problem, Vertex node) {
            return problem.graph().table[node];
          })};
}

/// In a graph whose nodes all have places.
double line_between(const Graph& graph, Vertex one, Vertex other) {
  const Position from = graph.positions[one].value_or(Position());
  const Position to = graph.positions[other].value_or(Position());
  return std::hypot(to.x - from.x, to.y - from.y);
}

/// To the nearest goal.
double straight_line(const Graph& graph, Vertex node) {
  double least = paths::infinity;
  for (const Vertex goal : graph.goals) least = std::min(least, line_between(graph, node, goal));
  return least;
}

/// Then the line is consistent wherever it aims.
bool no_edge_beats_its_line(const Network& network) {
  const search::Digraph& moves = network.moves();
  for (Vertex node = 0; node < network.graph().names.size(); ++node) {
    for (const std::uint32_t edge : moves.edges(node)) {
      if (costs_more(line_between(network.graph(), node, moves.target(edge)), moves.cost(edge))) return false;
    }
  }
  return true;
}

HeuristicRecipe euclidean_recipe(const Arguments& /*arguments*/, const Context& context) {
  const Graph& graph = context.network.graph();
  std::vector<double> estimates;
  for (Vertex node = 0; node < graph.names.size(); ++node) {
    if (graph.positions.empty() || !graph.positions[node])
      throw InputError(fmt::format("euclidean needs the place of each node; give a line such as at {} 3 4",
                                   as_field(graph.names[node])));
    estimates.push_back(straight_line(graph, node));
  }
  Claims claims = context.network.claims_of(estimates);
  claims.aims_anywhere = !claims.admissible || no_edge_beats_its_line(context.network);
  return {claims,
          paths::plain_heuristic<Problem>(
              [](const Problem& problem, Vertex node) { return straight_line(problem.graph(), node); },
              [](const Problem& problem, Vertex from, Vertex to) { return line_between(problem.graph(), from, to); })};
}

}  // namespace

SolverCatalog built_in_solvers() {
  SolverCatalog catalog = paths::algorithm_catalog<Problem>({{"ucs", tuned_uniform_cost}});
  catalog.add({{.name = "boost_dijkstra", .summary = "Boost.Graph's Dijkstra"}, boost_dijkstra_recipe});
  catalog.add({{.name = "boost_astar",
                .summary = "Boost.Graph's A*",
                .parameters = {paths::heuristic_parameter(), paths::weight_parameter()}},
               boost_astar_recipe});
  return catalog;
}

HeuristicCatalog built_in_heuristics() {
  return {"heuristic",
          {{{.name = "table",
             .summary = "the file's estimates, and the default if it has any; its claims depend on the graph"},
            table_recipe},
           {{.name = "euclidean",
             .summary = "the straight line between the places of the nodes; its claims depend on the graph"},
            euclidean_recipe},
           paths::zero_entry<Problem>(),
           paths::max_entry<Problem>("auto")}};
}

}  // namespace searchlab::graph
