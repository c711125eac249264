// The breadth-first search behind every pattern database: back from the goal, with one bit for each state.
//
// A state is a zone and an order. A zone has the orders' bits side by side, so a sideways move, which keeps the order,
// takes 64 states at a time. Each move changes the color of one tile's cell on a checkerboard, so a zone takes part
// only in every other layer, and the neighbors of a layer are in the one before it or the one after. A zone's bits can
// therefore hold just its latest layer, with no record of all that were seen.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "solvers/tiles/pdb/placement.h"
#include "solvers/tiles/pdb/zones.h"

namespace searchlab::tiles {

/// The states of one zone that are `depth` moves of the pattern's tiles from the goal.
struct ZoneLayer {
  int depth;
  std::size_t set;
  std::size_t zone;
  std::span<const std::uint64_t> orders;  // a bit for each
};

constexpr std::size_t words_for_orders(int pattern_size) { return (factorial(pattern_size) + 63) / 64; }

template <class Use>
[[gnu::always_inline]] inline void for_each_bit(std::uint64_t word, const Use& use) {
  for (; word != 0; word &= word - 1) use(static_cast<std::size_t>(std::countr_zero(word)));
}

/// Hands each state to `enter`, by rising depth. Several threads do that at once, but never for the same set. After
/// each depth, `tell_done` gets the sum of what `enter` has returned.
void search_layers(const Pattern& pattern, const Zones& zones,
                   const std::function<std::uint64_t(const ZoneLayer&)>& enter,
                   const std::function<void(std::uint64_t)>& tell_done);

/// About how much memory that takes.
double bytes_to_search(const Pattern& pattern);

}  // namespace searchlab::tiles
