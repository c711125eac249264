#include "solvers/tiles/pdb/placement.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>

namespace searchlab::tiles {
namespace {

double combinations(int n, int k) {
  double ways = 1;
  for (int i = 0; i < k; ++i) ways = ways * (n - i) / (i + 1);
  return ways;
}

/// What `cells` add to a set's number, if `below` of its cells are lower than all of them.
std::uint32_t share_of(CellSet cells, int below) {
  double number = 0;
  for (; cells != 0; cells &= cells - 1) number += combinations(std::countr_zero(cells), ++below);
  return static_cast<std::uint32_t>(number);
}

}  // namespace

double Pattern::sets() const { return combinations(shape.cells(), size()); }

double Pattern::orders() const {
  double orders = 1;
  for (int tile = 2; tile <= size(); ++tile) orders *= tile;
  return orders;
}

std::uint32_t order_number(std::span<const Tile> tiles) {
  std::uint32_t number = 0;
  for (std::size_t later = 1; later < tiles.size(); ++later) {
    const auto lower = std::ranges::count_if(tiles.first(later), [&](Tile tile) { return tile < tiles[later]; });
    number += static_cast<std::uint32_t>(lower) * factorial(tiles[later]);
  }
  return number;
}

void for_each_order(int size, const std::function<void(std::span<const Tile>)>& use) {
  Board room(size);
  const std::span<Tile> tiles = room.tiles();
  std::iota(tiles.begin(), tiles.end(), 0);
  do {
    use(tiles);
  } while (std::ranges::next_permutation(tiles).found);
}

SetNumbers::SetNumbers(int cells, int size)
    : low_(only(std::min(cells, low_cells))), high_(only(std::max(cells - low_cells, 0))) {
  for (CellSet set = 0; set < low_.size(); ++set) low_[set] = share_of(set, 0);
  for (CellSet set = 0; set < high_.size(); ++set) {
    if (const int below = size - std::popcount(set); below >= 0) high_[set] = share_of(set * low_sets, below);
  }
}

}  // namespace searchlab::tiles
