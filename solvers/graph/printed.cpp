#include "solvers/graph/printed.h"

#include <algorithm>

#include "solvers/graph/fields.h"

namespace searchlab::graph {
namespace {

/// None, if the line has anything else.
std::vector<Vertex> nodes_on(std::string_view line, const Graph& graph) {
  std::vector<Vertex> nodes;
  try {
    for (const std::string& name : split_names(line)) {
      if (const auto node = graph.names.find(name)) {
        nodes.push_back(*node);
      } else if (name != "to") {
        return {};
      }
    }
  } catch (const InputError&) {
    return {};
  }
  return nodes;
}

}  // namespace

std::vector<std::string> printed_paths(const Graph& graph, std::string_view instance, PrintedLines lines,
                                       std::string_view /*reading*/) {
  const Vertex start = graph.names.at(instance);
  const bool goes_nowhere = std::ranges::count(graph.goals, start) > 0;
  std::vector<std::vector<Vertex>> found;
  bool follows_step = false;
  for (const std::string_view line : lines) {
    std::vector<Vertex> nodes = nodes_on(line, graph);
    const bool is_step = nodes.size() == 2;
    if (follows_step && is_step && nodes[0] == found.back().back()) {
      found.back().push_back(nodes[1]);
      continue;
    }
    const bool begins = !nodes.empty() && nodes[0] == start && (nodes.size() > 1 || goes_nowhere);
    if (begins) found.push_back(std::move(nodes));
    follows_step = begins && is_step;
  }
  std::vector<std::string> texts(found.size());
  std::ranges::transform(found, texts.begin(),
                         [&](const std::vector<Vertex>& path) { return list_names(graph, path); });
  return texts;
}

}  // namespace searchlab::graph
