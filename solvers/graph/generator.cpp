#include "solvers/graph/generator.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab::graph {
namespace {

double apart(Position one, Position other) {
  return std::sqrt(((one.x - other.x) * (one.x - other.x)) + ((one.y - other.y) * (one.y - other.y)));
}

}  // namespace

Graph random_graph(std::int64_t nodes, std::optional<std::int64_t> edges, Random& random) {
  constexpr double spacing = 100;
  const auto width = static_cast<Vertex>(std::ceil(std::sqrt(static_cast<double>(nodes))));
  Graph graph{.start = 0, .goals = {static_cast<Vertex>(nodes - 1)}};
  std::vector<Position> spots;
  std::vector<Edge> spare;
  for (Vertex node = 0; node < nodes; ++node) {
    const Vertex row = node / width;
    const Vertex column = node % width;
    graph.names.add(std::to_string(node + 1));
    spots.push_back({spacing * (column + (0.8 * random.fraction())), spacing * (row + (0.8 * random.fraction()))});

    std::vector<Edge> earlier;
    if (column > 0) earlier.push_back({node - 1, node, 0});
    if (row > 0) earlier.push_back({node - width, node, 0});
    if (row > 0 && column > 0) earlier.push_back({node - width - 1, node, 0});
    if (row > 0 && column + 1 < width) earlier.push_back({node - width + 1, node, 0});
    random.shuffle(earlier);
    for (const Edge& edge : earlier) (&edge == earlier.data() ? graph.edges : spare).push_back(edge);
  }

  const std::int64_t most = nodes - 1 + std::ssize(spare);
  const std::int64_t wanted = edges.value_or(std::min(2 * nodes, most));
  if (wanted < nodes - 1 || wanted > most)
    throw InputError(fmt::format("a graph of {} nodes can have from {} to {} edges", nodes, nodes - 1, most));
  random.shuffle(spare);
  graph.edges.insert(graph.edges.end(), spare.begin(), spare.begin() + (wanted - (nodes - 1)));
  for (Edge& edge : graph.edges)
    edge.cost = std::ceil(apart(spots[edge.from], spots[edge.to]) * (1 + (random.fraction() / 2)));
  for (const Position spot : spots) graph.table.push_back(std::floor(apart(spot, spots.back())));
  return graph;
}

}  // namespace searchlab::graph
