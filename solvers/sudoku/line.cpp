#include "solvers/sudoku/line.h"

#include <algorithm>
#include <set>
#include <span>

#include "solvers/system/error.h"
#include "solvers/text/answer_line.h"
#include "solvers/text/cells.h"
#include "solvers/text/items.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab::sudoku {
namespace {

constexpr std::size_t shortest_puzzle = 16;

using Words = std::span<const std::string_view>;

bool is_text(std::string_view line) {
  static const LineKinds kinds("0123456789._x");
  return kinds.of(line) == LineKind::text;
}

bool is_faint(char c) { return c == '-' || c == '*'; }
bool is_blank(char c) { return c == '.' || c == '_' || is_faint(c); }
bool is_plain_cell(char c) { return is_digit(c) || is_blank(c) || lowercase(c) == 'x'; }
bool is_packed(std::string_view word) {
  return std::ranges::all_of(word, [](char c) { return is_plain_cell(c) || is_letter(c); });
}

bool is_puzzle_length(std::size_t cells) {
  return std::ranges::any_of(sizes, [&](std::size_t size) { return cells == size * size; });
}
bool is_row_or_puzzle(std::size_t cells) { return std::ranges::count(sizes, cells) > 0 || is_puzzle_length(cells); }

void append_packed(std::string_view word, std::vector<Symbol>& cells) {
  cells.reserve(cells.size() + word.size());
  for (const char c : word) {
    if (!is_plain_cell(c) && !is_letter(c)) {
      std::string_view rest = word.substr(word.find(c));
      const std::string_view from = rest;
      take_character(rest);
      throw InputError(unknown_symbol(from.substr(0, from.size() - rest.size()), "cell", c == ':' ? "" : "blank"));
    }
    cells.push_back(is_blank(c)   ? 0
                    : c == '0'    ? zero_symbol
                    : is_digit(c) ? static_cast<Symbol>(c - '0')
                                  : letter_symbol(lowercase(c)));
  }
}

void append_number(std::string_view word, std::vector<Symbol>& cells) {
  const std::string_view number = word.size() > 2 && word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
  if (number.size() == 2 && is_digits(number)) {
    cells.push_back(static_cast<Symbol>(to_integer(number).value_or(0)));
  } else if (number.size() == 1 || (number.size() == 2 && number[0] == number[1] && is_plain_cell(number[0]))) {
    append_packed(number.substr(0, 1), cells);
  } else if (number.size() <= 2 && std::ranges::all_of(number, is_blank)) {
    cells.push_back(0);
  } else {
    throw InputError(unknown_symbol(word, "cell", word.size() == 1 || to_integer(word) < 0 ? "blank" : ""));
  }
}

/// Words are numbers in `1 . 12 7 ...`, and groups of cells in `53. .7. ...`.
std::vector<Symbol> cells_in(Words words) {
  const auto is_decimal = [](std::string_view word) {
    return word.size() <= 4 && word.ends_with(".0") && is_digit(word[0]);
  };
  const auto is_short = [](std::string_view word) { return word.size() <= 2; };
  const bool are_numbers =
      std::ranges::all_of(words, is_decimal) ||
      (std::ranges::all_of(words, is_short) && words.size() >= sizes.front() &&
       std::ranges::any_of(words, [](std::string_view word) { return word.size() == 1 || word[0] <= '2'; }));
  std::vector<Symbol> cells;
  for (const std::string_view word : words) are_numbers ? append_number(word, cells) : append_packed(word, cells);
  return cells;
}

/// A puzzle in one word, which may have a damaged cell or the wrong length.
bool is_long(std::string_view word) {
  if (word.size() < shortest_puzzle) return false;
  if (is_puzzle_length(word.size()) && (word.size() >= 81 || is_packed(word) || !is_text(word))) return true;
  const auto is_usual = [](char c) { return is_digit(c) || c == '.' || c == '_'; };
  return 4 * std::ranges::count_if(word, is_usual) >= 3 * std::ssize(word) ||
         (word.size() > 36 && std::ranges::all_of(word, is_plain_cell));
}

std::vector<std::string_view> words_with_remarks(std::string_view text) {
  static const std::string delimiters = std::string(separators) + ':';
  return split(text, delimiters);
}

bool is_full(std::string_view word) { return is_digits(word) && word.find('0') == std::string_view::npos; }

/// Whether `earlier` is `later` with its blanks filled in.
bool completes(std::string_view earlier, std::string_view later) {
  const auto fits = [](char digit, char cell) { return digit == cell || cell == '0' || !is_digit(cell); };
  return is_full(earlier) && !is_full(later) && std::ranges::all_of(later, is_plain_cell) &&
         std::ranges::equal(earlier, later, fits);
}

/// A line of dashes or stars is a rule. If it has as many as a row has cells, it may be a row too.
std::optional<Cells> parse_rule(std::string_view text) {
  const std::string marks = without_separators(text);
  if (std::ranges::count(sizes, marks.size()) == 0 || std::ranges::count(marks, marks[0]) != std::ssize(marks))
    return std::nullopt;
  return is_faint(marks[0]) ? std::optional(Cells{std::vector<Symbol>(marks.size()), true, true}) : std::nullopt;
}

std::size_t different_characters(std::string_view text) { return std::set(text.begin(), text.end()).size(); }

bool is_rule(std::string_view text) {
  const std::string marks = without_separators(text);
  if (marks.empty() || std::ranges::any_of(marks, [](char c) { return is_digit(c) || is_letter(c); }) ||
      different_characters(marks) > 4)
    return false;
  return text.find("--") != std::string_view::npos || marks.find_first_not_of("-*+=~") == std::string::npos;
}

/// A `#` in the place of a cell begins no comment.
std::string_view without_remark(std::string_view text) {
  const std::string_view word = trim(text);
  const bool is_row = word.size() >= 9 && is_row_or_puzzle(word.size()) && std::ranges::none_of(word, is_separator) &&
                      different_characters(word) > 2 && (word.size() >= 81 || !is_text(word.substr(1)));
  return is_row ? text : without_comment(text);
}

/// A puzzle in one word, perhaps after a label or its solution, and perhaps before `:N`, its solution or a remark.
std::optional<Cells> parse_packed_puzzle(std::string_view text) {
  const auto words = words_with_remarks(text);
  const auto first = std::ranges::find_if(words, is_long);
  if (first == words.end()) return std::nullopt;
  const auto solved = std::find_if(first, words.end(), [&](std::string_view word) { return completes(*first, word); });
  const auto puzzle = solved == words.end() ? first : solved;

  Cells line;
  if (puzzle != first) line.solution = *first;
  append_packed(*puzzle, line.symbols);
  line.has_faint_blanks = std::ranges::any_of(*puzzle, is_faint);
  for (const std::string_view word : Words(puzzle + 1, words.end())) {
    if (word.size() == puzzle->size() && is_full(word)) {
      if (line.solution.empty()) line.solution = word;
    } else if (word.data() == puzzle->end() + 1 && *puzzle->end() == ':' && is_digits(word)) {
      line.solution_count = static_cast<std::uint64_t>(parse_integer(word, 0));
    }
  }
  return line;
}

/// A line of CSV, or a row framed by bars, in which a blank field is an empty cell.
std::optional<Cells> parse_fields(std::string_view text) {
  if (text.find_first_of("[]{}()") != std::string_view::npos) return std::nullopt;
  std::size_t mark = text.find_first_of(",;\t");
  if (mark == std::string_view::npos) mark = text.find('|');
  if (mark == std::string_view::npos) return std::nullopt;

  std::vector<std::string> fields =
      csv_fields(trim(text).starts_with('|') ? text.substr(text.find('|') + 1) : text, text[mark]);
  while (!is_row_or_puzzle(fields.size()) && !fields.empty() && fields.back().empty()) fields.pop_back();
  const auto blanks = std::ranges::count(fields, "");
  const auto is_one_cell = [](const std::string& field) { return field.size() <= 2 || field.ends_with(".0"); };
  const auto longer = std::ssize(fields) - std::ranges::count_if(fields, is_one_cell);
  const bool has_damaged_cell =
      longer == 1 && is_row_or_puzzle(fields.size()) && blanks + 1 < std::ssize(fields) && text[mark] != '\t';
  if (blanks == 0 || (longer > 0 && !has_damaged_cell)) return std::nullopt;
  if (!is_row_or_puzzle(fields.size()) && text[mark] == '\t') return std::nullopt;  // the tabs are only spacing

  Cells line{.has_faint_blanks = true, .is_only_separators = blanks == std::ssize(fields)};
  for (const std::string& field : fields) {
    append_number(field, line.symbols);
    line.spare_fields = field.empty() ? line.spare_fields + 1 : 0;
  }
  return line;
}

}  // namespace

std::vector<std::string_view> parts_of(std::string_view text) {
  if (is_plain_9x9(text.substr(0, 81)) && (text.size() == 81 || (text.size() == 163 && is_full(text.substr(82)))))
    return {};
  if (auto items = list_items(text); items.size() > 1 && split(items[0], separators).size() >= sizes.front())
    return items;
  const bool is_list = trim(text).starts_with('[');
  std::vector<std::string_view> parts;
  std::string_view puzzle;
  for (const std::string_view word : words_with_remarks(without_comment(text))) {
    const bool is_solution = word.size() == puzzle.size() && is_full(word) && !(is_list && is_full(puzzle));
    const bool is_remark = word.size() + 2 < puzzle.size() && !is_puzzle_length(word.size());
    if (!is_long(word) || is_solution || is_remark || is_rule(word)) continue;
    if (!puzzle.empty() && (is_list || !completes(puzzle, word))) {
      parts.emplace_back(text.begin(), word.begin());
      text = {word.begin(), text.end()};
    }
    puzzle = word;
  }
  if (!parts.empty()) parts.push_back(text);
  return parts;
}

// Only the sizes above 9 have letters. Their cells stand singly, or in groups of one length.
bool has_shape_of_cells(std::string_view text) {
  text = without_remark(text);
  const auto words = split(text, separators);
  const std::size_t cells = without_separators(text).size();
  const auto is_group = [&](std::string_view word) { return word.size() == words[0].size() && is_packed(word); };
  return std::ranges::any_of(words_with_remarks(text), is_long) ||
         (cells > 9 && is_row_or_puzzle(cells) && std::ranges::all_of(words, is_group) && !are_headings(text));
}

std::optional<Cells> parse_line(std::string_view text) {
  text = without_remark(text);
  if (is_rule(text)) return parse_rule(text);
  if (auto puzzle = parse_packed_puzzle(text)) return puzzle;
  if (auto fields = parse_fields(text)) return fields;
  if (is_blank_or_rule(text)) return std::nullopt;

  // A label such as `1.` could be two cells, so it is one only before a whole puzzle, or where it can't be cells.
  const auto words = split(text, separators);
  const auto unlabeled = split(without_label(text), separators);
  const bool is_puzzle = unlabeled.size() >= shortest_puzzle && is_row_or_puzzle(unlabeled.size());
  if (unlabeled.empty() && !std::ranges::all_of(words, is_packed)) return std::nullopt;
  return Cells{cells_in(!is_puzzle && std::ranges::all_of(words, is_packed) ? words : unlabeled),
               std::ranges::any_of(text, is_faint)};
}

std::vector<Digit> parse_numbers(std::string_view text) {
  std::vector<Symbol> cells = is_text(text) ? std::vector<Symbol>() : parse_line(text).value_or(Cells{}).symbols;
  for (Symbol& cell : cells) {
    if (cell == zero_symbol || cell == x_symbol) cell = 0;
    if (cell > zero_symbol) throw InputError("a cell is a number, or 0 for an empty one");
  }
  return cells;
}

std::optional<Grid> take_full_grid(std::span<const std::string_view>& all, std::size_t size) {
  std::span<const std::string_view> lines = all;
  Grid grid(size);
  std::size_t missing = grid.cell_count();
  for (; missing > 0 && !lines.empty(); lines = lines.first(lines.size() - 1)) {
    const bool is_last = missing == grid.cell_count();
    if (!is_last && is_blank_or_rule(lines.back())) continue;
    std::vector<Digit> cells;
    try {
      std::optional<std::int64_t> row;
      cells = parse_numbers(without_step_number(lines.back(), row));
    } catch (const InputError&) {
      return std::nullopt;
    }
    if ((cells.size() != size && cells.size() != missing) || std::ranges::count(cells, 0) > 0) return std::nullopt;
    missing -= cells.size();
    for (std::size_t i = 0; i < cells.size(); ++i) grid[missing + i] = cells[i];
  }
  if (missing > 0) return std::nullopt;
  all = lines;
  return grid;
}

}  // namespace searchlab::sudoku
