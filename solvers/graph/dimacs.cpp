// The grammar `dimacs`.
#include <cstdint>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "solvers/graph/grammars.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::graph {
namespace {

using Words = std::vector<std::string_view>;

bool is_kind(const Words& words, std::string_view kind) { return !words.empty() && lowercase(words[0]) == kind; }

/// The words of the next line that is no comment and no statement, or none at the end.
Words take_words(Draft& draft) {
  while (const Line* const line = draft.cursor().take()) {
    Words words = split(before_comment(line->text), separators);
    if (words.empty() || is_kind(words, "c") || is_blank_or_rule(line->text)) continue;
    if (!to_keyword(words[0]) || !draft.take_statement(*line)) return words;
  }
  return {};
}

Edge parse_arc(const Words& words, std::int64_t nodes, bool is_directed) {
  if (words.size() != (is_directed ? 4 : 3) || !is_kind(words, is_directed ? "a" : "e"))
    throw InputError(is_directed ? "expected an arc, as in a 1 2 75" : "expected an edge, as in e 1 2");
  const auto node = [&](std::string_view word) {
    const std::int64_t number = to_integer(word).value_or(0);
    if (number < 1 || number > nodes)
      throw InputError(fmt::format("unknown node {}; they are numbered from 1 to {}", in_quotes(word), nodes));
    return static_cast<Vertex>(number - 1);
  };
  return {node(words[1]), node(words[2]), is_directed ? parse_amount(words[3], "cost") : 1};
}

}  // namespace

bool read_dimacs(Draft& draft) {
  const Cursor& cursor = draft.cursor();
  const Words header = take_words(draft);
  if (header.size() != 4 || !is_kind(header, "p") || !is_among(lowercase(header[1]), "sp edge edges col")) {
    if (cursor.is_chosen()) throw InputError("expected a header such as p sp 20 46, or p edge 20 46");
    return false;
  }
  const bool is_directed = lowercase(header[1]) == "sp";
  const std::size_t line = cursor.line_number();
  const std::int64_t nodes = parse_integer(header[2], 1, most_nodes);
  const std::int64_t arcs = parse_integer(header[3], 0);
  draft.check_bare_nodes(nodes - (2 * std::min(arcs, most_nodes)));
  for (Words words = take_words(draft); !words.empty(); words = take_words(draft)) {
    draft.edges.push_back({parse_arc(words, nodes, is_directed)});
  }
  // Some files count an edge once from each end.
  if (std::ssize(draft.edges) != arcs && (is_directed || 2 * std::ssize(draft.edges) != arcs))
    cursor.fail(line, fmt::format("the header promises {} {}, but the file has {}", arcs,
                                  is_directed ? "arcs" : "edges", draft.edges.size()));
  for (std::int64_t number = 1; number <= nodes; ++number) draft.names.add(std::to_string(number));
  draft.say_directed(is_directed);
  return true;
}

}  // namespace searchlab::graph
