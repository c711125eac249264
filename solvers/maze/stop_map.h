// For one straight direction, a bit for each cell where a jump has to stop. The bits are laid out along that
// direction, so a jump looks at 56 cells at a time.
//
// A jump stops at a wall, and where a wall beside it has just ended, since a shortest path may turn there:
//
//       x x . . .
//     → . . * . x        it stops at *, and after that at the wall
//       . . . . .
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "solvers/maze/grid.h"

namespace searchlab::maze {

class StopMap {
 public:
  StopMap(const Grid& grid, Direction direction);

  /// A point's bit. A step in the map's direction adds 1 to it.
  [[nodiscard]] std::uint32_t bit(Point point) const { return origin_ + offset(point); }

  /// What any step adds to a bit, modulo 2^32.
  [[nodiscard]] std::uint32_t offset(Point step) const {
    return (static_cast<std::uint32_t>(step.row) * per_row_) + (static_cast<std::uint32_t>(step.column) * per_column_);
  }

  /// The steps from `bit` to the next stop. The border makes sure that there is one.
  [[nodiscard]] std::uint32_t distance_to_stop(std::uint32_t bit) const {
    for (std::uint32_t next = bit + 1;; next += 56) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes_[next / 8], sizeof word);
      word >>= next % 8;
      if (word != 0) return next - bit + static_cast<std::uint32_t>(std::countr_zero(word));
    }
  }

 private:
  static_assert(std::endian::native == std::endian::little);

  std::uint32_t per_row_;
  std::uint32_t per_column_;
  std::uint32_t origin_;
  std::vector<std::uint8_t> bytes_;
};

/// Whether a path that has come straight into `cell` may have to turn to the `side`: it couldn't have done so earlier.
inline bool is_forced(const Grid& grid, Cell cell, Direction direction, Direction side) {
  return grid.allows(cell, side) && !grid.allows(cell - grid.offset(direction), side);
}

}  // namespace searchlab::maze
