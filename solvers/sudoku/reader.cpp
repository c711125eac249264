#include "solvers/sudoku/reader.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/sudoku/box_shape.h"
#include "solvers/sudoku/line.h"
#include "solvers/text/cells.h"
#include "solvers/text/items.h"
#include "solvers/text/text.h"

namespace searchlab::sudoku {
namespace {

struct Row : Cells {
  std::size_t line = 0;
};

/// `Solution:`, `Answer 2` or the key `"solution"`, with or without a grid after it.
bool is_solution_label(std::string_view text) {
  std::vector<std::string> words = words_in(without_comment(text));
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

/// The parts of the three grammars.
class PuzzleParser {
 public:
  PuzzleParser(Cursor& cursor, const Options& options, const ItemSink<ReadPuzzle>& sink, bool takes_lines)
      : cursor_(cursor),
        sink_(sink),
        given_(given_boxes(options)),
        alphabets_(options),
        boxes_(cursor, options),
        takes_lines_(takes_lines) {}

  void read() {
    const bool takes_plain = takes_lines_ && allows(9) && alphabets_.own_symbols().empty();
    try {
      read_items(cursor_, kinds_, [&]() -> std::optional<OpenEnds> {
        if (takes_plain && is_between_puzzles_ && is_plain(cursor_.peek()->text)) return take_plain();
        return take_item();
      });
      boxes_.finish();
    } catch (const InputError&) {
      hand_on();
      throw;
    }
    hand_on();
  }

 private:
  [[nodiscard]] bool allows(std::size_t size) const {
    return std::ranges::count(sizes, size) > 0 && (!given_ || given_->size() == size);
  }

  [[nodiscard]] std::optional<std::size_t> size_as_puzzle(std::size_t cells) const {
    const auto* const size =
        std::ranges::find_if(sizes, [&](std::size_t side) { return side * side == cells && allows(side); });
    return size == sizes.end() ? std::nullopt : std::optional(*size);
  }

  [[nodiscard]] bool is_title(const Line& line) const {
    return kinds_.of(line.text) == LineKind::text && !has_shape_of_cells(alphabets_.with_dots(line.text));
  }

  /// Nothing, for a gap.
  [[nodiscard]] std::optional<Row> to_row(const Line& line) const {
    std::optional<Cells> cells =
        located(cursor_.place(line.number), [&] { return parse_line(alphabets_.with_dots(line.text)); });
    return cells ? std::optional(Row{std::move(*cells), line.number}) : std::nullopt;
  }

  /// Such a line needs no parsing, which would take longer than solving it.
  OpenEnds take_plain() {
    std::optional<std::string_view> text = cursor_.take()->text;
    for (; text; text = cursor_.take_in_passing(is_plain)) {
      hand_on();
      held_.text = text->substr(0, 81);
      for (char& c : std::span<char, 81>(held_.text)) c = c == '0' ? '.' : c;
      held_.boxes = Boxes();
      held_.line = cursor_.line_number();
      held_.solution_count.reset();
      held_.solution.clear();
      if (text->size() > 81) held_.solution = text->substr(82);
      is_holding_ = true;
    }
    return {};
  }

  std::optional<OpenEnds> take_item() {
    const Line& line = *cursor_.peek();
    if (is_solution_label(line.text)) awaits_solution_ = is_holding_ && held_.text.find('.') != std::string::npos;
    is_between_puzzles_ = is_between_puzzles_ && !awaits_solution_;
    if (is_title(line)) {
      boxes_.note_title(line);
      if (!awaits_solution_) return std::nullopt;
      cursor_.take();
      return OpenEnds();
    }
    cursor_.take();
    if (boxes_.take_size(line)) {
      is_between_puzzles_ = false;
    } else if (std::optional<Row> row = to_row(line)) {
      take_cells(std::move(*row), line);
    }
    return OpenEnds();
  }

  void take_cells(Row row, const Line& line) {
    const std::size_t width = row.symbols.size();
    if (allows(width)) {
      boxes_.note_row(line.text);
      add_run(take_run(std::move(row)));
    } else if (const auto size = size_as_puzzle(width); size && takes_lines_ && !row.is_only_separators) {
      add({&row, 1}, *size);
    } else if (!row.is_only_separators) {
      throw InputError(fmt::format("found {}, but {}", count_of(width, "cell"),
                                   given_
                                       ? fmt::format("at size {0} a row has {0} and a puzzle {1}", given_->size(),
                                                     given_->size() * given_->size())
                                       : fmt::format("a row has {}, and a puzzle the square of that", sizes_in_words)));
    }
  }

  /// The rows of one width, up to a title or a line of another width.
  std::vector<Row> take_run(Row first) {
    const std::size_t width = first.symbols.size();
    std::vector<Row> rows{std::move(first)};
    std::size_t filled = rows.front().is_only_separators ? 0 : 1;
    for (const Line* line = nullptr; (line = cursor_.peek()) != nullptr && !is_title(*line); cursor_.take()) {
      const bool may_end =
          size_as_puzzle(width) || rows.size() % width == 0 || filled % width == 0 || rows.back().is_only_separators;
      if (may_end && is_solution_label(line->text)) break;
      std::optional<Row> row = to_row(*line);
      if (row && row->symbols.size() == width) {
        boxes_.note_row(line->text);
        filled += row->is_only_separators ? 0U : 1U;
        rows.push_back(std::move(*row));
      } else if (row && !row->is_only_separators) {
        if (may_end) break;
        cursor_.fail(cursor_.take()->number, fmt::format("this row has {}, but the row above has {}",
                                                         count_of(row->symbols.size(), "cell"), width));
      } else if (line->text.find("--") != std::string::npos) {
        boxes_.note_rule(filled);
      }
    }
    return rows;
  }

  // Sixteen cells are a 4x4 puzzle, unless a value shows that they are a row of a 16x16.
  void add_run(std::vector<Row> rows) {
    drop_spare_fields(rows);
    const std::size_t width = rows.front().symbols.size();
    drop_spacing(rows, width);
    const auto is_large = [&](Symbol cell) {
      return cell > 4 && (cell < zero_symbol || (cell != zero_symbol && cell != x_symbol && rows.size() % width == 0));
    };
    const auto has_large_value = [&](const Row& row) { return std::ranges::any_of(row.symbols, is_large); };
    if (size_as_puzzle(width) && (takes_lines_ || !cursor_.is_chosen()) &&
        std::ranges::none_of(rows, has_large_value)) {
      if (!takes_lines_) throw InputError("these are 4x4 puzzles, one on each line");
      for (const Row& row : rows) add({&row, 1}, 4);
      boxes_.forget_drawing();
      return;
    }
    if (rows.size() % width != 0) {
      const Line* const next = cursor_.peek();
      cursor_.fail(rows.back().line,
                   fmt::format("the grid ends after {} of {} rows{}{}", rows.size() % width, width,
                               next == nullptr ? "" : ", at " + in_quotes(trim(next->text)),
                               size_as_puzzle(width) ? ", and a value above 4 rules out 4x4 puzzles" : ""));
    }
    for (std::span<const Row> left = rows; !left.empty(); left = left.subspan(width)) add(left.first(width), width);
    boxes_.forget_drawing();
  }

  /// Nine rows that each end with a separator have ten fields.
  void drop_spare_fields(std::vector<Row>& rows) const {
    const std::size_t width = rows.front().symbols.size();
    const std::size_t spare = std::ranges::min(rows, {}, &Row::spare_fields).spare_fields;
    const auto filled = static_cast<std::size_t>(std::ranges::count(rows, false, &Row::is_only_separators));
    if (rows.size() == width || filled == 0) return;
    for (const std::size_t size : std::views::reverse(sizes)) {
      if (size >= width || size + spare < width || !allows(size) || (rows.size() % size != 0 && filled % size != 0))
        continue;
      for (Row& row : rows) row.symbols.resize(size);
      return;
    }
  }

  /// A line such as `,,,,` or `----` is a row of empty cells only where the other rows leave cells blank too, and the
  /// count of rows needs it.
  void drop_spacing(std::vector<Row>& rows, std::size_t width) const {
    const bool leaves_blanks =
        std::ranges::any_of(rows, [](const Row& row) { return row.has_faint_blanks && !row.is_only_separators; });
    if (leaves_blanks && rows.size() % width == 0) return;
    const auto spacing = std::ranges::find_if(rows, &Row::is_only_separators);
    const auto filled = static_cast<std::size_t>(std::ranges::count(rows, false, &Row::is_only_separators));
    if (leaves_blanks && spacing != rows.end() && filled % width != 0 && !size_as_puzzle(width))
      cursor_.fail(spacing->line,
                   "can't tell whether this is a row of empty cells or only spacing; put a 0 in each empty row");
    std::erase_if(rows, [](const Row& row) { return row.is_only_separators; });
  }

  Grid to_grid(std::span<const Row> rows, std::size_t size) {
    std::vector<Symbol> cells;
    for (const Row& row : rows) cells.insert(cells.end(), row.symbols.begin(), row.symbols.end());
    if (const auto misfit = alphabets_.settle(cells, size))
      cursor_.fail(rows[misfit->cell / rows.front().symbols.size()].line, misfit->cause);
    Grid grid(boxes_.settle(size, rows.front().line));
    for (std::size_t cell = 0; cell < cells.size(); ++cell) grid[cell] = cells[cell];
    return grid;
  }

  void add(std::span<const Row> rows, std::size_t size) {
    const Row& first = rows.front();
    const Grid grid = to_grid(rows, size);
    ReadPuzzle puzzle{to_string(grid), grid.boxes(), first.line};
    is_between_puzzles_ = true;
    if (std::exchange(awaits_solution_, false)) {
      if (size != held_.boxes.size() || puzzle.text.find('.') != std::string::npos)
        cursor_.fail(first.line,
                     "by its label this is the solution of the puzzle above, but it is no full grid of that size");
      held_.solution = puzzle.text;
      return;
    }
    if (rows.size() == 1) {
      puzzle.solution_count = first.solution_count;
      if (!first.solution.empty())
        puzzle.solution =
            located(cursor_.place(first.line), [&] { return to_string(parse_grid(first.solution, grid.boxes())); });
    }
    hand_on();
    held_ = std::move(puzzle);
    is_holding_ = true;
  }

  void hand_on() {
    if (std::exchange(is_holding_, false)) sink_(std::move(held_));
  }

  Cursor& cursor_;
  const ItemSink<ReadPuzzle>& sink_;
  std::optional<Boxes> given_;
  Alphabets alphabets_;
  LineKinds kinds_{"0123456789._x" + alphabets_.own_symbols()};
  BoxShape boxes_;
  bool takes_lines_;
  ReadPuzzle held_;  // the last, since its solution may follow
  bool is_holding_ = false;
  bool awaits_solution_ = false;
  bool is_between_puzzles_ = true;  // and not after a size or a label
};

/// The files of Lloyd and Amos's `sudoku_acs`.
void read_by_order(Cursor& cursor, const Options& options, const ItemSink<ReadPuzzle>& sink) {
  const auto take_number = [&] {
    while (cursor.peek() != nullptr && is_blank_or_rule(without_comment(cursor.peek()->text))) cursor.take();
    const Line* const line = cursor.take();
    return line == nullptr ? 0 : to_integer(without_separators(without_comment(line->text))).value_or(0);
  };
  const std::int64_t order = take_number();
  const std::int64_t count = take_number();
  if (order < 2 || order > 5 || count < 1 || count > 99) {
    if (cursor.is_chosen()) throw InputError("expected the side of a box on one line, and a count on the next");
    return;
  }
  const std::size_t count_line = cursor.line_number();
  Options own = options;
  own.emplace("legend", "blank=-1");
  own.emplace("size", std::to_string(order * order));
  std::int64_t found = 0;
  const ItemSink<ReadPuzzle> counting = [&](ReadPuzzle&& puzzle) {
    ++found;
    sink(std::move(puzzle));
  };
  PuzzleParser(cursor, own, counting, /*takes_lines=*/false).read();
  if (found != count)
    cursor.fail(count_line, fmt::format("this promises {}, but the file has {}",
                                        count_of(static_cast<std::uint64_t>(count), "puzzle"), found));
}

/// A grid may have box rules, and a line with its size before it. A puzzle on a line is one word or numbers, and a word
/// may have its solution or its count of solutions beside it.
template <bool takes_lines>
void read_grids(Cursor& cursor, const Options& options, const ItemSink<ReadPuzzle>& sink) {
  PuzzleParser(cursor, options, sink, takes_lines).read();
}

const std::vector<Grammar<ReadPuzzle, Options>>& all_grammars() {
  static const std::vector<Grammar<ReadPuzzle, Options>> grammars{
      {{"order", "the side of a box, a count, and then grids with -1 for an empty cell"}, read_by_order},
      {{"grids", "a line for each row of a puzzle"}, read_grids<false>},
      {{"lines", "a puzzle on each line, and perhaps grids between them"}, read_grids<true>}};
  return grammars;
}

}  // namespace

std::vector<GrammarInfo> puzzle_grammars() { return infos_of(all_grammars()); }

std::optional<Boxes> given_boxes(const Options& options) {
  const std::optional<Boxes> boxes = parse_option(options, "boxes", parse_boxes);
  const std::optional<std::size_t> size = parse_option(options, "size", parse_size);
  if (boxes && size && boxes->size() != *size)
    throw OptionError(
        "boxes", fmt::format("a box of {} has {} cells, but the size is {}", to_string(*boxes), boxes->size(), *size));
  return boxes || !size ? boxes : usual_boxes(*size);
}

void read_puzzles(TextInput& input, const Options& options, const ItemSink<ReadPuzzle>& sink) {
  Lines lines = lines_to_read(input, options, parts_of);
  read_by_grammars(all_grammars(), options, lines, options, sink);
}

}  // namespace searchlab::sudoku
