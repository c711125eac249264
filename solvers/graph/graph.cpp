#include "solvers/graph/graph.h"

#include <fmt/format.h>

#include "solvers/graph/fields.h"
#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab::graph {

Vertex Names::add(std::string_view name) {
  if (const auto known = find(name)) return *known;
  numbers_.emplace(name, size());
  names_.emplace_back(name);
  return size() - 1;
}

std::optional<Vertex> Names::find(std::string_view name) const {
  const auto found = numbers_.find(name);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Vertex Names::at(std::string_view name) const {
  if (const auto known = find(name)) return *known;
  throw InputError(unknown_name("node", name, names_));
}

search::Digraph to_digraph(const Graph& graph) {
  if (graph.is_directed) return {graph.names.size(), graph.edges};
  std::vector<Edge> both_ways;
  both_ways.reserve(2 * graph.edges.size());
  for (const Edge& edge : graph.edges) {
    both_ways.push_back(edge);
    if (edge.from != edge.to) both_ways.push_back({edge.to, edge.from, edge.cost});
  }
  return {graph.names.size(), both_ways};
}

std::string list_names(const Graph& graph, const std::vector<Vertex>& nodes) {
  std::string text;
  for (const Vertex node : nodes) text.append(text.empty() ? "" : " ").append(as_field(graph.names[node]));
  return text;
}

std::string to_string(const Graph& graph) {
  // A name that begins a line must not pass for a keyword. `at` is one only before three fields.
  const auto first_field = [&](Vertex node) {
    const std::string& name = graph.names[node];
    return to_keyword(name).value_or(Keyword::at) != Keyword::at ? with_quotes(name) : as_field(name);
  };
  std::string text = graph.is_directed ? "directed\n" : "";
  std::vector<bool> has_edge(graph.names.size());
  for (const auto& [from, to, cost] : graph.edges) {
    text += fmt::format("{} {} {}\n", first_field(from), as_field(graph.names[to]), cost);
    has_edge[from] = has_edge[to] = true;
  }
  for (Vertex node = 0; node < graph.names.size(); ++node) {
    if (!has_edge[node]) text += fmt::format("node: {}\n", as_field(graph.names[node]));
  }
  for (Vertex node = 0; node < graph.table.size(); ++node)
    text += fmt::format("{} {} {}\n", graph.names.find("h") ? "heuristic:" : "h", as_field(graph.names[node]),
                        graph.table[node]);
  for (Vertex node = 0; node < graph.positions.size(); ++node) {
    if (const std::optional<Position>& at = graph.positions[node])
      text += fmt::format("at {} {} {}\n", as_field(graph.names[node]), at->x, at->y);
  }
  return text;
}

}  // namespace searchlab::graph
