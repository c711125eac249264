#include "solvers/text/titles.h"

#include <algorithm>
#include <array>
#include <set>

#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

using Words = std::vector<std::string_view>;

std::vector<std::u32string> letter_runs(std::string_view word) {
  std::vector<std::u32string> runs(1);
  while (!word.empty()) {
    if (const char32_t character = take_character(word); is_any_letter(character)) {
      runs.back() += character;
    } else if (!runs.back().empty()) {
      runs.emplace_back();
    }
  }
  return runs;
}

std::size_t different_letters(const std::u32string& run) { return std::set(run.begin(), run.end()).size(); }

/// `Test`, `No`, `Q1`, `3x3` or `a:`, but not `WWWW` or `XOXOOXO`.
bool is_word(std::string_view word) {
  if (is_missing_value(word)) return false;
  if (std::ranges::any_of(word, is_letter) && (std::ranges::any_of(word, is_digit) || word.ends_with(':'))) return true;
  return std::ranges::any_of(
      letter_runs(word), [](const std::u32string& run) { return different_letters(run) >= (run.size() <= 4 ? 2 : 3); });
}

/// It has four different letters, and can be spoken and is written as words are.
bool is_long_word(std::string_view word) {
  constexpr std::size_t longest = 32;
  const auto is_long = [](const std::u32string& run) {
    const auto is_vowel = [](char32_t c) {
      return c > 'z' || std::u32string_view(U"aeiouyAEIOUY").find(c) != std::u32string_view::npos;
    };
    const auto capitals = std::ranges::count_if(run, [](char32_t c) { return c <= 'Z'; });
    return different_letters(run) >= 4 && std::ranges::any_of(run, is_vowel) &&
           (capitals <= 3 || capitals == std::ssize(run));
  };
  return word.size() <= longest && std::ranges::any_of(letter_runs(word), is_long);
}

/// `a,b,c` or `c1,c2,c3`.
bool are_headings(const Words& words) {
  const auto is_numbered = [](std::string_view word) { return is_letter(word[0]) && is_digit(word.back()); };
  char next = 'a';
  const auto is_next = [&](std::string_view word) { return word.size() == 1 && lowercase(word[0]) == next++; };
  return words.size() > 1 && (std::ranges::all_of(words, is_numbered) || std::ranges::all_of(words, is_next));
}

bool is_mostly_text(const Words& words, std::string_view cell_characters) {
  const auto is_cell = [&](char c) { return cell_characters.find(lowercase(c)) != std::string_view::npos; };
  std::size_t cells = 0;
  std::size_t others = 0;
  for (const std::string_view word : words) {
    if (is_missing_value(word)) {  // one damaged cell, however long its name
      ++others;
      continue;
    }
    const auto in_word = static_cast<std::size_t>(std::ranges::count_if(word, is_cell));
    // The 1 in a column heading `c1` is no cell, but those in a mistyped `12345678O` are.
    const bool is_name = is_letter(word.front()) && in_word < word.size() && 2 * in_word <= word.size() + 1;
    cells += is_name ? 0 : in_word;
    others += is_name ? word.size() : word.size() - in_word;
  }
  return others > cells;
}

/// As in `CAHEBDIFG`, which may be nine cells.
bool is_shuffled_alphabet(std::string_view line) {
  std::string letters = without_separators(line);
  const auto cells = std::ssize(letters);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  std::ranges::sort(letters);
  return !letters.empty() && letters.back() - letters.front() < cells &&
         std::ranges::adjacent_find(letters) == letters.end();
}

/// Its short words, or the characters of its only word. Otherwise 0.
std::size_t cell_count(std::string_view line) {
  const Words words = split(line, separators);
  if (words.size() > 1) return std::ranges::max(words, {}, &std::string_view::size).size() <= 4 ? words.size() : 0;
  std::size_t characters = 0;
  for (std::string_view rest = words.empty() ? "" : words[0]; !rest.empty(); take_character(rest)) ++characters;
  return characters;
}

/// `#1 2 3`, where the mark isn't in the place of a cell.
bool is_commented_out(std::string_view line) {
  const Words words = split(line, separators);
  return words.size() > 1 && words[0].starts_with('#') && words[0].size() > 1;
}

bool is_spaced_out(std::string_view line) { return cell_count(line) > 1 && split(line, separators).size() > 1; }

class LineSorter {
 public:
  explicit LineSorter(const RowForm& form) : form_(form) {
    for (std::size_t byte = 0; byte < is_cell_.size(); ++byte)
      is_cell_[byte] = form.cell_characters.find(lowercase(static_cast<char>(byte))) != std::string::npos;
  }

  void sort_alone(SortedLine& line) const {
    const std::string_view text = is_cell('#') || has_mark_for_cell(line.text) ? line.text : without_comment(line.text);
    line.kind = kind_of(text);
    if (line.kind == SortedLine::Kind::row) line.text.resize(text.size());
  }

  /// For a line that seemed to be no row. `beside` are the nearest that are.
  [[nodiscard]] bool has_shape_of_row(std::string_view line, std::array<const SortedLine*, 2> beside) const {
    if (is_blank_or_rule(line) || is_surely_text(line)) return false;
    const auto is_like = [&](const SortedLine* row) {
      return row != nullptr &&
             (is_shaped_like(line, row->text) || (form_.rows_line_up && trim(line).size() == trim(row->text).size() &&
                                                  (is_spaced_out(line) || !is_spaced_out(row->text))));
    };
    return std::ranges::any_of(beside, is_like) || (!is_one_repeated(line) && !is_commented_out(line) &&
                                                    std::ranges::count(form_.lengths, cell_count(line)) > 0);
  }

 private:
  [[nodiscard]] bool is_cell(char c) const { return is_cell_[static_cast<unsigned char>(c)]; }

  /// `11#0220` is a whole row with one cell damaged, and no two moves with a comment.
  [[nodiscard]] bool has_mark_for_cell(std::string_view line) const {
    line = trim(line);
    return std::ranges::count(form_.lengths, line.size()) > 0 && !line.starts_with('#') &&
           std::ranges::all_of(line, [&](char c) { return is_cell(c) || c == '#'; });
  }

  static bool is_one_repeated(std::string_view line) {
    line = trim(line);
    return line.size() >= 3 && !is_letter(line[0]) && !is_digit(line[0]) &&
           std::ranges::count(line, line[0]) == std::ssize(line);
  }

  [[nodiscard]] SortedLine::Kind kind_of(std::string_view text) const {
    using Kind = SortedLine::Kind;
    if (form_.is_row && form_.is_row(text)) return Kind::row;
    const bool has_cells = std::ranges::any_of(text, [&](char c) { return c != ' ' && is_cell(c); });
    if (has_cells && std::ranges::all_of(text, [&](char c) { return is_cell(c) || is_separator(c); })) return Kind::row;
    if (is_blank_or_rule(text) || is_one_repeated(text)) return Kind::gap;
    if (is_cell('#') && text.starts_with("# ") && is_title(text.substr(2), form_.cell_characters)) return Kind::gap;
    return is_title(text, form_.cell_characters) ? Kind::title : Kind::row;
  }

  const RowForm& form_;
  std::array<bool, 256> is_cell_{};
};

}  // namespace

bool is_title(std::string_view line, std::string_view cell_characters) {
  const Words words = split(line, separators);
  const bool is_lettered = words.size() == 1 && is_letter(words[0][0]) && trim(line).substr(1) == ")";
  return is_mostly_text(words, cell_characters) &&
         (is_lettered || std::ranges::any_of(words, is_word) || are_headings(words));
}

bool is_surely_text(std::string_view line) {
  const Words words = split(line, separators);
  const bool is_numbered =
      words.size() == 2 && is_word(words[0]) && std::ranges::all_of(words[0], is_letter) && is_digits(words[1]);
  return is_numbered || are_headings(words) ||
         (std::ranges::any_of(words, is_long_word) && !is_shuffled_alphabet(line));
}

std::vector<SortedLine> read_lines(TextInput& input, const std::function<void(std::string_view)>& watch) {
  std::vector<SortedLine> lines;
  while (const auto text = input.next_line()) {
    if (watch) located(input.place(input.line_number()), [&] { watch(*text); });
    lines.push_back({std::string(*text), input.line_number()});
  }
  return lines;
}

void sort_lines(std::span<SortedLine> lines, const RowForm& form) {
  const LineSorter sorter(form);
  for (SortedLine& line : lines) sorter.sort_alone(line);
  const auto is_row = [](const SortedLine& line) { return line.kind == SortedLine::Kind::row; };
  const SortedLine* above = nullptr;
  for (auto line = lines.begin(); line != lines.end();) {
    const auto next_row = std::find_if(line, lines.end(), is_row);
    const SortedLine* const below = next_row == lines.end() ? nullptr : &*next_row;
    for (; line != next_row; ++line) {
      if (sorter.has_shape_of_row(line->text, {above, below})) line->kind = SortedLine::Kind::row;
    }
    if (below != nullptr) above = &*line++;
  }
}

bool is_shaped_like(std::string_view line, std::string_view row) {
  const auto longest = [](std::string_view text) {
    return std::ranges::max(split(text, separators), {}, &std::string_view::size).size();
  };
  return cell_count(line) > 1 && cell_count(line) == cell_count(row) && is_spaced_out(line) == is_spaced_out(row) &&
         !is_commented_out(line) && (!is_spaced_out(line) || longest(line) <= std::max<std::size_t>(longest(row), 2));
}

std::string among_rows(std::string_view line) {
  return in_quotes(trim(line)) +
         " stands among the rows of a board; if it is one, --legend says what its symbols stand for, and if not, take "
         "it out";
}

}  // namespace searchlab
