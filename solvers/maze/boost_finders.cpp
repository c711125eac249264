// Breadth-first search, Dijkstra's algorithm and A* from Boost.Graph, as references for our own.
#include <algorithm>
#include <bit>
#include <memory>
#include <numbers>
#include <utility>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "solvers/maze/finder.h"

namespace searchlab::maze {
namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, Cell, Cell>;

Graph to_graph(const Grid& grid) {
  std::vector<Cell> sources;
  std::vector<Cell> targets;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    for (unsigned exits = grid.exits(cell); exits != 0; exits &= exits - 1) {
      sources.push_back(cell);
      targets.push_back(cell + grid.offset(static_cast<Direction>(std::countr_zero(exits))));
    }
  }
  return {boost::construct_inplace_from_sources_and_targets, sources, targets, static_cast<Cell>(grid.cell_count())};
}

auto edge_lengths(const Grid& grid, const Graph& graph) {
  return boost::make_function_property_map<Graph::edge_descriptor, double>(
      [&grid, &graph](Graph::edge_descriptor edge) {
        const Cell one = source(edge, graph);
        const Cell other = target(edge, graph);
        const Cell apart = std::max(one, other) - std::min(one, other);
        return apart == 1 || apart == grid.width() ? 1 : std::numbers::sqrt2;
      });
}

/// Throwing is how a Boost.Graph search is stopped.
struct GoalReached : std::exception {};

struct StopAtGoal {
  using event_filter = boost::on_examine_vertex;
  Cell goal;
  Budget* budget;

  void operator()(Cell cell, const Graph& /*graph*/) const {
    if (cell == goal) throw GoalReached();
    budget->expand();
  }
};

/// What a search keeps for each cell.
struct Marks {
  explicit Marks(std::size_t cells) : parents(cells), distances(cells), colors(cells) {}

  std::vector<Cell> parents;
  std::vector<double> distances;
  std::vector<boost::default_color_type> colors;
};

template <class Value>
auto by_cell(std::vector<Value>& values) {
  return boost::make_iterator_property_map(values.begin(), boost::typed_identity_property_map<Cell>());
}

/// `search(graph, start, stop, marks)` runs one of the algorithms.
template <class Search>
Finder finder_of(const Grid& grid, Search search) {
  return [search = std::move(search), graph = std::make_shared<const Graph>(to_graph(grid))](
             Cell start, Cell goal, Budget& budget) -> Waypoints {
    constexpr std::size_t bytes_for_a_cell = 32;  // the marks, and the algorithms' own arrays
    budget.allocate(num_vertices(*graph) * bytes_for_a_cell);
    Marks marks(num_vertices(*graph));
    try {
      search(*graph, start, StopAtGoal{goal, &budget}, marks);
      return std::nullopt;
    } catch (const GoalReached&) {
      std::vector<Cell> cells{goal};
      while (cells.back() != start) cells.push_back(marks.parents[cells.back()]);
      std::ranges::reverse(cells);
      return cells;
    }
  };
}

}  // namespace

Finder boost_bfs_finder(const Grid& grid) {
  return finder_of(grid, [](const Graph& graph, Cell start, StopAtGoal stop, Marks& marks) {
    const auto parents = boost::record_predecessors(by_cell(marks.parents), boost::on_tree_edge());
    boost::breadth_first_search(
        graph, start,
        boost::visitor(boost::make_bfs_visitor(std::pair(stop, parents))).color_map(by_cell(marks.colors)));
  });
}

Finder boost_dijkstra_finder(const Grid& grid) {
  return finder_of(grid, [&grid](const Graph& graph, Cell start, StopAtGoal stop, Marks& marks) {
    boost::dijkstra_shortest_paths(graph, start, by_cell(marks.parents), by_cell(marks.distances),
                                   edge_lengths(grid, graph), get(boost::vertex_index, graph), std::less<>(),
                                   std::plus<>(), std::numeric_limits<double>::infinity(), 0.0,
                                   boost::make_dijkstra_visitor(stop), by_cell(marks.colors));
  });
}

Finder boost_astar_finder(const Grid& grid, AnyHeuristic heuristic, double weight) {
  return finder_of(grid, [&grid, distance = std::move(heuristic), weight](const Graph& graph, Cell start,
                                                                          StopAtGoal stop, Marks& marks) {
    const auto estimate = [&](Cell cell) {
      const Point apart = grid.point(cell) - grid.point(stop.goal);
      return weight * static_cast<double>(distance(std::abs(apart.row), std::abs(apart.column))) / straight_cost;
    };
    std::vector<double> ranks(grid.cell_count());
    boost::astar_search(graph, start, estimate,
                        boost::visitor(boost::make_astar_visitor(stop))
                            .predecessor_map(by_cell(marks.parents))
                            .distance_map(by_cell(marks.distances))
                            .rank_map(by_cell(ranks))
                            .color_map(by_cell(marks.colors))
                            .weight_map(edge_lengths(grid, graph)));
  });
}

}  // namespace searchlab::maze
