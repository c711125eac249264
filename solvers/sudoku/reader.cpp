#include "solvers/sudoku/reader.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/sudoku/line.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"
#include "solvers/text/titles.h"

namespace searchlab::sudoku {
namespace {

struct NumberedLine : Line {
  std::size_t number = 0;
};

using Lines = std::span<const NumberedLine>;

/// `Solution:`, `Answer 2` or the key `"solution"`, with or without a grid after it.
bool is_solution_label(std::string_view text) {
  std::vector<std::string> words = words_in(text);
  std::erase_if(words,
                [](const std::string& word) { return is_among(word, "the is to of for puzzle grid board sudoku"); });
  return words.size() == 1 && is_among(words[0], "solution answer solved goal");
}

/// A 9x9 puzzle in its one-line form, alone or before a comma and its solution, as the large public sets have them.
bool is_plain(std::string_view text) {
  if (text.size() <= 81 || text[81] != ',') return is_plain_9x9(text);
  const std::string_view solution = text.substr(82);
  return is_plain_9x9(text.substr(0, 81)) && is_plain_9x9(solution) && std::ranges::min(solution) >= '1';
}

class PuzzleReader {
 public:
  PuzzleReader(TextInput& input, const Options& options, const std::function<void(ReadPuzzle&&)>& sink)
      : input_(input), size_(parse_option(options, "size", parse_size)), alphabets_(options), sink_(sink) {}

  void read() {
    const bool takes_plain = size_.value_or(9) == 9 && !alphabets_.has_legend();
    try {
      while (const auto text = input_.next_line()) {
        if (takes_plain && rows_.empty() && stated_.empty() && !awaits_solution_ && is_plain(*text)) {
          emit_plain(*text);
        } else {
          located(input_.place(input_.line_number()), [&] { take_text(*text); });
        }
      }
      end_rows();
      if (!stated_.empty()) refuse(stated_.front(), "no grid follows this size");
    } catch (const InputError&) {
      hand_on();
      throw;
    }
    hand_on();
  }

 private:
  void take_text(std::string_view written) {
    const std::string text = alphabets_.with_dots(written);
    const bool is_titled = is_sudoku_title(is_surely_text(without_comment(written)) ? written : text,
                                           rows_.empty() ? 0 : rows_.front().cells.size());
    if (is_solution_label(without_comment(written)) && (is_titled || rows_.empty())) {
      end_rows();
      awaits_solution_ = held_ && held_->text.find('.') != std::string::npos;
    }
    if (is_titled) {
      end_rows(written);
      if (!awaits_solution_) input_.skip_title(input_.line_number(), written);
      return;
    }
    for (const std::string_view part : parts_of(text)) {
      if (std::optional<Line> line = parse_line(part)) take({std::move(*line), input_.line_number()});
    }
  }

  [[noreturn]] void refuse(const NumberedLine& line, std::string_view cause) const {
    throw InputError(input_.place(line.number), cause);
  }

  [[nodiscard]] bool allows(std::size_t size) const {
    return std::ranges::count(sizes, size) > 0 && size == size_.value_or(size);
  }

  [[nodiscard]] std::optional<std::size_t> size_as_puzzle(std::size_t cells) const {
    const auto* const size =
        std::ranges::find_if(sizes, [&](std::size_t side) { return side * side == cells && allows(side); });
    return size == sizes.end() ? std::nullopt : std::optional(*size);
  }

  void take(NumberedLine line) {
    const std::size_t width = line.cells.size();
    if (!rows_.empty() && rows_.front().cells.size() != width) {
      if (line.is_only_separators) return;
      const std::size_t above = rows_.front().cells.size();
      const bool is_unfinished =
          !size_as_puzzle(above) && rows_.size() % above != 0 && !rows_.back().is_only_separators;
      if (is_unfinished)
        refuse(line, fmt::format("this row has {}, but the row above has {}", count_of(width, "cell"), above));
      end_rows();
    }
    if (allows(width)) {
      rows_.push_back(std::move(line));
    } else if (line.is_only_separators) {
      return;
    } else if (const auto size = size_as_puzzle(width)) {
      emit({&line, 1}, *size);
    } else if (width <= 2 && stated_.size() < 2) {
      stated_.push_back(std::move(line));
    } else {
      refuse(line,
             fmt::format("found {}, but {}", count_of(width, "cell"),
                         size_ ? fmt::format("at size {} a row has that many and a puzzle {}", *size_, *size_ * *size_)
                               : "a row has 4, 6, 9, 16 or 25, and a puzzle 16, 36, 81, 256 or 625"));
    }
  }

  /// Turns the rows that were gathered, which have one width, into puzzles.
  void end_rows(std::string_view title = "") {
    std::vector<NumberedLine> rows = std::exchange(rows_, {});
    if (rows.empty()) return;
    const std::size_t width = rows.front().cells.size();
    drop_spacing(rows, width);

    // Sixteen cells are a 4x4 puzzle, unless a value shows that they are a row of a 16x16.
    const auto is_large = [&](Symbol cell) {
      return cell > 4 && (cell < zero_symbol || (cell != zero_symbol && cell != x_symbol && rows.size() % width == 0));
    };
    const auto has_large_value = [&](const Line& line) { return std::ranges::any_of(line.cells, is_large); };
    if (size_as_puzzle(width) && std::ranges::none_of(rows, has_large_value)) {
      for (const NumberedLine& line : rows) emit({&line, 1}, 4);
      return;
    }
    if (rows.size() % width != 0) {
      refuse(rows.back(), fmt::format("the grid ends after {} of {} rows{}{}", rows.size() % width, width,
                                      title.empty() ? "" : ", at " + in_quotes(trim(title)),
                                      size_as_puzzle(width) ? ", and a value above 4 rules out 4x4 puzzles" : ""));
    }
    for (Lines left = rows; !left.empty(); left = left.subspan(width)) emit(left.first(width), width);
  }

  /// A line such as `,,,,` or `----` is a row of empty cells only where the other rows leave cells blank too, and the
  /// count of rows needs it.
  void drop_spacing(std::vector<NumberedLine>& rows, std::size_t width) const {
    const bool leaves_blanks =
        std::ranges::any_of(rows, [](const Line& row) { return row.has_faint_blanks && !row.is_only_separators; });
    if (leaves_blanks && rows.size() % width == 0) return;
    const auto spacing = std::ranges::find_if(rows, &Line::is_only_separators);
    const auto filled = static_cast<std::size_t>(std::ranges::count(rows, false, &Line::is_only_separators));
    if (leaves_blanks && spacing != rows.end() && filled % width != 0 && !size_as_puzzle(width)) {
      refuse(*spacing, "can't tell whether this is a row of empty cells or only spacing; put a 0 in each empty row");
    }
    std::erase_if(rows, [](const Line& row) { return row.is_only_separators; });
  }

  /// Such a line needs no parsing, which would take longer than solving it.
  void emit_plain(std::string_view text) {
    hand_on();
    ReadPuzzle& puzzle = held_.emplace(ReadPuzzle{.text = std::string(text, 0, 81), .line = input_.line_number()});
    for (char& c : puzzle.text) c = c == '0' ? '.' : c;
    if (text.size() > 81) puzzle.solution = parse_grid(text.substr(82), 9);
  }

  Grid to_grid(Lines lines, std::size_t size) {
    std::vector<Symbol> cells;
    for (const NumberedLine& line : lines) cells.insert(cells.end(), line.cells.begin(), line.cells.end());
    if (const auto misfit = alphabets_.settle(cells, size))
      refuse(lines[misfit->cell / lines.front().cells.size()], misfit->cause);
    Grid grid(size);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) grid[cell] = cells[cell];
    return grid;
  }

  /// A line of one or two numbers before a grid gives its side, or those of its boxes.
  void check_stated_size(const Grid& grid) {
    for (const NumberedLine& line : std::exchange(stated_, {})) {
      const auto is_side = [&](Symbol number) {
        return number == grid.size() || number == grid.box_height() || number == grid.box_width();
      };
      if (!std::ranges::all_of(line.cells, is_side) &&
          fmt::format("{}", fmt::join(line.cells, "")) != std::to_string(grid.size()))
        refuse(line, fmt::format("this is neither a row nor the size of the {0}x{0} grid after it", grid.size()));
    }
  }

  void emit(Lines lines, std::size_t size) {
    const Grid grid = to_grid(lines, size);
    check_stated_size(grid);
    ReadPuzzle puzzle{to_string(grid), size, lines.front().number};
    if (std::exchange(awaits_solution_, false) && held_) {
      if (size != held_->size || puzzle.text.find('.') != std::string::npos)
        refuse(lines.front(),
               "by its label this is the solution of the puzzle above, but it is no full grid of that size");
      held_->solution = grid;
      return;
    }
    if (const NumberedLine& line = lines.front(); lines.size() == 1) {
      puzzle.solution_count = line.solution_count;
      if (!line.solution.empty())
        puzzle.solution = located(input_.place(line.number), [&] { return parse_grid(line.solution, size); });
    }
    hand_on();
    held_ = std::move(puzzle);
  }

  void hand_on() {
    if (!held_) return;
    ReadPuzzle puzzle = std::move(*held_);
    held_.reset();
    sink_(std::move(puzzle));
  }

  TextInput& input_;
  std::optional<std::size_t> size_;
  Alphabets alphabets_;
  const std::function<void(ReadPuzzle&&)>& sink_;
  std::vector<NumberedLine> rows_;
  std::vector<NumberedLine> stated_;
  std::optional<ReadPuzzle> held_;  // the last, since its solution may follow
  bool awaits_solution_ = false;
};

}  // namespace

void read_puzzles(TextInput& input, const Options& options, const std::function<void(ReadPuzzle&&)>& sink) {
  PuzzleReader(input, options, sink).read();
}

}  // namespace searchlab::sudoku
