#include "solvers/tiles/grammars.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "solvers/text/text.h"
#include "solvers/tiles/rows.h"

namespace searchlab::tiles {
namespace {

struct Row {
  Numbers numbers;
  std::size_t line = 0;
  std::size_t end = 0;  // the cursor's position after it
};

int side_of_square(std::size_t cells) {
  const auto side = static_cast<int>(std::lround(std::sqrt(cells)));
  return std::cmp_equal(side * side, cells) && side >= 2 && side <= longest_side ? side : 0;
}

bool are_two_boards(std::span<const std::int64_t> numbers) {
  const std::size_t half = numbers.size() / 2;
  return half >= 4 && holds_each_tile_once(numbers.first(half)) && holds_each_tile_once(numbers.subspan(half));
}

/// Why some numbers on one line are no board of any shape that we know.
std::string why_no_shape(const Numbers& numbers) {
  const auto cells = std::ssize(numbers);
  for (auto rows = static_cast<std::ptrdiff_t>(std::sqrt(cells)); rows >= 2 && holds_each_tile_once(numbers); --rows) {
    if (cells % rows == 0 && cells / rows <= longest_side)
      return fmt::format("{0} numbers fit several shapes: give the size, as in --size {1}x{2} or --size {2}x{1}", cells,
                         rows, cells / rows);
  }
  return fmt::format("found {}, but a square board has 4, 9, 16, 25 and so on, counting the blank",
                     count_of(numbers.size(), "number"));
}

/// Throws InputError if one of the tiles can't be on the board, or has been seen.
void mark_tiles(const Numbers& numbers, int cells, std::set<std::int64_t>& seen) {
  for (const std::int64_t tile : numbers) {
    if (tile >= cells) {
      const bool may_be_blank = tile == cells && !seen.contains(blank) && std::ranges::count(numbers, blank) == 0;
      throw InputError(
          fmt::format("there is no tile {} on a board of {} cells{}", tile, cells,
                      may_be_blank ? fmt::format("; if it is the blank, give --legend blank={}", tile) : ""));
    }
    if (!seen.insert(tile).second) throw InputError(fmt::format("tile {} appears twice", tile));
  }
}

/// The parts of the three grammars. Each `take_` function takes nothing where its part doesn't come next.
class BoardParser {
 public:
  using TakeBoard = OpenEnds (BoardParser::*)();

  BoardParser(Cursor& cursor, const Options& options, const ItemSink<ReadBoard>& sink)
      : cursor_(cursor),
        sink_(sink),
        rows_(options),
        given_(parse_option(options, "size", parse_shape)),
        has_pairs_(parse_option(options, "pairs", parse_bool).value_or(false)),
        has_goal_option_(options.contains("goal")) {}

  void read(TakeBoard take_board) {
    read_items(cursor_, rows_.kinds(), [&]() -> std::optional<OpenEnds> {
      const Line& line = *cursor_.peek();
      if (has_goal_label(line.text)) goal_label_ = line.number;
      if (words_ahead().empty()) return take_label();
      return take_size() ? OpenEnds() : (this->*take_board)();
    });
    if (goal_label_ != 0) cursor_.fail(goal_label_, "no board follows this label");
  }

  /// `17 1 0 3 4 2 5 6 7 8`
  OpenEnds take_numbered() {
    const std::vector<std::string_view> words = words_ahead();
    const std::size_t line = cursor_.take()->number;
    if (words.size() < 2 || !is_digits(words[0]) || are_two_boards(rows_.to_numbers(words)))
      throw InputError("expected a number, and then a board");
    add_line(rows_.to_numbers(std::span(words).subspan(1)), line);
    return {.above = true, .below = true};
  }

  /// A grid is the longest run of rows of one width that holds each tile once.
  OpenEnds take_grid() {
    const std::vector<Row> rows = take_rows(EmptyField::is_spacing);
    if (const std::optional<OpenEnds> ends = add_grid(rows)) return *ends;
    if (const std::optional<OpenEnds> ends = retake_with_empty_field(rows)) return *ends;
    if (cursor_.is_chosen() || !is_meant_as_line(rows)) refuse_grid(rows);
    cursor_.go_back_to(rows.front().end);
    cursor_.fail(rows.front().line, "this line is no row of a grid");
  }

  /// `1 0 3 4 2 5 6 7 8`, `103425678` or `Board 3: [1,0,3,4,2,5,6,7,8]`. It is a square, unless the size is given.
  OpenEnds take_line_or_grid() {
    const std::vector<Row> rows = take_rows(EmptyField::is_spacing);
    if (const std::optional<OpenEnds> ends = add_grid(rows)) return *ends;
    if (const std::optional<OpenEnds> ends = retake_with_empty_field(rows)) return *ends;
    if (!is_meant_as_line(rows)) refuse_grid(rows);
    const Row& first = rows.front();
    cursor_.go_back_to(first.end);
    located(cursor_.place(first.line), [&] { add_line(first.numbers, first.line); });
    return {.above = true, .below = true};
  }

 private:
  [[nodiscard]] std::vector<std::string_view> words_ahead(std::size_t ahead = 0,
                                                          EmptyField empty = EmptyField::is_spacing) const {
    const Line* const line = cursor_.peek(ahead);
    return line != nullptr ? rows_.words_of(line->text, empty) : std::vector<std::string_view>();
  }

  /// For a line without tiles: a goal's label, or a number such as `1.` that has nothing after it.
  std::optional<OpenEnds> take_label() {
    const Line& line = *cursor_.peek();
    const LineKind kind = rows_.kinds().of(line.text);
    if (goal_label_ == line.number || kind == LineKind::row) {
      cursor_.take();
      return OpenEnds();
    }
    const std::vector<std::string> words = words_in(line.text);
    if (kind == LineKind::text && !has_goal_option_ && !words.empty() && is_among(words[0], "goal target"))
      cursor_.fail(cursor_.take()->number,
                   "this seems to name a goal; put its board under the label Goal:, or give it with --goal");
    return std::nullopt;
  }

  /// Two numbers are a size only if no grid begins with them. The 8 of the 8-puzzle is one too.
  bool take_size() {
    const std::vector<std::string_view> words = words_ahead();
    std::optional<Shape> stated = to_stated_shape(words);
    if (!stated) return false;
    std::size_t next = 1;
    while (cursor_.peek(next) != nullptr && words_ahead(next).empty()) ++next;
    const std::vector<std::string_view> row = words_ahead(next);
    const std::size_t width = row.size() == 1 ? row[0].size() : row.size();
    if (row.empty() || (width == 2 && (words.size() == 2 || words[0].size() == 2) && begins_grid())) return false;
    if (const int side = side_of_square(static_cast<std::size_t>(stated->rows) + 1);
        words.size() == 1 && is_digits(words[0]) && side > 2 && std::cmp_not_equal(width, stated->columns) &&
        std::cmp_not_equal(width, stated->cells()))
      stated = {side, side};
    cursor_.take();
    if (given_ && stated != given_)
      throw InputError(
          fmt::format("this line gives the size {}, but --size is {}", to_string(*stated), to_string(*given_)));
    shape_ = stated;
    return true;
  }

  bool begins_grid() {
    const std::size_t start = cursor_.position();
    const std::vector<Row> rows = take_rows(EmptyField::is_spacing);
    cursor_.go_back_to(start);
    return rows_of_grid(rows) > 0;
  }

  /// For rows that are no grid: they may be one whose blank is an empty field.
  std::optional<OpenEnds> retake_with_empty_field(std::span<const Row> rows) {
    if (std::ranges::count(rows.front().numbers, blank) > 0) return std::nullopt;
    cursor_.go_back_to(rows.front().end - 1);
    const std::optional<OpenEnds> ends = add_grid(take_rows(EmptyField::is_blank));
    if (!ends) cursor_.go_back_to(rows.back().end);
    return ends;
  }

  /// The rows that may be one board, and the first that can't belong to it.
  std::vector<Row> take_rows(EmptyField empty) {
    std::vector<Row> rows;
    std::vector<bool> seen(std::size_t{longest_side} * longest_side);
    for (std::size_t gaps = 0; rows.size() <= longest_side; gaps = rows_.kinds().gaps_ahead(cursor_)) {
      const std::vector<std::string_view> words = words_ahead(gaps, empty);
      if (words.empty() || (!rows.empty() && has_goal_label(cursor_.peek(gaps)->text))) break;
      cursor_.skip(gaps + 1);
      const Row& row = rows.emplace_back(Row{rows_.to_numbers(words), cursor_.line_number(), cursor_.position()});
      const auto is_new = [&](std::int64_t tile) {
        if (tile >= std::ssize(seen) || seen.begin()[tile]) return false;
        seen.begin()[tile] = true;
        return true;
      };
      if (row.numbers.size() != rows.front().numbers.size() || !std::ranges::all_of(row.numbers, is_new)) break;
    }
    return rows;
  }

  /// For the first of some rows that are no grid.
  [[nodiscard]] bool is_meant_as_line(std::span<const Row> rows) const {
    const Numbers& first = rows.front().numbers;
    if (shape_) return std::ssize(first) != shape_->columns;
    if (holds_each_tile_once(first) || first.size() == 1 || are_two_boards(first)) return true;
    return first.size() > 5 && (rows.size() == 1 || std::ranges::max(first) <= std::ssize(first));
  }

  /// Of the longest run at the front that is a board, or 0.
  static std::size_t rows_of_grid(std::span<const Row> rows) {
    const std::size_t width = rows.front().numbers.size();
    Numbers numbers;
    std::size_t found = 0;
    for (std::size_t count = 1; count <= std::min<std::size_t>(rows.size(), longest_side); ++count) {
      const Numbers& row = rows[count - 1].numbers;
      if (row.size() != width || width < 2 || width > longest_side) break;
      numbers.insert(numbers.end(), row.begin(), row.end());
      if (count > 1 && holds_each_tile_once(numbers)) found = count;
    }
    return found;
  }

  std::optional<OpenEnds> add_grid(std::span<const Row> rows) {
    rows = rows.first(rows_of_grid(rows));
    if (rows.empty()) return std::nullopt;
    cursor_.go_back_to(rows.back().end);
    const Shape drawn{static_cast<int>(rows.size()), static_cast<int>(rows.front().numbers.size())};
    if (shape_ && drawn != *shape_)
      cursor_.fail(rows.front().line, fmt::format("this board has {} of {}, but the size is {}",
                                                  count_of(rows.size(), "row"), drawn.columns, to_string(*shape_)));
    Numbers numbers;
    for (const Row& row : rows) numbers.insert(numbers.end(), row.numbers.begin(), row.numbers.end());
    add(numbers, drawn, rows.front().line);
    const bool may_lack_row = !shape_ && drawn.rows != drawn.columns;
    return OpenEnds{.above = may_lack_row, .below = may_lack_row};
  }

  /// It goes by the board that was most likely meant.
  [[noreturn]] void refuse_grid(std::span<const Row> rows) const {
    const auto width = static_cast<int>(rows.front().numbers.size());
    const int height = shape_ ? shape_->rows : width;
    std::set<std::int64_t> seen;
    for (const Row& row : rows.first(std::min(rows.size(), static_cast<std::size_t>(height)))) {
      if (std::ssize(row.numbers) != width)
        cursor_.fail(row.line, fmt::format("this row has {}, but the row above has {}; the blank is 0 or _",
                                           count_of(row.numbers.size(), "number"), width));
      located(cursor_.place(row.line), [&] { mark_tiles(row.numbers, height * width, seen); });
    }
    const std::size_t gaps = rows_.kinds().gaps_ahead(cursor_);
    if (const Line* const next = cursor_.peek(gaps); next != nullptr && !words_ahead(gaps + 1).empty())
      cursor_.fail(next->number, rows_.kinds().among_rows(next->text));
    cursor_.fail(rows.back().line, fmt::format("the board ends after {} of {} rows", rows.size(), height));
  }

  void add_line(const Numbers& numbers, std::size_t line) {
    const std::size_t half = numbers.size() / 2;
    const bool is_pair = has_pairs_ && numbers.size() == 2 * half &&
                         (shape_ ? std::cmp_equal(shape_->cells(), half) : side_of_square(half) > 0);
    const std::size_t cells = is_pair ? half : numbers.size();
    if (!has_pairs_ && are_two_boards(numbers))
      cursor_.fail(line, "this line has two boards; if the second is the goal of the first, give --pairs");
    if (!shape_ && side_of_square(cells) == 0) throw InputError(why_no_shape(numbers));
    const Shape shape = shape_.value_or(Shape{side_of_square(cells), side_of_square(cells)});
    if (std::cmp_not_equal(shape.cells(), cells))
      throw InputError(fmt::format("found {}, but the size is {}", count_of(cells, "number"), to_string(shape)));
    for (auto first = numbers.begin(); first != numbers.end(); first += shape.cells()) {
      const Numbers board(first, first + shape.cells());
      if (std::set<std::int64_t> seen; !holds_each_tile_once(board)) mark_tiles(board, shape.cells(), seen);
      if (first != numbers.begin()) goal_label_ = line;
      add(board, shape, line);
    }
  }

  void add(const Numbers& numbers, Shape shape, std::size_t line) {
    sink_({{numbers.begin(), numbers.end()}, shape, line, std::exchange(goal_label_, 0) != 0});
  }

  Cursor& cursor_;
  const ItemSink<ReadBoard>& sink_;
  RowReader rows_;
  std::optional<Shape> given_;
  std::optional<Shape> shape_ = given_;  // or the last that a line has stated
  bool has_pairs_;
  bool has_goal_option_;
  std::size_t goal_label_ = 0;  // its line, until its board has come
};

template <BoardParser::TakeBoard take_board>
void read_by(Cursor& cursor, const Options& options, const ItemSink<ReadBoard>& sink) {
  BoardParser(cursor, options, sink).read(take_board);
}

void read_column(Cursor& cursor, const Options& options, const ItemSink<ReadBoard>& sink) {
  const RowReader rows(options);
  const std::optional<Shape> given = parse_option(options, "size", parse_shape);
  ReadBoard board;
  Numbers numbers;
  while (const Line* const line = cursor.take()) {
    const std::vector<std::string_view> words = rows.words_of(line->text, EmptyField::is_spacing);
    const LineKind kind = rows.kinds().of(line->text);
    if (kind == LineKind::gap) continue;
    if (kind == LineKind::text && numbers.empty() && words.empty() && !has_goal_label(line->text)) {
      cursor.skip_title(*line);
      continue;
    }
    if (words.size() != 1 || words[0].size() > 2) return;
    if (numbers.empty()) board.line = line->number;
    numbers.push_back(is_digits(words[0]) ? to_integer(words[0]).value_or(0) : rows.to_numbers(words).front());
  }
  board.shape = given.value_or(Shape{side_of_square(numbers.size()), side_of_square(numbers.size())});
  if (numbers.empty() || board.shape.cells() != std::ssize(numbers) || !holds_each_tile_once(numbers)) return;
  board.tiles.assign(numbers.begin(), numbers.end());
  sink(std::move(board));
}

}  // namespace

const std::vector<Grammar<ReadBoard, Options>>& board_grammars() {
  static const std::vector<Grammar<ReadBoard, Options>> grammars{
      {{"column", "one board, with a line for each tile"}, read_column},
      {{"numbered", "a number and then a board on each line"}, read_by<&BoardParser::take_numbered>},
      {{"grids", "a line for each row of a board"}, read_by<&BoardParser::take_grid>},
      {{"lines", "a board on each line, and perhaps grids between them"}, read_by<&BoardParser::take_line_or_grid>}};
  return grammars;
}

}  // namespace searchlab::tiles
