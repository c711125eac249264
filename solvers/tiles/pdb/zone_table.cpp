#include "solvers/tiles/pdb/zone_table.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "solvers/tiles/pdb/layers.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {
namespace {

std::size_t words_of_an_order(const Zones& zones) { return (zones.count() + 63) / 64; }

/// The search has the orders of a zone side by side, so its bits are turned around at the end.
void fill_with_twos(const Pattern& pattern, const Zones& zones, std::span<std::uint8_t> table,
                    const std::function<void(std::uint64_t)>& tell_done) {
  const std::size_t words = words_for_orders(pattern.size());
  const Memory memory(zones.count() * words * sizeof(std::uint64_t));
  const std::span twos = memory.as<std::uint64_t>();
  const auto enter = [&](const ZoneLayer& layer) {
    std::uint64_t states = 0;
    for (std::size_t i = 0; i < words; ++i) {
      states += static_cast<std::uint64_t>(std::popcount(layer.orders[i]));
      twos[(layer.zone * words) + i] |= layer.depth % 4 >= 2 ? layer.orders[i] : 0;
    }
    return states;
  };
  search_layers(pattern, zones, enter, [&](std::uint64_t states) { tell_done(states / 8); });
  for (std::size_t i = 0; i < words; ++i) {
    for (std::size_t zone = 0; zone < zones.count(); ++zone) {
      for_each_bit(twos[(zone * words) + i], [&](std::size_t bit) {
        table[(((64 * i) + bit) * 8 * words_of_an_order(zones)) + (zone / 8)] |=
            static_cast<std::uint8_t>(1U << (zone % 8));
      });
    }
  }
}

}  // namespace

std::shared_ptr<CachedTable> zone_table(const Pattern& pattern, const std::shared_ptr<const Zones>& zones) {
  const double bytes = pattern.orders() * static_cast<double>(8 * words_of_an_order(*zones));
  return std::make_shared<CachedTable>(
      fmt::format("tiles-{}-{:07x}-zone{}.zpdb", to_string(pattern.shape), pattern.homes,
                  zones->find(pattern.homes, pattern.blank_home)),
      bytes, bytes + bytes_to_search(pattern),
      [=](std::span<std::uint8_t> table, const auto& tell_done) { fill_with_twos(pattern, *zones, table, tell_done); });
}

ZoneSlide::ZoneSlide(Cell source, Cell target)
    : cells(only(source) | only(target)),
      between(only(std::abs(target - source) - 1) - 1),
      first_passed(std::min(source, target) + 1),
      from(source),
      goes_forward(target > source) {}

ZoneIndex::ZoneIndex(const Pattern& pattern, std::shared_ptr<const Zones> zones)
    : zones_(std::move(zones)), numbers_(zones_->numbers()), order_bits_(64 * words_of_an_order(*zones_)) {
  number_regions();
  reorder(pattern.size(), pattern.shape.columns - 1);
}

void ZoneIndex::number_regions() {
  std::unordered_map<std::string, std::uint32_t> known;
  const std::string one_region(most_cells, 0);
  regions_.resize(most_cells);
  for (std::size_t set = 0; set < zones_->set_count(); ++set) {
    const std::size_t first = zones_->first_of(set);
    sets_.push_back({static_cast<std::uint32_t>(first), 0});
    if (zones_->first_of(set + 1) == first + 1) continue;
    std::string row = one_region;
    for (std::size_t zone = first + 1; zone < zones_->first_of(set + 1); ++zone)
      for_each_bit(zones_->region(zone), [&](std::size_t cell) { row[cell] = static_cast<char>(zone - first); });
    const auto [place, is_new] = known.try_emplace(row, regions_.size());
    if (is_new) regions_.insert(regions_.end(), row.begin(), row.end());
    sets_.back().regions = place->second;
  }
}

void ZoneIndex::reorder(int size, int farthest) {
  const std::uint32_t orders = factorial(size);
  const int most_passed = std::min(size - 1, farthest);
  const auto row_of = [&](int tile, int passed, bool forward) {
    const int row = passed == 0 ? 0 : 1 + (2 * (((passed - 1) * size) + tile)) + (forward ? 1 : 0);
    return static_cast<std::uint32_t>(row) * orders;
  };
  reordered_.resize(row_of(0, most_passed + 1, false));
  for_each_order(size, [&](std::span<const Tile> tiles) {
    const auto before = static_cast<std::uint16_t>(order_number(tiles));
    reordered_[before] = before;
    for (int place = 0; const Tile tile : tiles) {
      std::uint16_t after = before;
      for (int passed = 1; passed <= most_passed && place + passed < size; ++passed) {
        after = static_cast<std::uint16_t>(after + order_change(tile, tiles.begin()[place + passed]));
        reordered_[row_of(tile, passed, true) + before] = after;
        reordered_[row_of(tile, passed, false) + after] = before;
      }
      ++place;
    }
  });
  for (CellSet covered = 0; covered < only(farthest); ++covered) {
    Passing& passing = passings_.emplace_back();
    for (int i = 0; i < 2 * size; ++i) passing.begin()[i] = row_of(i / 2, std::popcount(covered), i % 2 == 1);
  }
}

ZoneState ZoneIndex::find(const Pattern& pattern, const std::uint8_t* table, std::span<Cell> cells,
                          Cell blank_cell) const {
  ZoneState found{};
  for (int tile = 0; const Cell cell : cells) {
    const auto before = static_cast<std::uint32_t>(std::popcount(found.cells & (only(cell) - 1)));
    found.order = static_cast<std::uint16_t>(found.order + (before * factorial(tile++)));
    found.cells |= only(cell);
  }
  std::size_t zone = zones_->find(found.cells, blank_cell);
  const unsigned twos = bit_at(table, (found.order * order_bits_) + zone);
  ZoneState state = found;
  state.distance =
      static_cast<std::uint8_t>((2 * twos) + static_cast<unsigned>(zones_->color(found.cells ^ pattern.homes)));
  const auto step_down = [&] {
    for (std::size_t tile = 0; tile < cells.size(); ++tile) {
      for (CellSet free = zones_->beside(only(cells[tile])) & zones_->region(zone); free != 0; free &= free - 1) {
        const auto target = static_cast<Cell>(std::countr_zero(free));
        ZoneState next = state;
        const std::size_t bit = slide(next, tile, {cells[tile], target});
        if (has_risen(next, bit_at(table, bit))) continue;
        state = next;
        --state.distance;
        cells[tile] = target;
        zone = bit - (state.order * order_bits_);
        return true;
      }
    }
    return false;
  };
  while (found.distance < UINT8_MAX && step_down()) ++found.distance;
  return found;
}

}  // namespace searchlab::tiles
