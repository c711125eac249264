#include "solvers/tiles/reader.h"

#include <algorithm>
#include <bitset>
#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "solvers/text/text.h"
#include "solvers/text/titles.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/rows.h"

namespace searchlab::tiles {
namespace {

bool holds_each_tile_once(const Numbers& numbers) {
  if (numbers.size() < 4 || numbers.size() > most_cells) return false;
  std::bitset<most_cells> seen;
  for (const std::int64_t number : numbers) {
    if (number < std::ssize(numbers)) seen.set(static_cast<std::size_t>(number));
  }
  return seen.count() == numbers.size();
}

bool is_square(std::ptrdiff_t cells) { return cells == 4 || cells == 9 || cells == 16 || cells == 25; }

/// The shapes that a board of this many cells can have, the squarest first.
std::vector<Shape> shapes_with(std::ptrdiff_t cells) {
  std::vector<Shape> shapes;
  for (int rows = 5; rows >= 2 && cells <= most_cells; --rows) {
    if (cells % rows == 0 && cells / rows >= rows) shapes.push_back({rows, static_cast<int>(cells / rows)});
  }
  return shapes;
}

void drop_bare_labels(std::vector<Row>& rows, std::optional<Shape> shape) {
  const bool labeled = std::ranges::all_of(rows, [&](const Row& row) {
    const std::ptrdiff_t cells = std::ssize(row.after_first_word);
    return holds_each_tile_once(row.after_first_word) && (shape ? shape->cells() == cells : is_square(cells));
  });
  if (!labeled) return;
  for (Row& row : rows) row.numbers = std::move(row.after_first_word);
}

Numbers joined(std::span<const Row> rows) {
  Numbers numbers;
  for (const Row& row : rows) numbers.insert(numbers.end(), row.numbers.begin(), row.numbers.end());
  return numbers;
}

/// The first rows, as long as they have one width and could belong to one board.
std::span<const Row> run_of_one_width(std::span<const Row> rows) {
  const std::size_t width = rows.front().numbers.size();
  std::size_t count = 1;
  const auto goes_on = [&](const Row& row) {
    return row.numbers.size() == width && row.title_line == 0 && !row.begins_goal;
  };
  while (count < rows.size() && goes_on(rows[count]) && (count + 1) * width <= most_cells) ++count;
  return rows.first(width == 1 ? 1 : count);
}

Shape shape_of(std::span<const Row> rows, std::optional<Shape> wanted) {
  const Shape drawn{static_cast<int>(rows.size()), static_cast<int>(rows.front().numbers.size())};
  if (wanted && (drawn == *wanted || drawn == Shape{1, wanted->cells()})) return *wanted;
  if (wanted) {
    throw InputError(fmt::format("this board has {} of {}, but the size is {}", count_of(rows.size(), "row"),
                                 drawn.columns, to_string(*wanted)));
  }
  if (drawn.rows > 1) return drawn;
  const std::vector<Shape> shapes = shapes_with(drawn.columns);
  if (shapes.empty()) throw InputError(fmt::format("{} numbers don't fill a rectangle", drawn.columns));
  const auto [few, many] = shapes.front();
  if (few == many) return shapes.front();
  throw InputError(fmt::format("{0} numbers fit several shapes: give the size, as in --size {1}x{2} or --size {2}x{1}",
                               drawn.columns, few, many));
}

/// Throws InputError if one of the row's tiles can't be on the board, or has been seen.
void mark_tiles(const Row& row, std::size_t cells, std::bitset<most_cells>& seen) {
  for (const std::int64_t number : row.numbers) {
    const auto tile = static_cast<std::size_t>(number);
    if (tile >= cells) {
      throw InputError(
          fmt::format("there is no tile {} on a board of {} cells{}", tile, cells,
                      tile == cells ? fmt::format("; if it is the blank, give --legend blank={}", tile) : ""));
    }
    if (seen.test(tile)) throw InputError(fmt::format("tile {} appears twice", tile));
    seen.set(tile);
  }
}

/// Explains why no board starts at the first of `rows`, going by the board that was most likely meant.
[[noreturn]] void refuse(std::span<const Row> rows, std::optional<Shape> shape, const TextInput& input) {
  const std::size_t width = rows.front().numbers.size();
  const std::size_t grid_rows = shape ? static_cast<std::size_t>(shape->rows) : width;
  const bool is_grid = width > 1 && (shape ? std::cmp_equal(shape->columns, width) : width <= 5);
  const auto meant = rows.first(is_grid ? std::min(grid_rows, rows.size()) : 1);
  const std::size_t cells = is_grid ? grid_rows * width : width;

  if (!is_grid && !(shape ? std::cmp_equal(shape->cells(), width) : is_square(std::ssize(rows.front().numbers)))) {
    const std::string needed = shape ? fmt::format("a {} board has {}", to_string(*shape), shape->cells())
                                     : "a square board has 4, 9, 16 or 25";
    throw InputError(input.place(rows.front().line),
                     fmt::format("found {}, but {}, counting the blank", count_of(width, "number"), needed));
  }
  std::bitset<most_cells> seen;
  for (const Row& row : meant) {
    const Place place = input.place(row.line);
    if (row.title_line > 0 && &row != meant.data())
      throw InputError(input.place(row.title_line), among_rows(row.title));
    if (row.numbers.size() != width) {
      throw InputError(place, fmt::format("this row has {}, but the row above has {}; the blank is 0 or _",
                                          count_of(row.numbers.size(), "number"), width));
    }
    located(place, [&] { mark_tiles(row, cells, seen); });
  }
  throw InputError(input.place(meant.back().line),
                   fmt::format("the board ends after {} of {}", meant.size(), count_of(grid_rows, "row")));
}

/// `3` or `3 4`, or the `8` of the 8-puzzle.
std::optional<Shape> to_stated_shape(const Row& row) {
  const Numbers& numbers = row.numbers;
  if (numbers == Numbers{8}) return Shape{3, 3};
  if (numbers == Numbers{1, 5} && row.after_first_word.empty()) return Shape{4, 4};
  if (numbers.size() > 2 || std::ranges::min(numbers) < 2 || std::ranges::max(numbers) > most_cells ||
      numbers.front() * numbers.back() > most_cells)
    return std::nullopt;
  return Shape{static_cast<int>(numbers.front()), static_cast<int>(numbers.back())};
}

/// The longest run at the front that is a board, which may be none.
std::span<const Row> first_board(std::span<const Row> rows) {
  std::span<const Row> run = run_of_one_width(rows);
  while (!run.empty() && !holds_each_tile_once(joined(run))) run = run.first(run.size() - 1);
  return run;
}

std::vector<ReadBoard> to_boards(std::span<const Row> left, std::optional<Shape> given, const TextInput& input) {
  std::vector<ReadBoard> boards;
  for (std::optional<Shape> shape = given; !left.empty();) {
    bool is_goal = left.front().begins_goal;
    // A row of two numbers that is followed by another begins a board, unless that one does by itself.
    if (const auto stated = to_stated_shape(left.front());
        stated && left.size() > 1 && first_board(left).empty() &&
        (left[1].numbers.size() != 2 || !first_board(left.subspan(1)).empty())) {
      if (given && stated != given) {
        throw InputError(input.place(left.front().line), fmt::format("this line gives the size {}, but --size is {}",
                                                                     to_string(*stated), to_string(*given)));
      }
      shape = stated;
      left = left.subspan(1);
      is_goal = is_goal || left.front().begins_goal;
    }
    const std::span<const Row> run = first_board(left);
    if (run.empty()) refuse(left, shape, input);

    const std::size_t line = run.front().line;
    const Numbers numbers = joined(run);
    Board board(static_cast<int>(numbers.size()));
    std::ranges::transform(numbers, board.tiles().begin(), [](std::int64_t tile) { return static_cast<Tile>(tile); });
    boards.push_back({board, located(input.place(line), [&] { return shape_of(run, shape); }), line, is_goal});
    left = left.subspan(run.size());
  }
  return boards;
}

/// A goal is that of the boards before it, or if the file begins with one, of those after it.
void hand_out_goals(std::vector<ReadBoard>& boards, const TextInput& input) {
  if (std::ranges::none_of(boards, &ReadBoard::is_goal)) return;
  const bool come_first = boards.front().is_goal;
  if (!come_first) std::ranges::reverse(boards);
  const ReadBoard* goal = nullptr;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    ReadBoard& read = boards[i];
    const Place place = input.place(read.line);
    if (read.is_goal) {
      if (i + 1 == boards.size() || boards[i + 1].is_goal) throw InputError(place, "this goal has no board to go with");
      goal = &read;
      continue;
    }
    if (goal == nullptr) throw InputError(place, "this board has no goal after it, as the others have");
    if (goal->shape != read.shape)
      throw InputError(
          place, fmt::format("this board is {}, but its goal is {}", to_string(read.shape), to_string(goal->shape)));
    read.goal = goal->board;
  }
  std::erase_if(boards, [](const ReadBoard& read) { return read.is_goal; });
  if (!come_first) std::ranges::reverse(boards);
}

bool looks_like_a_pair(std::span<const ReadBoard> boards) {
  return boards.size() == 2 && !boards[0].goal && boards[0].shape == boards[1].shape &&
         std::ranges::count(named_goals(boards[1].shape), boards[1].board, &NamedGoal::board) > 0;
}

}  // namespace

std::vector<ReadBoard> read_boards(TextInput& input, const Options& options) {
  const std::optional<Shape> shape = parse_option(options, "size", parse_shape);
  std::vector<Row> rows = read_rows(input, options);
  drop_bare_labels(rows, shape);
  std::vector<ReadBoard> boards = to_boards(rows, shape, input);
  if (parse_option(options, "pairs", parse_bool).value_or(false) && std::ranges::none_of(boards, &ReadBoard::is_goal)) {
    if (boards.size() % 2 == 1)
      throw InputError(input.place(boards.back().line), "with --pairs, this board needs its goal after it");
    for (std::size_t i = 1; i < boards.size(); i += 2) boards[i].is_goal = true;
  }
  hand_out_goals(boards, input);
  if (looks_like_a_pair(boards))
    input.remark(boards[1].line, "if this board is the goal of the one before, give --pairs");
  return boards;
}

}  // namespace searchlab::tiles
