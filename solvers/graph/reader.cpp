#include "solvers/graph/reader.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/graph/grammars.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::graph {
namespace {

template <bool (*read_one)(Draft&), bool has_columns = false>
void read_each(Cursor& cursor, const Given& given, const ItemSink<ReadGraph>& sink) {
  if (given.columns && !has_columns) return;
  std::vector<ReadGraph> graphs;
  while (const Line* const first = cursor.peek()) {
    const std::size_t line = first->number;
    Draft draft(cursor, given);
    if (!read_one(draft)) return;
    draft.check_titles();
    if (!draft.empty()) graphs.push_back({std::move(draft).finish(), line});
  }
  if (graphs.size() == 1) graphs.front().line = 0;
  for (ReadGraph& graph : graphs) sink(std::move(graph));
}

const std::vector<Grammar<ReadGraph, Given>>& all_grammars() {
  static const std::vector<Grammar<ReadGraph, Given>> grammars{
      {{"dimacs", "the arcs of a DIMACS .gr file, or the edges of a .col file"}, read_each<read_dimacs>},
      {{"lists", "a line for each node with its neighbors"}, read_each<read_lists>},
      {{"matrix", "a row and a column for each node"}, read_each<read_matrix>},
      {{"counted", "the counts of nodes and edges, and then an edge on each line"},
       read_each<read_counted_edges, true>},
      {{"edges", "an edge on each line"}, read_each<read_edges, true>}};
  return grammars;
}

/// The cheapest move from each node to each other.
std::map<std::pair<std::string, std::string>, double> moves_by_name(const Graph& graph) {
  std::map<std::pair<std::string, std::string>, double> moves;
  for_each_way(graph, [&](Vertex from, Vertex to, double cost) {
    if (from == to) return;
    double& least = moves.try_emplace({graph.names[from], graph.names[to]}, cost).first->second;
    least = std::min(least, cost);
  });
  return moves;
}

std::optional<bool> is_said_to_be_directed(const Options& options) {
  const std::optional<bool> directed = parse_option(options, "directed", parse_bool);
  if (!parse_option(options, "undirected", parse_bool).value_or(false)) return directed;
  if (directed.value_or(false)) throw OptionError("undirected", "can't go with directed");
  return false;
}

/// The rows of `[[0, 1], [1, 0]]`, or what follows the name in `graph = {`.
std::vector<std::string_view> parts_of(std::string_view line) {
  const std::size_t sign = line.find('=');
  const std::string_view value = sign == std::string_view::npos ? "" : trim(line.substr(sign + 1));
  const bool is_assigned =
      (value.starts_with('{') || value.starts_with("[[") || value.starts_with("[(") || value == "[") &&
      split(line.substr(0, sign), " \t").size() == 1 && line.find_first_of("{[") > sign;
  if (is_assigned) line = value;
  if (trim(line).starts_with("[[")) return list_items(line);
  return is_assigned ? std::vector{line} : std::vector<std::string_view>();
}

/// `Arad 366`, `Arad: 366` or `h Arad 366`. Nothing, if the line doesn't end with a number.
std::optional<std::pair<std::string, std::string>> to_estimate(std::string line, const Names& names) {
  if (const std::size_t sign = line.find_last_of(":="); sign != std::string::npos) line[sign] = '\t';
  std::vector<std::string> items = split_fields(line).items;
  std::erase(items, "");
  if (items.size() < 2 || !to_number(items.back())) return std::nullopt;
  if (items.size() == 3 && to_keyword(items[0]) == Keyword::estimate && names.find(items[1]))
    items.erase(items.begin());
  return std::pair(fmt::format("{}", fmt::join(items.begin(), items.end() - 1, " ")), items.back());
}

}  // namespace

bool ReadGraph::operator==(const ReadGraph& other) const { return moves_by_name(graph) == moves_by_name(other.graph); }

std::vector<GrammarInfo> graph_grammars() { return infos_of(all_grammars()); }

std::vector<ReadGraph> read_graphs(TextInput& input, const Options& options) {
  Given given{.is_directed = is_said_to_be_directed(options),
              .columns = parse_option(options, "columns", parse_columns)};
  for (const char* option : {"start", "goal"}) {
    for (std::string& name : parse_option(options, option, split_names).value_or(std::vector<std::string>()))
      given.nodes.push_back(std::move(name));
  }
  Lines lines = lines_to_read(input, options, parts_of);
  return read_by_grammars(all_grammars(), given, lines, options);
}

Graph parse_graph(std::string_view text) {
  TextInput input = TextInput::from_string(std::string(text), {"the shared graph"});
  std::vector<ReadGraph> graphs =
      read_graphs(input, {{"input_format", "edges"}, {"directed", text.starts_with("directed\n") ? "true" : "false"}});
  if (graphs.size() != 1) throw InputError("a setting must have one graph");
  return std::move(graphs.front().graph);
}

std::vector<double> read_estimates(const std::filesystem::path& path, const Names& names, TextInput& graph_file) {
  TextInput input = TextInput::from_file(path);
  Lines lines(input);
  Cursor cursor(lines, /*is_chosen=*/true, /*may_forget=*/false);
  const Given nothing;
  Draft draft(cursor, nothing);
  std::vector<double> table(names.size());
  std::vector<bool> is_given(names.size());
  while (const Line* const line = draft.next_line()) {
    located(cursor.place(line->number), [&] {
      const auto estimate = to_estimate(line->text, names);
      if (!estimate && std::ranges::count(is_given, true) == 0 && !names.find(split(line->text, " \t,;:").front())) {
        cursor.skip_title(*line);
        return;
      }
      if (!estimate) throw InputError("expected a node's name and its estimate, as in Arad 366");
      const Vertex node = names.at(estimate->first);
      const double value = parse_amount(estimate->second, "estimate");
      if (is_given[node] && table[node] != value)
        throw InputError(fmt::format("this is a second estimate for {}", in_quotes(estimate->first)));
      table[node] = value;
      is_given[node] = true;
    });
  }
  const auto missing = static_cast<std::uint64_t>(std::ranges::count(is_given, false));
  if (missing == names.size()) cursor.fail(0, "holds no estimate");
  if (missing > 0) cursor.remark(0, fmt::format("has no estimate for {}, which got 0", count_of(missing, "node")));
  cursor.tell_the_user();
  graph_file.pass_on_remarks(input);
  return table;
}

}  // namespace searchlab::graph
