// A graph as a file gives it: named nodes, edges in order, and perhaps a table of estimates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "solvers/search/digraph.h"

namespace searchlab::graph {

using search::Edge;
using search::Vertex;

inline constexpr std::int64_t most_nodes = 100'000'000;

/// Of those that only a count in the file calls for, and no edge.
inline constexpr std::int64_t most_bare_nodes = 100'000;

/// Numbers the nodes in the order in which they are first named. Letter case matters.
class Names {
 public:
  Vertex add(std::string_view name);
  [[nodiscard]] std::optional<Vertex> find(std::string_view name) const;

  /// Throws InputError, with the nearest name as a suggestion.
  [[nodiscard]] Vertex at(std::string_view name) const;

  [[nodiscard]] const std::string& operator[](Vertex node) const { return names_[node]; }
  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(names_.size()); }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::vector<std::string> names_;
  std::unordered_map<std::string, Vertex, Hash, std::equal_to<>> numbers_;
};

struct Position {
  double x = 0;
  double y = 0;
};

struct Graph {
  Names names;
  std::vector<Edge> edges;
  bool is_directed = false;
  std::vector<double> table;                       // by node, or empty
  std::vector<std::optional<Position>> positions;  // likewise
  std::optional<Vertex> start;
  std::vector<Vertex> goals;
};

/// Calls `visit(from, to, cost)` for each way along an edge.
template <class Visit>
void for_each_way(const Graph& graph, const Visit& visit) {
  for (const auto& [from, to, cost] : graph.edges) {
    visit(from, to, cost);
    if (!graph.is_directed) visit(to, from, cost);
  }
}

/// The moves out of each node, in the order of the edges.
search::Digraph to_digraph(const Graph& graph);

/// The names of some nodes between spaces, in quotes where they need them.
std::string list_names(const Graph& graph, const std::vector<Vertex>& nodes);

/// The file that `read_graphs` takes, but for the start and the goals.
std::string to_string(const Graph& graph);

}  // namespace searchlab::graph
