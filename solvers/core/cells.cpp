#include "solvers/core/cells.h"

#include <algorithm>

#include "solvers/core/text.h"

namespace searchlab {

std::string_view without_comment(std::string_view line) {
  const std::size_t start = line.find('#');
  if (start == std::string_view::npos) return line;
  for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (line.substr(start).starts_with(error)) return line;
  }
  return line.substr(0, start);
}

std::string_view without_label(std::string_view line) {
  line = trim(line);
  const std::size_t end = line.find_first_of(".):=");
  if (end == std::string_view::npos) return line;
  const std::string_view label = trim(line.substr(0, end));
  const std::string_view rest = line.substr(end + 1);
  const bool named = (line[end] == ':' || line[end] == '=') && !label.empty() && is_letter(label.front());
  const bool is_decimal = line[end] == '.' && !rest.empty() && is_digit(rest.front());
  const bool numbered = is_digits(label) && !is_decimal;
  return named || numbered ? rest : line;
}

std::string_view after_prompt(std::string_view line) { return trim(line.substr(line.find_last_of(":?>") + 1)); }

std::vector<std::string> csv_fields(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c != separator || quoted) {
      fields.back() += c;
    } else if (separator != ' ' || !fields.back().empty()) {
      fields.emplace_back();
    }
  }
  for (std::string& field : fields) field = std::string(trim(field));
  return fields;
}

bool is_blank_or_rule(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return c == '-' || c == '+' || c == '=' || separators.find(c) != std::string_view::npos; });
}

bool is_title(std::string_view line, std::string_view cell_characters) {
  const auto is_cell = [&](char c) { return cell_characters.find(lowercase(c)) != std::string_view::npos; };
  std::size_t cells = 0;
  std::size_t others = 0;
  for (const std::string_view word : split(line, separators)) {
    const auto in_word = static_cast<std::size_t>(std::ranges::count_if(word, is_cell));
    // The 1 in a column heading `c1` is no cell, but those in a mistyped `12345678O` are.
    const bool is_name = is_letter(word.front()) && in_word < word.size() && 2 * in_word <= word.size() + 1;
    cells += is_name ? 0 : in_word;
    others += is_name ? word.size() : word.size() - in_word;
  }
  return others > cells;
}

}  // namespace searchlab
