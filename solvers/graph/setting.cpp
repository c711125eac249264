#include "solvers/graph/setting.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/graph/checker.h"
#include "solvers/graph/fields.h"
#include "solvers/graph/printed.h"
#include "solvers/kits/paths/parts.h"

namespace searchlab::graph {
namespace {

std::string default_solver(const Network& network) {
  return !network.graph().table.empty() && network.table_claims().admissible ? "astar" : "ucs";
}

Verdict check_answer(const Graph& graph, std::string_view instance, const Answer& answer) {
  const Vertex start = graph.names.at(instance);
  return answer.status == Status::solved ? check_path(graph, start, answer.solution) : check_no_path(graph, start);
}

std::optional<Scene> network_scene(const Graph& graph, std::string_view instance, std::string_view solution) {
  constexpr std::size_t most_nodes_drawn = 300;
  constexpr std::size_t most_edges_drawn = 2000;
  if (graph.names.size() > most_nodes_drawn || graph.edges.size() > most_edges_drawn) return std::nullopt;
  Scene drawn{.style = Scene::Style::network, .is_directed = graph.is_directed};
  drawn.states = solution.empty() ? std::vector{std::string(instance)} : split_names(solution);
  for (const Vertex goal : graph.goals) drawn.goals.push_back(graph.names[goal]);
  for (Vertex node = 0; node < graph.names.size(); ++node) drawn.names.push_back(graph.names[node]);
  for (const Edge& edge : graph.edges) drawn.links.push_back({edge.from, edge.to, edge.cost});
  return drawn;
}

/// A name is one argument, so it needs no quotes.
Options placeholders(const Graph& graph, std::string_view instance) {
  Options names{{"start", std::string(instance)}};
  if (graph.goals.size() == 1) names["goal"] = graph.names[graph.goals.front()];
  return names;
}

std::string program_input(const Graph& graph, std::string_view instance, bool /*as_grid*/) {
  const auto label = [&](const std::string& keyword) { return graph.names.find(keyword) ? keyword + ':' : keyword; };
  return fmt::format("{} {}\n{} {}\n{}", label("start"), as_field(instance), label("goal"),
                     list_names(graph, graph.goals), to_string(graph));
}

std::string write_graph(const Graph& graph, std::string_view instance) {
  return (graph.is_directed ? "graph\n" : "graph\nundirected\n") + program_input(graph, instance, /*as_grid=*/false);
}

std::optional<std::string> solution_of(std::string_view /*instance*/, const Returned& value,
                                       std::string_view /*reading*/) {
  if (value.depth == 0) return std::nullopt;
  std::vector<std::string> names(value.items.size());
  std::ranges::transform(value.items, names.begin(), as_field);
  return fmt::format("{}", fmt::join(names, " "));
}

/// For each node its neighbors, each with the cost of the cheapest edge to it.
std::string call_keywords(const Network& network) {
  std::string text;
  JsonLine line(text);
  line.open("graph");
  for (Vertex node = 0; node < network.graph().names.size(); ++node) {
    std::map<Vertex, double> cheapest;
    for (const std::uint32_t edge : network.moves().edges(node))
      cheapest[network.moves().target(edge)] = network.moves().cost(edge);
    line.open(network.graph().names[node]);
    for (const auto& [to, cost] : cheapest) line.real(network.graph().names[to], cost);
    line.close();
  }
  line.close().close();
  return text;
}

}  // namespace

std::shared_ptr<const Setting> setting_for(const std::shared_ptr<const Catalogs>& catalogs, Graph graph) {
  const auto network = std::make_shared<const Network>(std::move(graph));
  const auto on = part_on(network->graph());
  SettingParts parts{.owner = network,
                     .options = {{"goal", list_names(network->graph(), network->graph().goals)}},
                     .shared = [network] { return to_string(network->graph()); },
                     .default_solver = part_on(*network)(default_solver),
                     .check = on(check_answer),
                     .checks_unsolvable = true,
                     .scene = on(network_scene),
                     .write = on(write_graph),
                     .placeholders = on(placeholders),
                     .program_input = on(program_input),
                     .solutions_in = on(printed_paths),
                     .call_keywords = part_on(*network)(call_keywords),
                     .solution_of = solution_of};
  paths::add_show(parts, /*cost_is_depth=*/false);
  paths::add_solvers<Problem>(parts, {*network}, catalogs);
  return make_setting(std::move(parts));
}

}  // namespace searchlab::graph
