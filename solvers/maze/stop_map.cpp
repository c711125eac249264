#include "solvers/maze/stop_map.h"

namespace searchlab::maze {

StopMap::StopMap(const Grid& grid, Direction direction)
    : per_row_(steps[direction].row == 0 ? grid.width() : 1),
      per_column_(steps[direction].row == 0 ? 1 : grid.height()),
      origin_(per_row_ + per_column_),
      bytes_((grid.cell_count() / 8) + (2 * sizeof(std::uint64_t))) {
  if (steps[direction].row + steps[direction].column < 0) {  // north and west run backward
    per_row_ = -per_row_;
    per_column_ = -per_column_;
    origin_ = static_cast<std::uint32_t>(grid.cell_count()) - 1 - origin_;
  }
  const Direction back = turned_right(turned_right(direction));
  for (Point at{-1, -1}; at.row + 1 < static_cast<int>(grid.height()); ++at.row) {
    for (at.column = -1; at.column + 1 < static_cast<int>(grid.width()); ++at.column) {
      const Cell cell = grid.cell(at);
      const bool stops = !grid.allows(cell, back) || is_forced(grid, cell, direction, turned_left(direction)) ||
                         is_forced(grid, cell, direction, turned_right(direction));
      bytes_[bit(at) / 8] |= static_cast<std::uint8_t>(static_cast<unsigned>(stops) << (bit(at) % 8));
    }
  }
}

}  // namespace searchlab::maze
