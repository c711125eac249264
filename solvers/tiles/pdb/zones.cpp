#include "solvers/tiles/pdb/zones.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace searchlab::tiles {
namespace {

/// The next greater number with as many bits (Gosper's hack).
CellSet next_set(CellSet set) {
  const CellSet carried = set + (set & -set);
  return carried | ((carried ^ set) >> static_cast<unsigned>(2 + std::countr_zero(set)));
}

}  // namespace

Zones::Zones(Shape shape, int pattern_size)
    : columns_(static_cast<unsigned>(shape.columns)), numbers_(shape.cells(), pattern_size) {
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (shape.column(cell) == 0) left_edge_ |= only(cell);
    if ((shape.row(cell) + shape.column(cell)) % 2 == 1) dark_ |= only(cell);
  }
  const CellSet board = only(shape.cells()) - 1;
  firsts_.push_back(0);
  for (CellSet set = only(pattern_size) - 1; set <= board; set = next_set(set)) {
    sets_.push_back(set);
    add_regions(board & ~set);
    firsts_.push_back(static_cast<std::uint32_t>(regions_.size()));
  }
}

void Zones::add_regions(CellSet free) {
  const auto first = std::ssize(regions_);
  while (free != 0) {
    CellSet region = 0;
    for (CellSet grown = free & -free; grown != region; grown |= beside(grown) & free) region = grown;
    regions_.push_back(region);
    free &= ~region;
  }
  if (std::ssize(regions_) - first > 1)
    std::iter_swap(regions_.begin() + first,
                   std::ranges::max_element(regions_.begin() + first, regions_.end(), {}, std::popcount<CellSet>));
}

}  // namespace searchlab::tiles
