#include "solvers/tiles/board.h"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/core/json_line.h"
#include "solvers/system/error.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::tiles {

int Shape::distance(int from, int to) const {
  return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
}

Shape parse_shape(std::string_view text) {
  const auto [rows, columns] = to_sides(text).value_or(std::array<std::int64_t, 2>{});
  if (rows >= 2 && columns >= 2 && rows <= longest_side && columns <= longest_side)
    return {static_cast<int>(rows), static_cast<int>(columns)};
  throw InputError(fmt::format("{0} is not a size from 2x2 to {1}x{1}, such as 3x4", in_quotes(text), longest_side));
}

std::string to_string(Shape shape) { return fmt::format("{}x{}", shape.rows, shape.columns); }

int cell_of(const Tiles& tiles, int tile) { return static_cast<int>(std::ranges::find(tiles, tile) - tiles.begin()); }

Board::Board(const Tiles& tiles) : cells_(static_cast<int>(tiles.size())) {
  std::ranges::transform(tiles, tiles_.begin(), [](std::uint16_t tile) { return static_cast<Tile>(tile); });
}

Cell Board::cell_of(Tile tile) const { return static_cast<Cell>(std::ranges::find(tiles_, tile) - tiles_.begin()); }

std::string to_string(const Tiles& tiles) { return fmt::format("{}", fmt::join(tiles, " ")); }

Tiles parse_tiles(std::string_view line, Shape shape) {
  Tiles tiles(static_cast<std::size_t>(shape.cells()));
  std::bitset<std::size_t{longest_side} * longest_side> seen;
  std::string_view rest = line;
  for (std::uint16_t& tile : tiles) {
    rest = trim(rest);
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), tile);
    if (error != std::errc{} || tile >= shape.cells()) break;
    seen.set(tile);
    rest = {end, rest.end()};
  }
  if (seen.count() != tiles.size() || !rest.empty()) {
    throw InputError(fmt::format("{} is not a {} board", in_quotes(line), to_string(shape)));
  }
  return tiles;
}

std::string to_json(const Tiles& tiles, Shape shape) {
  return json_rows(shape.rows, shape.columns,
                   [&](int row, int column) { return tiles.begin()[(row * shape.columns) + column]; });
}

std::string draw(const Tiles& tiles, Shape shape) {
  const std::size_t width = std::to_string(shape.cells() - 1).size();
  std::string lines;
  for (int cell = 0; const std::uint16_t tile : tiles) {
    lines += fmt::format("{:>{}}", tile == blank ? "_" : std::to_string(tile), width);
    lines += shape.column(cell++) == shape.columns - 1 ? '\n' : ' ';
  }
  return lines;
}

}  // namespace searchlab::tiles
