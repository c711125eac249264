#include "solvers/graph/keyword_lines.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "solvers/text/text.h"

namespace searchlab::graph {
namespace {

InputError ambiguous(std::string_view word, std::string_view otherwise) {
  return InputError(
      fmt::format(R"({0} may be a node or a keyword here; write "{0}" in quotes and with spaces for an edge, or {1})",
                  word, otherwise));
}

class KeywordLines {
 public:
  KeywordLines(const Draft& draft, bool has_header) : draft_(draft), has_header_(has_header) {
    for (const std::string& name : draft.given().nodes) named_.add(name);
    for (const auto& [line, fields] : draft.statements) {
      const bool lists_goals =
          fields.keyword == Keyword::goal && fields.items.size() > 2 && !to_number(fields.items[2]);
      for (std::size_t i = 1; i < fields.items.size() && (i == 1 || lists_goals); ++i) named_.add(fields.items[i]);
    }
  }

  bool is_edge(const Fields& fields) {
    const std::vector<std::string>& items = fields.items;
    const std::string& word = items[0];
    const bool has_cost = items.size() == 3 && to_number(items[2]);
    if (items.size() == 1 || word.ends_with(':') || (items.size() > 2 && !has_cost && !has_header_)) return false;
    if (fields.keyword == Keyword::estimate) return word.size() == 1 ? is_edge_from_h(items) : is_node(word);
    if (has_cost && (fields.keyword != Keyword::goal || !is_node(items[2]))) return true;
    if (!is_node(word) || word == items[1]) return false;
    if (word == lowercase(word) && !has_header_) throw ambiguous(word, word + ": with a colon for the keyword");
    return true;
  }

 private:
  [[nodiscard]] bool is_node(const std::string& name) const { return draft_.names.find(name) || named_.find(name); }

  /// Whether the lines that begin with `word` name every node, but perhaps for the goals.
  [[nodiscard]] bool is_whole_table(const std::string& word) const {
    Names covered;
    for (const auto& [line, fields] : draft_.statements) {
      if (fields.items.size() > 1 && (fields.items[0] == word || fields.keyword == Keyword::goal))
        covered.add(fields.items[1]);
    }
    for (const std::string& name : draft_.given().nodes) covered.add(name);
    for (Vertex node = 0; node < draft_.names.size(); ++node) {
      if (!covered.find(draft_.names[node])) return false;
    }
    return true;
  }

  /// A small `h` is the keyword, unless a node has that name or a header says that rows are edges. Then, and for a
  /// capital, it depends on the rest of the file.
  bool is_edge_from_h(const std::vector<std::string>& items) {
    const std::string& word = items[0];
    const auto unclear = [&] { return ambiguous(word, "begin the lines of the table with the word heuristic"); };
    if (word == "h" && !has_header_) {
      if (is_node(word)) throw unclear();
      return false;
    }
    if (word == items[1]) throw unclear();
    if (!begins_edges_.contains(word)) {
      const auto is_other_table = [&](const Statement& other) {
        return other.fields.keyword == Keyword::estimate && other.fields.items[0] != word;
      };
      begins_edges_[word] =
          is_node(word) || items.size() == 2 || std::ranges::any_of(draft_.statements, is_other_table);
      if (!begins_edges_[word] && !is_whole_table(word)) throw unclear();
    }
    return begins_edges_[word];
  }

  const Draft& draft_;
  bool has_header_;
  Names named_;                               // by the options and the statements
  std::map<std::string, bool> begins_edges_;  // for `h` and `H`, once it is known
};

}  // namespace

std::vector<bool> which_are_edges(const Draft& draft, bool has_header) {
  KeywordLines lines(draft, has_header);
  std::vector<bool> are_edges;
  are_edges.reserve(draft.statements.size());
  for (const Statement& statement : draft.statements)
    are_edges.push_back(located(draft.cursor().place(statement.line), [&] { return lines.is_edge(statement.fields); }));
  return are_edges;
}

}  // namespace searchlab::graph
