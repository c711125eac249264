#include "solvers/connect4/reader.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/connect4/drawing.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"
#include "solvers/text/titles.h"

namespace searchlab::connect4 {
namespace {

using Kind = SortedLine::Kind;

/// Whether it is the ruler of some board: `123`, `1234` and so on, or `abc` or `0123` and so on.
bool is_any_ruler(std::string_view packed) {
  return packed.size() >= 3 && (std::string_view("123456789").starts_with(packed) ||
                                std::string_view("abcdefghi").starts_with(lowercase(packed)) ||
                                (packed.size() > 3 && std::string_view("012345678").starts_with(packed)));
}

/// `line` with a space for a row's number before its cells, or nothing if it has no such number.
std::optional<std::string> without_row_number(std::string_view line, const Rules& rules) {
  const std::string packed = without_separators(line);
  const auto cells = std::ssize(packed) - 1;
  if (cells < 1 || (rules.gravity && cells != rules.columns) || !is_digit(packed[0]) ||
      std::any_of(packed.begin() + 1, packed.end(), is_digit))
    return std::nullopt;
  std::string rest(line);
  rest[rest.find(packed[0])] = ' ';
  return rest;
}

/// The line as a row of 0, 1 and 2 or of the legend's numbers, with whole numbers for `1.` and `1.0`. Or nothing.
std::optional<std::string> as_number_row(std::string_view line, const Legend& own) {
  std::vector<std::string_view> words = split(line, separators);
  const auto is_cell = [&](std::string_view word) { return own.cell_of(word) != 0 || is_among(word, "0 1 2"); };
  if (words.size() == 1) {
    const bool fits =
        words[0].size() >= 3 && std::ranges::all_of(words[0], [&](char c) { return is_digit(c) && is_cell({&c, 1}); });
    return fits ? std::optional(std::string(words[0])) : std::nullopt;
  }
  for (std::string_view& word : words) {
    if (word.size() > 1 && (word.ends_with('.') || word.ends_with(".0"))) word = word.substr(0, word.find('.'));
  }
  const bool fits = words.size() >= 3 && std::ranges::all_of(words, [&](std::string_view word) {
                      return to_integer(word) && is_cell(word);
                    });
  return fits ? std::optional(fmt::format("{}", fmt::join(words, " "))) : std::nullopt;
}

/// The lines that are rows of numbers. `1212121` may be moves, unless it is one of some rows that have a 0.
std::set<std::size_t> find_number_rows(std::span<SortedLine> lines, const Legend& own) {
  std::set<std::size_t> numbers;
  std::vector<std::pair<SortedLine*, std::string>> run;
  const auto end_run = [&] {
    const bool is_drawing =
        std::ranges::any_of(run, [](const auto& row) { return row.second.find('0') != std::string::npos; });
    for (auto& [line, row] : std::exchange(run, {})) {
      if (!is_drawing) continue;
      line->text = std::move(row);
      numbers.insert(line->number);
    }
  };
  for (SortedLine& line : lines) {
    if (line.kind != Kind::row) continue;
    auto row = as_number_row(line.text, own);
    if (!row || (!run.empty() && without_separators(*row).size() > longest_side)) end_run();
    if (row) run.emplace_back(&line, std::move(*row));
  }
  end_run();
  return numbers;
}

/// The word for a side in `Yellow to move`, `Next: O` or `Player 2's turn`, if it is such a title.
std::optional<std::string> side_in(std::string_view title) {
  const std::vector<std::string> words = words_in(title);
  const auto has = [&](std::string_view some) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, some); });
  };
  if (!has("turn next") && !(has("to") && has("move play"))) return std::nullopt;
  const std::string lower = lowercase(title);
  for (const std::string_view word : split(lower, std::string(separators) + ":=")) {
    if (is_among(word, "red blue yellow") || is_among(word, "r b y x o") || (has("player") && is_among(word, "1 2")))
      return std::string(word.substr(0, 1));
  }
  return std::nullopt;
}

class PositionReader {
 public:
  PositionReader(TextInput& input, const Connect4& game, const Options& options)
      : input_(input),
        game_(game),
        rules_(game.layout()),
        to_move_(parse_option(options, "to_move", parse_color)),
        own_(legend_option(options, roles)) {}

  std::vector<ReadPosition> read() {
    lines_ = read_lines(input_);
    sort_lines(lines_, {.cell_characters = "rb._0123456789" + own_.characters(),
                        .rows_line_up = true,
                        .lengths = {board_columns_},
                        .is_row = [&](std::string_view line) {
                          const std::string packed = without_separators(line);
                          return packed == "-" || is_any_ruler(packed) || starts_with_moves(line, rules_);
                        }});
    number_rows_ = find_number_rows(lines_, own_);
    for (std::size_t i = 0; i < lines_.size(); ++i)
      located(input_.place(lines_[i].number), [&] { take(lines_[i], std::span(lines_).subspan(i + 1)); });
    end_drawing();
    refuse_a_game_in_lines();
    return std::move(positions_);
  }

 private:
  void take(const SortedLine& line, std::span<const SortedLine> after) {
    const std::string packed = without_separators(line.text);
    if (line.kind == Kind::gap || packed.empty()) {
      if (!packed.empty() && !rows_.empty() && is_shaped_like(line.text, rows_.back().text)) rule_like_row_ = &line;
      after_gap_ = true;
    } else if (line.kind == Kind::title) {
      take_title(line, after);
    } else if (number_rows_.contains(line.number)) {
      add_row(line.text, line.number);
    } else if (is_ruler(line, packed)) {
      if (packed.size() != board_columns_) refuse_size(fmt::format("this ruler has {} columns", packed.size()), rules_);
      take_ruler(line.number, line.text.find(packed[0]));
    } else if (is_side_of_drawing(packed, after)) {
      side_ = {packed, line.number};
    } else if (!is_stated_size(line, after)) {
      take_cells_or_moves(line, packed);
    }
  }

  void take_cells_or_moves(const SortedLine& line, const std::string& packed) {
    const bool is_by_legend =
        own_.characters().find(lowercase(packed.substr(0, 1))) != std::string::npos && !is_digits(packed);
    if (const auto row = without_row_number(line.text, rules_)) {
      if (rows_.empty() && !ruler_above_) indent_ = row->find_first_not_of(separators);
      add_row(*row, line.number);
    } else if (std::ssize(packed) == rules_.cells() + 1 && packed.find_first_not_of("rRbB._") == std::string::npos) {
      end_drawing();
      positions_.push_back(
          {to_cells_line(game_.parse_cells(packed, parse_color(packed.substr(packed.size() - 1)))), line.number});
    } else if (is_by_legend ||
               !(starts_with_moves(line.text, rules_) || is_digit(packed[0]) || is_empty_board(line.text))) {
      add_row(line.text, line.number);
    } else {
      if (is_within_drawing(line)) throw InputError(among_rows(line.text));
      end_drawing();
      if (split(without_label(line.text), separators).empty()) return;
      positions_.push_back(read_move_list(without_label(line.text), game_));
      positions_.back().line = line.number;
      last_moves_ = &line;
    }
  }

  /// `-`, perhaps with a score.
  static bool is_empty_board(std::string_view line) {
    const auto words = split(line, separators);
    return words[0] == "-" && (words.size() == 1 || (words.size() == 2 && to_integer(words[1])));
  }

  /// Moves that are shaped like the row right above them are a row in a strange alphabet, until the board is whole.
  [[nodiscard]] bool is_within_drawing(const SortedLine& line) const {
    return rows_.size() % board_rows_ != 0 && !after_gap_ &&
           (is_shaped_like(line.text, rows_.back().text) || line.text.size() == board_columns_);
  }

  /// The rows that come next, up to the first line that is none.
  [[nodiscard]] std::size_t rows_at_front(std::span<const SortedLine> lines) const {
    const auto is_other = [&](const SortedLine& line) {
      return line.kind != Kind::row ||
             (!number_rows_.contains(line.number) &&
              (starts_with_moves(line.text, rules_) || is_any_ruler(without_separators(line.text))));
    };
    return static_cast<std::size_t>(std::ranges::find_if(lines, is_other) - lines.begin());
  }

  /// A board may leave out its top rows, so two short ones around a title may be one.
  void take_title(const SortedLine& title, std::span<const SortedLine> after) {
    const std::size_t above = rows_.size() % board_rows_;
    const std::size_t below = rows_at_front(after);
    if (above > 0 && below > 0 && !after_gap_ &&
        (above + below == board_rows_ || (!is_titled_ && above + below < board_rows_)))
      throw InputError(among_rows(title.text));
    const auto side = side_in(title.text);
    const bool is_for_above = side && !side_ && !rows_.empty() && below == 0;
    if (!is_for_above) end_drawing();
    if (side && !is_for_above && below == 0 && !positions_.empty() && positions_.back().line == last_drawn_)
      throw InputError("put the side to move right before or after its rows, or give it with --to-move");
    if (side) side_ = {*side, title.number};
    if (!side) input_.skip_title(title.number, title.text);
    is_titled_ = true;
  }

  /// One disc on a line right before or after a whole drawing. A digit is that only beside rows of digits.
  [[nodiscard]] bool is_side_of_drawing(const std::string& packed, std::span<const SortedLine> after) const {
    if (packed.size() != 1 || packed == "-" || (packed[0] > '2' && packed[0] <= '9')) return false;
    const auto is_whole_row = [&](const std::string& text, std::size_t number) {
      return without_separators(text).size() == board_columns_ && is_digit(packed[0]) == number_rows_.contains(number);
    };
    if (rows_.size() == board_rows_) return !side_ && is_whole_row(rows_.front().text, rows_.front().line);
    return rows_.empty() && rows_at_front(after) >= board_rows_ && is_whole_row(after[0].text, after[0].number);
  }

  /// One or two numbers right above rows of numbers give the size.
  [[nodiscard]] bool is_stated_size(const SortedLine& line, std::span<const SortedLine> after) const {
    const auto words = split(line.text, separators);
    const auto is_side = [](std::string_view word) { return word.size() == 1 && is_digit(word[0]); };
    if (words.size() == 1 && !after.empty() && is_side(trim(after[0].text))) after = after.subspan(1);
    if (words.size() > 2 || !std::ranges::all_of(words, is_side) || after.empty() || rows_at_front(after) < 3 ||
        (words.size() == 1 && !number_rows_.contains(after[0].number)))
      return false;
    for (const std::string_view side : words) {
      if (side[0] - '0' != rules_.rows && side[0] - '0' != rules_.columns)
        refuse_size("this line gives a side of " + std::string(side), rules_);
    }
    return true;
  }

  /// `1 2 3` may be three moves, unless it stands under a drawing or names every column.
  [[nodiscard]] bool is_ruler(const SortedLine& line, const std::string& packed) const {
    if (!is_any_ruler(packed)) return false;
    if (!rules_.gravity || packed[0] == '0') return true;
    const bool is_spaced =
        split(line.text, separators).size() == packed.size() && line.text.find_first_of(",[") == std::string::npos;
    const bool is_right_under = !rows_.empty() && rows_.back().line + 1 == line.number;
    return packed.size() == board_columns_ ? !rows_.empty() || is_spaced
                                           : is_right_under || (is_spaced && packed.size() > board_columns_);
  }

  void add_row(std::string text, std::size_t number) {
    if (last_moves_ != nullptr && last_moves_->number + 1 == number) {
      const std::string packed = without_separators(last_moves_->text);
      if (is_any_ruler(packed) && split(last_moves_->text, separators).size() == packed.size())
        refuse_size(fmt::format("the ruler above this row has {} columns", packed.size()), rules_);
      if (is_shaped_like(last_moves_->text, text))
        throw InputError(input_.place(last_moves_->number), among_rows(last_moves_->text));
    }
    rows_.push_back({std::move(text), number, std::exchange(after_gap_, false)});
  }

  /// A ruler under some rows ends their board. Any other is over a board, or else is all there is of an empty one.
  void take_ruler(std::size_t number, std::size_t indent) {
    const bool is_under = !rows_.empty() && !ruler_above_;
    const bool may_be_under = !rows_.empty() && (!after_gap_ || rows_.back().line + 2 == number);
    if (is_under) indent_ = indent;
    end_drawing();
    if (is_under) return;
    ruler_above_ = number;
    may_be_lone_ruler_ = !may_be_under;
    indent_ = indent;
  }

  void end_drawing() {
    if (rows_.empty() && ruler_above_ && may_be_lone_ruler_) positions_.push_back({"-", *ruler_above_});
    // Blank lines part one board from the next, unless there is one between every two rows.
    const std::span<const DrawnRow> all = rows_;
    const bool double_spaced = !all.empty() && std::ranges::all_of(all.subspan(1), &DrawnRow::after_gap);
    if (const SortedLine* const rule = std::exchange(rule_like_row_, nullptr);
        rule != nullptr && !double_spaced && all.size() + 1 == board_rows_ && rule->number < all.back().line)
      throw InputError(input_.place(rule->number), among_rows(rule->text));
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
      for (++end; end < all.size() && (double_spaced || !all[end].after_gap);) ++end;
      if (end < all.size() && all.size() == board_rows_ && !has_blanks(all))
        end = all.size();  // a gap within one board
      add_boards(all.subspan(first, end - first));
    }
    if (!rows_.empty()) {
      side_.reset();
      is_titled_ = false;
    }
    rows_.clear();
    ruler_above_.reset();
    indent_ = 0;
  }

  [[nodiscard]] bool has_blanks(std::span<const DrawnRow> drawn) const {
    return std::ranges::any_of(
        drawn, [&](const DrawnRow& row) { return without_separators(row.text).size() != board_columns_; });
  }

  /// With gravity, a board may leave out empty rows at its top.
  void add_boards(std::span<const DrawnRow> drawn) {
    const Legend legend = legend_for(drawn, own_);
    std::vector<std::string> shown;
    for (const DrawnRow& row : drawn)
      shown.push_back(located(input_.place(row.line), [&] { return row_cells(row.text, legend, indent_, rules_); }));
    if (drawn.size() % board_rows_ != 0 && (drawn.size() > board_rows_ || !rules_.gravity)) {
      located(input_.place(drawn[std::min(board_rows_, drawn.size() - 1)].line),
              [&] { refuse_size("this drawing has " + count_of(drawn.size(), "row"), rules_); });
    }
    for (std::size_t first = 0; first < shown.size(); first += board_rows_) {
      const auto board = std::span(shown).subspan(first, std::min(shown.size(), board_rows_));
      const std::string cells = fmt::format("{:.>{}}", fmt::format("{}", fmt::join(board, "")), rules_.cells());
      last_drawn_ = drawn[first].line;
      const std::optional<Color> side = to_move_ ? to_move_ : stated_side(legend);
      positions_.push_back(
          {to_cells_line(located(input_.place(last_drawn_), [&] { return game_.parse_cells(cells, side); })),
           last_drawn_});
    }
  }

  [[nodiscard]] std::optional<Color> stated_side(const Legend& legend) const {
    if (!side_) return std::nullopt;
    const char disc = legend.over({"red=rX1,blue=BYO2", roles}).cell_of(side_->first);
    if (disc == 'r' || disc == 'B') return disc == 'r' ? Color::red : Color::blue;
    throw InputError(input_.place(side_->second), unknown_symbol(side_->first, "side", "red"));
  }

  /// The same first move again and again is no set of positions.
  void refuse_a_game_in_lines() const {
    std::set<std::string> different;
    for (const ReadPosition& position : positions_) {
      if (position.score || game_.plies(position.text) != 1 || position.text.size() > 2) return;
      different.insert(position.text);
    }
    if (positions_.size() > different.size() && positions_.size() > 3)
      throw InputError(input_.place(positions_[1].line),
                       "each line is a position; put the moves of one game on one line");
  }

  TextInput& input_;
  const Connect4& game_;
  const Rules& rules_;
  std::size_t board_rows_ = static_cast<std::size_t>(rules_.rows);
  std::size_t board_columns_ = static_cast<std::size_t>(rules_.columns);
  std::optional<Color> to_move_;
  Legend own_;
  std::vector<SortedLine> lines_;
  std::set<std::size_t> number_rows_;
  std::vector<ReadPosition> positions_;
  const SortedLine* last_moves_ = nullptr;
  std::size_t last_drawn_ = 0;  // its line

  // Of the drawing that is being read.
  std::vector<DrawnRow> rows_;
  std::optional<std::pair<std::string, std::size_t>> side_;  // the symbol of the side to move, and its line
  std::optional<std::size_t> ruler_above_;                   // its line
  const SortedLine* rule_like_row_ = nullptr;
  bool may_be_lone_ruler_ = false;
  bool is_titled_ = false;
  std::size_t indent_ = 0;
  bool after_gap_ = false;
};

}  // namespace

std::vector<ReadPosition> read_positions(TextInput& input, const Connect4& game, const Options& options) {
  return PositionReader(input, game, options).read();
}

}  // namespace searchlab::connect4
