#include "solvers/tiles/rows.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "solvers/text/cells.h"
#include "solvers/text/text.h"
#include "solvers/text/titles.h"
#include "solvers/tiles/board.h"

namespace searchlab::tiles {
namespace {

constexpr std::array<Role, 1> roles{{{"blank", '_'}}};
constexpr std::string_view usual_alphabet = "blank=_*x-b";
constexpr std::string_view cell_characters = "0123456789_";

std::optional<std::int64_t> to_tile(std::string_view word) {
  if (!word.empty() && word.find_first_not_of('_') == std::string_view::npos) return blank;
  if (word.ends_with(".0")) word.remove_suffix(2);  // as a data frame writes a whole number
  return is_digits(word) ? to_integer(word) : std::nullopt;
}

/// A word that stands alone, such as `103425678`, has a tile in each character.
Numbers to_numbers(std::span<const std::string_view> words, const Legend& legend) {
  Numbers numbers;
  if (words.size() == 1 && !words[0].ends_with(".0")) {
    const auto refuse = [](std::string_view symbol) {
      if (!is_digits(symbol)) throw InputError(unknown_symbol(symbol, "tile", "blank"));
    };
    for (const char c : legend.translate(words[0], refuse)) numbers.push_back(c == '_' ? blank : c - '0');
    return numbers;
  }
  for (const std::string_view word : words) {
    const auto tile = to_tile(legend.translate(word));
    if (!tile) throw InputError(unknown_symbol(word, "tile", "blank"));
    numbers.push_back(*tile);
  }
  return numbers;
}

/// `Goal:`, `Goal state` or `Final board 2`. `End` and `Final` alone may mean something else.
bool is_goal_label(std::string_view label) {
  std::vector<std::string> words = words_in(label);
  const bool names_a_board =
      std::erase_if(words, [](const std::string& word) {
        return is_among(word, "the is of for state board puzzle configuration config position node matrix grid");
      }) > 0;
  return words.size() == 1 && (is_among(words[0], "goal target") || ((names_a_board || trim(label).ends_with(':')) &&
                                                                     is_among(words[0], "final end ending desired")));
}

/// `3x3`, which can be no row, since it would hold a tile twice.
bool is_square_size(std::string_view text) {
  return text.size() == 3 && is_digit(text[0]) && lowercase(text[1]) == 'x' && text[2] == text[0];
}

class RowReader {
 public:
  RowReader(TextInput& input, const Options& options)
      : input_(input), own_(legend_option(options, roles)), has_goal_option_(options.contains("goal")) {}

  std::vector<Row> read() {
    std::vector<SortedLine> lines = read_lines(input_);
    sort_lines(lines, {.cell_characters = std::string(cell_characters) + own_.characters(),
                       .lengths = {9, 16, 25},
                       .is_row = [&](std::string_view line) { return is_board_or_size(line); }});
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const SortedLine& line = lines[i];
      const auto is_like = [&](std::size_t other) {
        return other < lines.size() && is_shaped_like(line.text, lines[other].text);
      };
      if (line.kind == SortedLine::Kind::row && without_label(line.text).empty() && (is_like(i - 1) || is_like(i + 1)))
        throw InputError(input_.place(line.number), among_rows(line.text));
      located(input_.place(line.number),
              [&] { line.kind == SortedLine::Kind::row ? take_row(line) : take_text(line); });
    }
    if (next_.begins_goal) throw InputError(input_.place(next_.title_line), "no board follows this label");
    return std::move(rows_);
  }

 private:
  /// A long label doesn't make a title of the board after it, nor does a number after `Board:` make a board.
  [[nodiscard]] bool is_board_or_size(std::string_view line) const {
    const std::string cells = legend_.translate(without_separators(without_label(line)));
    return is_square_size(trim(line)) ||
           (trim(without_label(line)).size() >= 7 && std::ranges::count_if(cells, is_digit) >= 3 &&
            std::ranges::count(cells, '_') <= 2 && cells.find_first_not_of(cell_characters) == std::string::npos);
  }

  void take_text(const SortedLine& line) {
    const bool has_tiles = std::ranges::count_if(line.text, is_digit) > 2;
    const bool is_label = is_goal_label(line.text) && !has_tiles;
    if (line.kind == SortedLine::Kind::gap && !is_label) return;
    const std::vector<std::string> words = words_in(line.text);
    if (!is_label && !has_goal_option_ && !words.empty() && is_among(words[0], "goal target"))
      throw InputError("this seems to name a goal; put its board under the label Goal:, or give it with --goal");
    if (!is_label) input_.skip_title(line.number, line.text);
    next_ = {.begins_goal = next_.begins_goal || is_label, .title_line = line.number, .title = line.text};
  }

  void take_row(const SortedLine& line) {
    const std::string_view whole = trim(line.text);
    const std::string_view cells = without_label(whole);
    if (is_goal_label(whole.substr(0, whole.size() - cells.size()))) next_.begins_goal = true;
    if (is_square_size(cells)) {
      add(line.number, {cells[0] - '0'}, {});
      return;
    }
    for (const std::string_view item : list_items(cells)) {
      const auto words = split(item, separators);
      if (!words.empty())
        add(line.number, to_numbers(words, legend_), to_numbers(std::span(words).subspan(1), legend_));
    }
  }

  void add(std::size_t line, Numbers numbers, Numbers after_first_word) {
    next_.line = line;
    next_.numbers = std::move(numbers);
    next_.after_first_word = std::move(after_first_word);
    rows_.push_back(std::exchange(next_, {}));
  }

  TextInput& input_;
  Legend own_;
  Legend legend_ = own_.over(Legend(usual_alphabet, roles));
  bool has_goal_option_;
  Row next_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<Row> read_rows(TextInput& input, const Options& options) { return RowReader(input, options).read(); }

}  // namespace searchlab::tiles
