// A zone is a set of cells that a pattern's tiles cover, with one region of the free cells. The blank roams its region
// for free, so to a pattern database all of its places there are one state.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/tiles/pdb/placement.h"

namespace searchlab::tiles {

class Zones {
 public:
  Zones(Shape shape, int pattern_size);

  [[nodiscard]] const SetNumbers& numbers() const { return numbers_; }
  [[nodiscard]] std::size_t set_count() const { return sets_.size(); }
  [[nodiscard]] std::size_t count() const { return regions_.size(); }
  [[nodiscard]] CellSet cells(std::size_t set) const { return sets_[set]; }

  [[nodiscard]] CellSet region(std::size_t zone) const { return regions_[zone]; }

  /// The zones of a set go from that of its largest region up to the first of the next set.
  [[nodiscard]] std::size_t first_of(std::size_t set) const { return firsts_[set]; }

  [[nodiscard]] std::size_t find(CellSet covered, int blank_cell) const {
    std::size_t zone = firsts_[numbers_.of(covered)];
    while ((regions_[zone] & only(blank_cell)) == 0) ++zone;
    return zone;
  }

  /// Whether an odd number of these cells are dark on a checkerboard.
  [[nodiscard]] int color(CellSet cells) const { return __builtin_parity(cells & dark_); }

  /// For each move of a tile into the zone's region, calls `use(zone after it, tile's place in the order after it, and
  /// before)`.
  template <class Use>
  void for_each_neighbor(std::size_t set, std::size_t zone, const Use& use) const {
    const CellSet covered = sets_[set];
    int place = 0;
    for (CellSet rest = covered; rest != 0; rest &= rest - 1, ++place) {
      const int from = std::countr_zero(rest);
      for (CellSet targets = beside(only(from)) & regions_[zone]; targets != 0; targets &= targets - 1) {
        const CellSet to = targets & -targets;
        const CellSet others = covered ^ only(from);
        use(find(others | to, from), std::popcount(others & (to - 1)), place);
      }
    }
  }

  /// It may hold cells below the board.
  [[nodiscard]] CellSet beside(CellSet cells) const {
    return ((cells & ~left_edge_) >> 1U) | ((cells << 1U) & ~left_edge_) | (cells >> columns_) | (cells << columns_);
  }

 private:
  void add_regions(CellSet free);

  unsigned columns_;
  CellSet left_edge_ = 0;
  CellSet dark_ = 0;
  SetNumbers numbers_;
  std::vector<CellSet> sets_;
  std::vector<std::uint32_t> firsts_;
  std::vector<CellSet> regions_;
};

}  // namespace searchlab::tiles
