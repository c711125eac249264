// The grammar `lists`: `A: B C`, `A -> B 5, C 3`, `"A": {"B": 5, "C": 3}` or `1 2,5 3,3`.
#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "solvers/graph/grammars.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::graph {
namespace {

struct Token {
  std::string text;
  std::string signs;  // that stand before it, without the spaces
};

struct List {
  const Line* line = nullptr;
  std::string node;
  bool has_marker = false;  // a colon or an arrow after the node
  std::vector<Token> tokens;
};

constexpr std::string_view signs_between = ",;:=|()[]{}";

bool begins_sign(std::string_view rest) {
  return is_space(rest.front()) || signs_between.find(rest.front()) != std::string_view::npos || rest.starts_with("->");
}

List to_list(const Line& line) {
  std::vector<Token> tokens(1);
  for (std::string_view rest = before_comment(line.text); !rest.empty();) {
    if (begins_sign(rest)) {
      const std::size_t length = rest.starts_with("->") ? 2 : 1;
      tokens.back().signs += trim(rest.substr(0, length));
      rest.remove_prefix(length);
      continue;
    }
    std::string& text = tokens.back().text = take_quoted(rest).value_or("");
    for (; !rest.empty() && !begins_sign(rest); rest.remove_prefix(1)) text += rest.front();
    tokens.emplace_back();
  }
  if (tokens.size() == 1) return {&line};
  const std::string& after_node = tokens[1].signs;
  return {&line,
          tokens[0].text,
          after_node.starts_with(':') || after_node.starts_with("->"),
          {tokens.begin() + 1, tokens.end() - 1}};
}

bool is_number(const Token& token) { return to_real(token.text).has_value(); }

/// Whether each list is pairs of a name and a number.
bool are_pairs(std::span<const List> lists) {
  return std::ranges::all_of(lists, [](const List& list) {
    for (std::size_t i = 1; i < list.tokens.size(); i += 2) {
      if (!is_number(list.tokens[i])) return false;
    }
    return list.tokens.size() % 2 == 0;
  });
}

/// Whether a sign ties a neighbor to its cost, or other signs stand within a pair than between two.
bool has_tied_pairs(const List& list) {
  if (list.tokens.size() >= 2 && is_among(list.tokens[1].signs, ": = (")) return true;
  return list.tokens.size() >= 4 && list.tokens[1].signs != list.tokens[2].signs;
}

/// Whether every neighbor, with `stride` tokens for each, has a list of its own.
bool are_closed(std::span<const List> lists, const Names& nodes, std::size_t stride) {
  return std::ranges::all_of(lists, [&](const List& list) {
    for (std::size_t i = 0; i < list.tokens.size(); i += stride) {
      if (!nodes.find(list.tokens[i].text)) return false;
    }
    return true;
  });
}

/// Numbers after numbered nodes may be costs, or more neighbors.
bool have_costs(std::span<const List> lists, const Names& nodes, const Cursor& cursor) {
  const bool is_numbered = to_real(lists.front().node).has_value();
  if (!are_pairs(lists)) {
    for (const List& list : lists) {
      const auto is_unlike = [&](const Token& token) {
        return is_number(token) != is_numbered && !nodes.find(token.text);
      };
      if (std::ranges::any_of(list.tokens, is_unlike))
        cursor.fail(list.line->number, "this list has names and numbers; give each neighbor a cost, or give none one");
    }
    return false;
  }
  if (!is_numbered || std::ranges::any_of(lists, has_tied_pairs)) return true;
  if (are_closed(lists, nodes, 1)) return false;
  if (are_closed(lists, nodes, 2)) return true;
  cursor.fail(lists.front().line->number,
              "these numbers may be neighbors or costs; give each node a line, or write a pair as 2,75");
}

/// Without a marker, a list looks much like an edge. With one, it may be a key and its value.
bool look_like_lists(std::span<const List> lists, const Names& nodes) {
  if (lists.size() < 2) return false;
  if (lists.front().has_marker) {
    Names reached;
    for (const List& list : lists) {
      for (const Token& token : list.tokens) {
        if (nodes.find(token.text)) reached.add(token.text);
      }
    }
    return (2 * reached.size()) + 1 >= nodes.size();
  }
  if (std::ranges::all_of(lists, [](const List& list) { return list.tokens.size() == 1; })) return false;
  if (are_closed(lists, nodes, 1)) return true;
  const bool has_long_list = std::ranges::any_of(lists, [](const List& list) { return list.tokens.size() > 2; });
  return are_pairs(lists) &&
         (std::ranges::any_of(lists, has_tied_pairs) || (has_long_list && are_closed(lists, nodes, 2)));
}

void check_list(const List& list, const List& first) {
  if (list.node.empty() || list.has_marker != first.has_marker)
    throw InputError("expected a node and its neighbors, written as on the first such line");
  const auto has_arrow = [](const Token& token) { return token.signs.find("->") != std::string::npos; };
  if (list.tokens.size() > 1 && std::ranges::any_of(std::span(list.tokens).subspan(1), has_arrow))
    throw InputError("a chain of arrows may be a path or the neighbors of its first node; write those as A: B C");
  const auto count = [&](std::string_view some) {
    return std::ranges::count_if(list.line->text, [&](char c) { return some.find(c) != std::string_view::npos; });
  };
  if (&list != &first && count("[{") > count("]}")) throw InputError("a node's neighbors must all be on its line");
}

void add_lists(std::span<const List> lists, bool has_costs, Draft& draft) {
  for (const List& list : lists) {
    draft.names.add(list.node);
    for (std::size_t i = 0; i < list.tokens.size(); i += has_costs ? 2 : 1) {
      const auto cost = [&] { return has_costs ? draft.parse_cost(list.tokens[i + 1].text) : 1; };
      draft.add_edge(list.node, list.tokens[i].text, located(draft.cursor().place(list.line->number), cost));
    }
  }
}

/// Where each edge is there both ways, there is nothing to assume.
void settle_ways(Draft& draft) {
  std::vector<std::tuple<Vertex, Vertex, double>> forth;
  std::vector<std::tuple<Vertex, Vertex, double>> back;
  for (const auto& [edge, way, line] : draft.edges) {
    forth.emplace_back(edge.from, edge.to, edge.cost);
    back.emplace_back(edge.to, edge.from, edge.cost);
  }
  std::ranges::sort(forth);
  std::ranges::sort(back);
  draft.usual_way = UsualWay::one;
  if (forth != back) return;
  for (DraftEdge& edge : draft.edges) edge.way = Way::one;
}

}  // namespace

bool read_lists(Draft& draft) {
  constexpr std::size_t most_titles = 3;
  const Cursor& cursor = draft.cursor();
  std::vector<List> lists;
  Names nodes;
  while (const Line* const line = draft.next_line()) {
    if (draft.take_statement(*line)) continue;
    List list = to_list(*line);
    if (list.has_marker && !lists.empty() && !lists.front().has_marker && lists.size() <= most_titles) {
      for (const List& title : std::exchange(lists, {})) draft.add_title(*title.line);
      nodes = {};
    }
    const bool is_repeated = nodes.find(list.node).has_value();
    nodes.add(list.node);
    if (is_repeated && !list.has_marker) {
      if (!cursor.is_chosen()) return false;
      throw InputError(in_quotes(list.node) + " has a list already");
    }
    lists.push_back(std::move(list));
    check_list(lists.back(), lists.front());
  }
  if (lists.empty()) return draft.empty();
  if (!cursor.is_chosen() && !look_like_lists(lists, nodes)) return false;
  add_lists(lists, have_costs(lists, nodes, cursor), draft);
  settle_ways(draft);
  return true;
}

}  // namespace searchlab::graph
