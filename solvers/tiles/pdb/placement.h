// How the places of a pattern's tiles become an index into its table.
//
// A placement is the set of cells that the tiles cover, and their order when those cells are read like text:
//
//     . b .
//     a . .    has the cells 0b010'001'010, and the order b a c
//     . c .
//
// A sideways move keeps the order. An upward or downward one changes it only by the tiles that it passes in reading.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solvers/tiles/board.h"

namespace searchlab::tiles {

using CellSet = std::uint32_t;

constexpr CellSet only(int cell) { return CellSet{1} << static_cast<unsigned>(cell); }

/// The most tiles whose orders can be counted in 32 bits.
inline constexpr int largest_pattern = 12;

constexpr std::uint32_t factorial(int n) { return n <= 1 ? 1 : static_cast<std::uint32_t>(n) * factorial(n - 1); }

/// An order's number is a sum over the pairs of tiles: t! for each tile t that stands after one of a lower number.
/// This is how it changes when `tile` goes from before `other` to after it. Tiles count from 0 within their pattern.
constexpr std::int32_t order_change(int tile, int other) {
  return tile > other ? static_cast<std::int32_t>(factorial(tile)) : -static_cast<std::int32_t>(factorial(other));
}

/// The number of the order of these tiles, from 0 to n! - 1.
std::uint32_t order_number(std::span<const Tile> tiles);

/// Calls `use` with each order of the tiles from 0 to `size` - 1.
void for_each_order(int size, const std::function<void(std::span<const Tile>)>& use);

/// Numbers the sets of `size` cells from 0, as their bits rise (the combinatorial number system).
class SetNumbers {
 public:
  SetNumbers(int cells, int size);

  [[nodiscard]] std::uint32_t of(CellSet set) const { return low_[set % low_sets] + high_[set / low_sets]; }

 private:
  static constexpr int low_cells = 12;
  static constexpr CellSet low_sets = only(low_cells);

  std::vector<std::uint32_t> low_;
  std::vector<std::uint32_t> high_;
};

struct Pattern {
  Shape shape;
  CellSet homes = 0;  // its tiles count from 0 in this order
  Cell blank_home = 0;

  [[nodiscard]] int size() const { return std::popcount(homes); }

  /// As reals, since a pattern that is asked for may be far beyond any machine.
  [[nodiscard]] double sets() const;
  [[nodiscard]] double orders() const;
};

}  // namespace searchlab::tiles
