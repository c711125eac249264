#include "solvers/tiles/pdb/table.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include <fmt/format.h>

#include "solvers/tiles/pdb/layers.h"

namespace searchlab::tiles {
namespace {

/// Gives each placement the depth at which a zone of its set first reaches it.
void fill_with_least(const Pattern& pattern, std::span<std::uint8_t> table,
                     const std::function<void(std::uint64_t)>& tell_done) {
  const Zones zones(pattern.shape, pattern.size());
  const std::size_t orders = factorial(pattern.size());
  const std::size_t words = words_for_orders(pattern.size());
  const Memory reached(zones.set_count() * words * sizeof(std::uint64_t));
  const auto enter = [&](const ZoneLayer& layer) {
    std::uint64_t* const entered = &reached.as<std::uint64_t>()[layer.set * words];
    std::uint8_t* const row = &table[layer.set * orders];
    const auto value = static_cast<std::uint8_t>(std::min(layer.depth, 255));
    std::uint64_t count = 0;
    for (std::size_t i = 0; const std::uint64_t word : layer.orders) {
      const std::uint64_t fresh = word & ~entered[i];
      entered[i] |= word;
      for_each_bit(fresh, [&, first = 64 * i++](std::size_t bit) {
        row[first + bit] = value;
        ++count;
      });
    }
    return count;
  };
  search_layers(pattern, zones, enter, tell_done);
}

}  // namespace

std::shared_ptr<CachedTable> pattern_table(const Pattern& pattern) {
  return std::make_shared<CachedTable>(
      fmt::format("tiles-{}-blank{}-{:07x}.pdb2", to_string(pattern.shape), pattern.blank_home, pattern.homes),
      pattern.sets() * pattern.orders(), bytes_to_search(pattern) + (pattern.sets() * ((pattern.orders() / 8) + 16)),
      std::bind_front(fill_with_least, pattern));
}

}  // namespace searchlab::tiles
