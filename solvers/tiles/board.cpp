#include "solvers/tiles/board.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cstdlib>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::tiles {

int Shape::distance(int from, int to) const {
  return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
}

Shape parse_shape(std::string_view text) {
  const auto [rows, columns] = to_sides(text).value_or(std::array<std::int64_t, 2>{});
  if (rows >= 2 && columns >= 2 && rows <= most_cells / columns)
    return {static_cast<int>(rows), static_cast<int>(columns)};
  throw InputError(fmt::format("{} is not a size from 2x2 to {} cells, such as 3x4", in_quotes(text), most_cells));
}

std::string to_string(Shape shape) { return fmt::format("{}x{}", shape.rows, shape.columns); }

Cell Board::cell_of(Tile tile) const { return static_cast<Cell>(std::ranges::find(tiles_, tile) - tiles_.begin()); }

std::string to_string(const Board& board) {
  std::string line;
  for (int cell = 0; cell < board.cells(); ++cell) {
    if (cell > 0) line += ' ';
    line += std::to_string(board[cell]);
  }
  return line;
}

Board parse_board(std::string_view line, Shape shape) {
  Board board(shape.cells());
  std::bitset<most_cells> seen;
  std::string_view rest = line;
  for (Tile& tile : board.tiles()) {
    rest = trim(rest);
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), tile);
    if (error != std::errc{} || tile >= shape.cells()) break;
    seen.set(tile);
    rest = {end, rest.end()};
  }
  if (seen.count() != board.tiles().size() || !rest.empty()) {
    throw InputError(fmt::format("{} is not a {} board", in_quotes(line), to_string(shape)));
  }
  return board;
}

std::string draw(const Board& board, Shape shape) {
  const int width = shape.cells() > 10 ? 2 : 1;
  std::string lines;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    lines += fmt::format("{:>{}}", board[cell] == blank ? "_" : std::to_string(board[cell]), width);
    lines += shape.column(cell) == shape.columns - 1 ? '\n' : ' ';
  }
  return lines;
}

}  // namespace searchlab::tiles
