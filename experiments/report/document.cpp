#include "experiments/report/document.h"

#include <algorithm>
#include <string_view>

#include <fmt/core.h>

#include "solvers/core/encoding.h"
#include "solvers/core/text.h"

namespace searchlab {
namespace {

std::string on_one_line(std::string_view text) {
  std::string line = without_control_codes(text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::string escaped_for_markdown(std::string_view text) {
  const std::string line = on_one_line(text);
  const auto is_in_word = [&](std::size_t at) {
    return at < line.size() && (is_letter(line[at]) || is_digit(line[at]));
  };
  std::string escaped;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '<' || c == '>' || c == '&') {
      escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      continue;
    }
    const bool is_markup = std::string_view("\\`*[]|~$").find(c) != std::string_view::npos ||
                           (c == '_' && !(is_in_word(at - 1) && is_in_word(at + 1))) ||
                           (at == 0 && (c == '#' || ((c == '-' || c == '+') && !is_in_word(1))));
    if (is_markup) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

/// A table's rows, the headings first, with each cell escaped and padded to the width of its column.
std::vector<std::vector<std::string>> padded_rows(const Table& table, std::string (*escape)(std::string_view),
                                                  std::size_t least_width) {
  std::vector<std::vector<std::string>> rows(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::size_t width = least_width;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row].push_back(escape(row == 0 ? table.columns[column].heading : table.rows[row - 1].at(column)));
      width = std::max(width, character_count(rows[row].back()));
    }
    for (std::vector<std::string>& row : rows) {
      std::string& cell = row.back();
      cell.insert(table.columns[column].align == Align::left ? cell.size() : 0, width - character_count(cell), ' ');
    }
  }
  return rows;
}

std::string indented(std::string_view lines, std::string_view indent) {
  const std::string clean = without_control_codes(lines);
  std::string text;
  for (const std::string_view line : split(clean, "\n")) text += fmt::format("{}{}\n", indent, line);
  return text;
}

struct Markdown {
  std::string operator()(const auto& /*only_for_html*/) const { return {}; }

  std::string operator()(const Gallery& gallery) const {
    std::string text;
    for (const Figure& figure : gallery.figures)
      text += fmt::format("{0}![{1}](plots/{1}.svg)\n\n{2}\n", text.empty() ? "" : "\n", figure.name,
                          escaped_for_markdown(figure.caption));
    return text;
  }

  std::string operator()(const Heading& heading) const {
    return fmt::format("{:#>{}} {}\n", "", heading.level, escaped_for_markdown(heading.text));
  }
  std::string operator()(const Paragraph& paragraph) const { return escaped_for_markdown(paragraph.labeled()) + '\n'; }
  std::string operator()(const Picture& picture) const { return indented(picture.lines, "    "); }
  std::string operator()(const List& list) const {
    std::string text;
    for (const std::string& item : list.items) text += fmt::format("- {}\n", escaped_for_markdown(item));
    return text;
  }
  std::string operator()(const Table& table) const {
    Table flat = table;
    for (Table::Column& column : flat.columns) {
      if (!column.group.empty()) column.heading = fmt::format("{} {}", column.group, column.heading);
    }
    auto rows = padded_rows(flat, escaped_for_markdown, 3);
    std::vector<std::string> rule;
    for (const Table::Column& column : table.columns) {
      rule.emplace_back(character_count(rows[0][rule.size()]), '-');
      if (column.align == Align::right) rule.back().back() = ':';
    }
    rows.insert(rows.begin() + 1, rule);
    std::string text;
    for (const auto& row : rows) {
      for (const std::string& cell : row) text += fmt::format("| {} ", cell);
      text += "|\n";
    }
    return text;
  }
};

struct PlainText {
  std::string operator()(const auto& /*drawing*/) const { return {}; }

  static std::string wrapped(std::string_view text, std::string_view first_indent) {
    constexpr std::size_t width = 100;
    const std::string words = on_one_line(text);
    std::string lines(first_indent);
    std::size_t column = first_indent.size();
    for (const std::string_view word : split(words, " ")) {
      if (column > first_indent.size()) {
        const bool fits = column + 1 + character_count(word) <= width;
        lines += fits ? " " : '\n' + std::string(first_indent.size(), ' ');
        column = fits ? column + 1 : first_indent.size();
      }
      lines += word;
      column += character_count(word);
    }
    return lines + '\n';
  }

  /// A cell as wide as each run of columns that share a group: "h1 ----------".
  static std::vector<std::string> group_headings(const Table& table, const std::vector<std::string>& padded) {
    std::vector<std::string> cells;
    for (std::size_t first = 0, end = 0; first < padded.size(); first = end) {
      const std::string& group = table.columns[first].group;
      std::size_t width = 0;
      for (; end < padded.size() && table.columns[end].group == group; ++end) width += character_count(padded[end]) + 2;
      cells.push_back(group.empty() ? std::string(width - 2, ' ')
                                    : fmt::format("{:-<{}}", on_one_line(group) + ' ', width - 2));
    }
    return cells;
  }

  std::string operator()(const Heading& heading) const {
    const std::string text = on_one_line(heading.text);
    return fmt::format("{}\n{}\n", text, std::string(character_count(text), heading.level == 1 ? '=' : '-'));
  }
  std::string operator()(const Paragraph& paragraph) const { return wrapped(paragraph.labeled(), ""); }
  std::string operator()(const Picture& picture) const { return indented(picture.lines, "  "); }
  std::string operator()(const List& list) const {
    std::string text;
    for (const std::string& item : list.items) text += wrapped(item, "- ");
    return text;
  }
  std::string operator()(const Table& table) const {
    std::string text;
    auto rows = padded_rows(table, on_one_line, 0);
    if (std::ranges::any_of(table.columns, [](const Table::Column& column) { return !column.group.empty(); })) {
      rows.insert(rows.begin(), group_headings(table, rows.front()));
    }
    for (const auto& row : rows) {
      std::string line;
      for (const std::string& cell : row) line += cell + "  ";
      text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
  }
};

template <class Renderer>
std::string rendered(const Document& document) {
  std::string text;
  for (const Block& block : document) {
    if (const std::string part = std::visit(Renderer{}, block); !part.empty())
      text += (text.empty() ? "" : "\n") + part;
  }
  return text;
}

}  // namespace

void Table::drop_empty_columns() {
  for (std::ptrdiff_t column = std::ssize(columns) - 1; column >= 0; --column) {
    if (!std::ranges::all_of(rows, [&](const auto& row) { return row.begin()[column].empty(); })) continue;
    columns.erase(columns.begin() + column);
    if (static_cast<std::size_t>(column) < ditto_columns) --ditto_columns;
    for (auto& row : rows) row.erase(row.begin() + column);
  }
}

std::string to_markdown(const Document& document) { return rendered<Markdown>(document); }
std::string to_plain_text(const Document& document) { return rendered<PlainText>(document); }

}  // namespace searchlab
