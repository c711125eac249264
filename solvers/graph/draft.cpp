#include "solvers/graph/draft.h"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/text/text.h"

namespace searchlab::graph {
namespace {

constexpr std::string_view edge_form = R"(an edge is two names and perhaps a cost, as in "Old Town" Mill 75)";

InputError ambiguous(std::string_view word, std::string_view otherwise) {
  return InputError(
      fmt::format(R"({0} may be a node or a keyword here; write "{0}" in quotes and with spaces for an edge, or {1})",
                  word, otherwise));
}

void expect_fields(bool holds, std::string_view form) {
  if (!holds)
    throw InputError(fmt::format("expected a line such as {}, with any name that has spaces in quotes", form));
}

}  // namespace

void Draft::take(std::size_t line_number, Fields fields) {
  Line line{line_number, graph_.edges.size(), std::move(fields)};
  const std::vector<std::string>& items = line.fields.items;
  // A title of two words looks like an edge, until a header follows that can't be one.
  if (graph_.edges.empty() || (!header_ && !has_costs_ && graph_.edges.size() <= 3 && items.size() > 2)) {
    if (const auto columns = read_header(items)) {
      for (const Edge& edge : graph_.edges)
        input_->skip_title(1, graph_.names[edge.from] + ' ' + graph_.names[edge.to]);
      header_ = columns;
      graph_ = {};
      for (Line& earlier : waiting_) earlier.edges_before = 0;
      return;
    }
  }
  if (empty() && is_title(line.fields)) {
    titles_.push_back(std::move(line));
  } else if (line.fields.keyword) {
    if (items.size() > 1) named_by_waiting_.add(items[1]);
    if (line.fields.keyword == Keyword::goal && items.size() > 2 && !to_number(items[2]))
      std::ranges::for_each(std::span(items).subspan(2), [&](const std::string& name) { named_by_waiting_.add(name); });
    waiting_.push_back(std::move(line));
  } else {
    graph_.edges.push_back(to_edge(items));
    if (graph_.edges.size() == 1 && !header_ && items.size() == 2 && is_digits(items[0]) && is_digits(items[1]))
      perhaps_counts_ = std::move(line);
  }
}

/// Words that are no edge, before anything else. `check_first_lines` takes a second look.
bool Draft::is_title(const Fields& fields) const {
  const std::vector<std::string>& items = fields.items;
  if (header_ || items.size() == 2 || to_number(items.back())) return false;
  if (fields.keyword == Keyword::directed || fields.keyword == Keyword::undirected) return false;
  return !fields.keyword || (fields.keyword != Keyword::goal && items.size() > 2);
}

Edge Draft::to_edge(const std::vector<std::string>& fields) {
  const Columns columns = header_.value_or(Columns());
  if (fields.size() > columns.count || fields.size() <= std::max(columns.from, columns.to))
    throw InputError(fmt::format("this line has {}, but {}", count_of(fields.size(), "field"), edge_form));
  for (const std::string& name : {fields[columns.from], fields[columns.to]}) {
    if (name.empty()) throw InputError(fmt::format("a name is missing: {}", edge_form));
  }
  if (columns.type && *columns.type < fields.size()) {
    const auto type = to_keyword(fields[*columns.type]);
    if (type == Keyword::directed || type == Keyword::undirected) set_directed(type == Keyword::directed);
  }
  const bool has_cost = columns.cost < fields.size() && !fields[columns.cost].empty();
  if (has_cost && !to_number(fields[columns.cost]))
    throw InputError(fmt::format("the cost {} is not a number: {}", in_quotes(fields[columns.cost]), edge_form));
  if (has_cost) note_cost(fields[columns.cost]);
  return {graph_.names.add(fields[columns.from]), graph_.names.add(fields[columns.to]),
          has_cost ? parse_amount(fields[columns.cost], "cost") : 1};
}

/// Beside a cost such as 0,5 the point in 1.200 marks thousands.
void Draft::note_cost(std::string_view text) {
  has_costs_ = true;
  has_decimal_commas_ = has_decimal_commas_ || text.find(',') != std::string_view::npos;
  has_points_ = has_points_ || text.find('.') != std::string_view::npos;
  if (has_decimal_commas_ && has_points_)
    throw InputError("some costs have a comma and others a point; leave out any that marks thousands");
}

void Draft::set_directed(bool is_directed) {
  if (is_directed_ == !is_directed) throw InputError("the graph is said to be both directed and undirected");
  is_directed_ = is_directed;
}

bool Draft::is_node(const std::string& name) const {
  return graph_.names.find(name) || named_by_waiting_.find(name) || std::ranges::count(named_outside_, name) > 0;
}

/// Whether the lines that begin with `word` name every node, but perhaps for the goals.
bool Draft::is_whole_table(const std::string& word) const {
  Names covered;
  for (const Line& line : waiting_) {
    const std::vector<std::string>& items = line.fields.items;
    if (items.size() > 1 && (items[0] == word || line.fields.keyword == Keyword::goal)) covered.add(items[1]);
  }
  for (const std::string& name : named_outside_) covered.add(name);
  for (Vertex node = 0; node < graph_.names.size(); ++node) {
    if (!covered.find(graph_.names[node])) return false;
  }
  return true;
}

/// Whether the first word of a waiting line is a node's name after all. It throws where that could go either way.
bool Draft::is_edge(const Line& line) {
  const std::vector<std::string>& items = line.fields.items;
  const std::string& word = items[0];
  const bool has_cost = items.size() == 3 && to_number(items[2]);
  if (items.size() == 1 || word.ends_with(':') || (items.size() > 2 && !has_cost && !header_)) return false;
  if (line.fields.keyword == Keyword::estimate) return word.size() == 1 ? is_edge_from_h(line) : is_node(word);
  if (has_cost && (line.fields.keyword != Keyword::goal || !is_node(items[2]))) return true;
  if (!is_node(word) || word == items[1]) return false;
  if (word == lowercase(word) && !header_) throw ambiguous(word, word + ": with a colon for the keyword");
  return true;
}

/// A small `h` is the keyword, unless a node has that name or a header says that rows are edges. Then, and for a
/// capital, it depends on the rest of the file.
bool Draft::is_edge_from_h(const Line& line) {
  const std::string& word = line.fields.items[0];
  const auto unclear = [&] { return ambiguous(word, "begin the lines of the table with the word heuristic"); };
  if (word == "h" && !header_) {
    if (is_node(word)) throw unclear();
    return false;
  }
  if (word == line.fields.items[1]) throw unclear();
  if (!begins_edges_.contains(word)) {
    const auto is_other_table = [&](const Line& other) {
      return other.fields.keyword == Keyword::estimate && other.fields.items[0] != word;
    };
    begins_edges_[word] =
        is_node(word) || line.fields.items.size() == 2 || std::ranges::any_of(waiting_, is_other_table);
    if (!begins_edges_[word] && !is_whole_table(word)) throw unclear();
  }
  return begins_edges_[word];
}

/// They take their places among the others, since ties go by the order of the file.
void Draft::add_waiting_edges() {
  std::vector<std::pair<const Line*, bool>> decided;
  decided.reserve(waiting_.size());
  for (const Line& line : waiting_)
    decided.emplace_back(&line, located(input_->place(line.number), [&] { return is_edge(line); }));

  const std::vector<Edge> plain = std::exchange(graph_.edges, {});
  std::vector<Line> keyword_lines;
  auto copied = plain.begin();
  for (const auto& [line, is_an_edge] : decided) {
    if (!is_an_edge) {
      keyword_lines.push_back(*line);
      continue;
    }
    const auto place = plain.begin() + static_cast<std::ptrdiff_t>(line->edges_before);
    graph_.edges.insert(graph_.edges.end(), std::exchange(copied, place), place);
    located(input_->place(line->number),
            [&, &fields = line->fields.items] { graph_.edges.push_back(to_edge(fields)); });
  }
  graph_.edges.insert(graph_.edges.end(), copied, plain.end());
  waiting_ = std::move(keyword_lines);
}

void Draft::obey(Keyword keyword, const std::vector<std::string>& fields) {
  const auto rest = std::span(fields).subspan(1);
  if (keyword == Keyword::start) {
    expect_fields(rest.size() == 1, "start A");
    const Vertex start = graph_.names.at(rest[0]);
    if (std::exchange(graph_.start, start).value_or(start) != start) throw InputError("this is a second start");
  } else if (keyword == Keyword::goal) {
    expect_fields(!rest.empty(), "goal B");
    for (const std::string& name : rest) graph_.goals.push_back(graph_.names.at(name));
  } else if (keyword == Keyword::estimate) {
    expect_fields(rest.size() == 2, "h A 366");
    const Vertex node = graph_.names.at(rest[0]);
    const double estimate = parse_amount(rest[1], "estimate");
    graph_.table.resize(graph_.names.size());
    has_estimate_.resize(graph_.names.size());
    if (has_estimate_[node] && graph_.table[node] != estimate)
      throw InputError(fmt::format("this is a second estimate for {}", in_quotes(rest[0])));
    graph_.table[node] = estimate;
    has_estimate_[node] = true;
  } else if (keyword == Keyword::directed || keyword == Keyword::undirected) {
    expect_fields(rest.size() <= 1, "directed");
    const bool says_yes = rest.empty() || to_keyword(rest[0]) == Keyword::graph || parse_bool(lowercase(rest[0]));
    set_directed(says_yes == (keyword == Keyword::directed));
  } else if (keyword == Keyword::graph) {
    expect_fields(false, R"(graph "The second")");
  }
}

/// Now that the names are known: a title that begins with one is a damaged edge, and two numbers may be counts.
void Draft::check_first_lines() const {
  for (const Line& title : titles_) {
    const std::vector<std::string>& words = title.fields.items;
    const auto is_known = [&](const std::string& word) { return graph_.names.find(word).has_value(); };
    if ((title.fields.keyword && title.fields.keyword != Keyword::graph) || (words.size() > 1 && is_known(words[1])) ||
        (words.size() <= 3 && is_known(words[0])))
      throw InputError(input_->place(title.number), fmt::format("this is no title, and {}", edge_form));
    input_->skip_title(title.number, fmt::format("{}", fmt::join(words, " ")));
  }
  if (perhaps_counts_ && to_integer(perhaps_counts_->fields.items[1]) == std::ssize(graph_.edges) - 1 &&
      to_integer(perhaps_counts_->fields.items[0]) >= std::int64_t{graph_.names.size()} - 2) {
    throw InputError(input_->place(perhaps_counts_->number),
                     "this may be an edge, or the counts of nodes and edges; give it a cost, or put a # before it");
  }
}

Graph Draft::finish() {
  add_waiting_edges();
  for (const Line& line : waiting_) {
    if (line.fields.keyword != Keyword::node) continue;
    for (const std::string& name : std::span(line.fields.items).subspan(1)) graph_.names.add(name);
  }
  check_first_lines();
  for (const Line& line : waiting_)
    located(input_->place(line.number), [&] { obey(line.fields.keyword.value_or(Keyword::node), line.fields.items); });
  graph_.is_directed = is_directed_.value_or(false);
  return std::move(graph_);
}

}  // namespace searchlab::graph
