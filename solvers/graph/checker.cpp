#include "solvers/graph/checker.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/graph/fields.h"

namespace searchlab::graph {
namespace {

Verdict check_steps(const Graph& graph, const std::vector<Vertex>& path) {
  std::map<std::pair<Vertex, Vertex>, double> costs;
  std::vector<bool> is_on_path(graph.names.size());
  for (const Vertex node : path) is_on_path[node] = true;
  for_each_way(graph, [&](Vertex from, Vertex to, double cost) {
    if (!is_on_path[from] || !is_on_path[to]) return;
    double& least = costs.try_emplace({from, to}, cost).first->second;
    least = std::min(least, cost);
  });

  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const auto step = costs.find({path[i - 1], path[i]});
    if (step == costs.end())
      return Verdict::invalid(
          fmt::format("no edge leads from {} to {}", graph.names[path[i - 1]], graph.names[path[i]]));
    total += step->second;
  }
  return Verdict::valid(total);
}

}  // namespace

Verdict check_path(const Graph& graph, Vertex start, std::string_view solution) {
  std::vector<Vertex> path;
  try {
    for (const std::string& name : split_names(solution)) path.push_back(graph.names.at(name));
  } catch (const InputError& error) {
    return Verdict::invalid(error.what());
  }
  if (path.empty()) path.push_back(start);  // it stays there
  if (path.front() != start || std::ranges::count(graph.goals, path.back()) == 0)
    return Verdict::invalid(fmt::format("the path must go from {} to a goal", graph.names[start]));
  return check_steps(graph, path);
}

Verdict check_no_path(const Graph& graph, Vertex start) {
  std::vector<std::pair<Vertex, Vertex>> ways;
  for_each_way(graph, [&](Vertex from, Vertex to, double /*cost*/) { ways.emplace_back(from, to); });
  std::ranges::sort(ways);
  std::vector<bool> flooded(graph.names.size());
  for (std::vector<Vertex> open{start}; !open.empty();) {
    const Vertex node = open.back();
    open.pop_back();
    if (flooded[node]) continue;
    flooded[node] = true;
    for (const auto& [from, to] : std::ranges::equal_range(ways, node, {}, &std::pair<Vertex, Vertex>::first))
      open.push_back(to);
  }
  const bool has_path = std::ranges::any_of(graph.goals, [&](Vertex goal) { return flooded[goal]; });
  return has_path ? Verdict::invalid("says unsolvable, but there is a path") : Verdict::valid();
}

}  // namespace searchlab::graph
