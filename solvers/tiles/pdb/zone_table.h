// A pattern database that knows which region the blank is in, with one bit for each state (Clausecker and Reinefeld,
// "Zero-Aware Pattern Databases with 1-Bit Compression for Sliding Tile Puzzles", 2019).
//
// A move of one of the pattern's tiles changes the distance by exactly 1. The two distances that it can lead to differ
// in their bit of value 2, so that bit is all that is stored. A distance itself is found by walking down to the goal.
//
// The zones of an order lie side by side, since most moves keep the order and so stay near in memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solvers/system/cached_table.h"
#include "solvers/tiles/pdb/placement.h"
#include "solvers/tiles/pdb/zones.h"

namespace searchlab::tiles {

/// Its orders can be counted in 16 bits.
inline constexpr int largest_zoned_pattern = 8;

std::shared_ptr<CachedTable> zone_table(const Pattern& pattern, const std::shared_ptr<const Zones>& zones);

inline unsigned bit_at(const std::uint8_t* table, std::size_t place) { return (table[place / 8] >> (place % 8)) & 1U; }

struct ZoneState {
  CellSet cells;
  std::uint16_t order;
  std::uint8_t distance;
};

/// What any tile's move from one cell to the next does to a placement.
struct ZoneSlide {
  CellSet cells = 0;    // those two
  CellSet between = 0;  // the cells that the tile passes in reading order, from `first_passed` on
  std::uint8_t first_passed = 0;
  Cell from = 0;  // where the blank is then
  bool goes_forward = false;

  ZoneSlide() = default;
  ZoneSlide(Cell source, Cell target);
};

/// Finds the bit of a state, in the table of any pattern of one size. It is small, so that it stays in the CPU's cache.
class ZoneIndex {
 public:
  ZoneIndex(const Pattern& pattern, std::shared_ptr<const Zones> zones);

  /// Moves the pattern's tile of this number. Returns the place of the new state's bit.
  [[gnu::always_inline]] std::size_t slide(ZoneState& state, std::size_t tile, const ZoneSlide& slide) const {
    state.cells ^= slide.cells;
    const Passing& passing = passings_[(state.cells >> slide.first_passed) & slide.between];
    state.order = reordered_[passing[(2 * tile) + (slide.goes_forward ? 1 : 0)] + state.order];
    const Set& set = sets_[numbers_.of(state.cells)];
    return (state.order * order_bits_) + set.first_zone + regions_[set.regions + slide.from];
  }

  /// Whether a state, whose `distance` is still that of the one before it, is farther from the goal than that.
  static bool has_risen(ZoneState state, unsigned bit) { return bit == ((state.distance + 1U) / 2) % 2; }

  /// The state whose tiles are in these cells, with its distance. The goal must be in its reach.
  [[nodiscard]] ZoneState find(const Pattern& pattern, const std::uint8_t* table, std::span<Cell> cells,
                               Cell blank_cell) const;

 private:
  struct Set {
    std::uint32_t first_zone;
    std::uint32_t regions;  // where its row of `regions_` begins. Most sets have the same.
  };

  /// For each tile, backward and forward: where its row of `reordered_` begins.
  using Passing = std::array<std::uint32_t, std::size_t{2} * largest_zoned_pattern>;

  void number_regions();
  void reorder(int size, int farthest);

  std::shared_ptr<const Zones> zones_;
  SetNumbers numbers_;
  std::size_t order_bits_;
  std::vector<Set> sets_;
  std::vector<std::uint8_t> regions_;     // rows of each cell's region, with 0 for the largest
  std::vector<Passing> passings_;         // by which of the passed cells are covered
  std::vector<std::uint16_t> reordered_;  // rows of the new number of each order
};

}  // namespace searchlab::tiles
