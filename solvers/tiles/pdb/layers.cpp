#include "solvers/tiles/pdb/layers.h"

#include <algorithm>
#include <atomic>
#include <utility>
#include <vector>

#include "solvers/system/machine.h"
#include "solvers/system/memory.h"
#include "solvers/system/parallel.h"

namespace searchlab::tiles {
namespace {

using Bits = std::span<std::uint64_t>;
using Enter = std::function<std::uint64_t(const ZoneLayer&)>;

void set_bit(Bits bits, std::size_t bit) { bits[bit / 64] |= std::uint64_t{1} << (bit % 64); }

/// For the tile at one place in the order going to another: the new number of each order.
class Reorderings {
 public:
  Reorderings(int size, int farthest) : size_(size), tables_(static_cast<std::size_t>(size * size)) {
    for_each_order(size, [&](std::span<const Tile> tiles) {
      const std::uint32_t before = order_number(tiles);
      for (int from = 0; from < size; ++from) {
        std::uint32_t after = before;
        for (int to = from + 1; to < size && to - from <= farthest; ++to) {
          after += static_cast<std::uint32_t>(order_change(tiles.begin()[from], tiles.begin()[to]));
          entry(from, to, before) = after;
          entry(to, from, after) = before;
        }
      }
    });
  }

  [[nodiscard]] const std::vector<std::uint32_t>& of(int from, int to) const {
    return tables_.begin()[(from * size_) + to];
  }

 private:
  std::uint32_t& entry(int from, int to, std::uint32_t order) {
    std::vector<std::uint32_t>& table = tables_.begin()[(from * size_) + to];
    if (table.empty()) table.resize(factorial(size_));
    return table[order];
  }

  int size_;
  std::vector<std::vector<std::uint32_t>> tables_;
};

class LayerSearch {
 public:
  LayerSearch(const Pattern& pattern, const Zones& zones, const Enter& enter)
      : pattern_(pattern), zones_(zones), enter_(enter), reorderings_(pattern.size(), pattern.shape.columns - 1) {}

  void run(const std::function<void(std::uint64_t)>& tell_done) {
    const std::size_t goal = zones_.find(pattern_.homes, pattern_.blank_home);
    set_bit(layer_of(goal), factorial(pattern_.size()) - 1);
    is_active_[goal] = 1;
    done_ = enter_({0, zones_.numbers().of(pattern_.homes), goal, layer_of(goal)});
    for (int depth = 1; add_layer(depth); ++depth) tell_done(done_);
  }

 private:
  /// Each thread writes only to the sets that it takes, and reads only zones of the other color.
  bool add_layer(int depth) {
    constexpr std::size_t share = 64;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> grew = false;
    const bool is_small = 64 * words_ * zones_.set_count() < mebibyte;
    in_parallel(is_small ? 1 : usable_cores(), [&](std::size_t /*job*/, const std::stop_token& /*stop*/) {
      std::vector<std::uint64_t> scratch(words_);
      std::uint64_t entered = 0;
      bool any = false;
      for (std::size_t first = 0; (first = next.fetch_add(share)) < zones_.set_count();) {
        for (std::size_t set = first; set < std::min(first + share, zones_.set_count()); ++set) {
          if (zones_.color(zones_.cells(set) ^ pattern_.homes) != depth % 2) continue;
          for (std::size_t zone = zones_.first_of(set); zone < zones_.first_of(set + 1); ++zone) {
            if (!advance(set, zone, scratch)) continue;
            entered += enter_({depth, set, zone, layer_of(zone)});
            any = true;
          }
        }
      }
      done_ += entered;
      if (any) grew = true;
    });
    return grew;
  }

  /// Replaces the zone's layer by its next one. Returns whether that has any state.
  bool advance(std::size_t set, std::size_t zone, Bits reached) {
    bool is_reached = false;
    zones_.for_each_neighbor(set, zone, [&](std::size_t neighbor, int place_there, int place_here) {
      if (is_active_[neighbor] == 0) return;
      if (!std::exchange(is_reached, true)) std::ranges::fill(reached, 0);
      const Bits there = layer_of(neighbor);
      if (place_there == place_here) {
        for (std::size_t i = 0; i < there.size(); ++i) reached[i] |= there[i];
      } else {
        const std::uint32_t* reordered = reorderings_.of(place_there, place_here).data();
        for (std::size_t i = 0; i < there.size(); ++i) {
          for_each_bit(there[i], [&](std::size_t bit) { set_bit(reached, reordered[(64 * i) + bit]); });
        }
      }
    });
    const Bits layer = layer_of(zone);
    std::uint64_t any = 0;
    if (is_reached) {
      for (std::size_t i = 0; i < layer.size(); ++i) any |= layer[i] = reached[i] & ~layer[i];
    } else if (is_active_[zone] != 0) {
      std::ranges::fill(layer, 0);
    }
    is_active_[zone] = any != 0 ? 1 : 0;
    return any != 0;
  }

  [[nodiscard]] Bits layer_of(std::size_t zone) const {
    return layers_.as<std::uint64_t>().subspan(zone * words_, words_);
  }

  Pattern pattern_;
  const Zones& zones_;
  const Enter& enter_;
  Reorderings reorderings_;
  std::size_t words_ = words_for_orders(pattern_.size());
  Memory layers_{zones_.count() * words_ * sizeof(std::uint64_t)};
  std::vector<std::uint8_t> is_active_ = std::vector<std::uint8_t>(zones_.count());
  std::atomic<std::uint64_t> done_ = 0;
};

}  // namespace

void search_layers(const Pattern& pattern, const Zones& zones, const Enter& enter,
                   const std::function<void(std::uint64_t)>& tell_done) {
  LayerSearch(pattern, zones, enter).run(tell_done);
}

double bytes_to_search(const Pattern& pattern) {
  constexpr double zones_of_a_set = 5;  // more than the mean on any board, for up to 12 tiles
  const double reorderings = 2.0 * pattern.size() * std::min(pattern.size(), pattern.shape.columns - 1);
  return (pattern.sets() * zones_of_a_set * ((pattern.orders() / 8) + 16)) +
         (reorderings * pattern.orders() * sizeof(std::uint32_t));
}

}  // namespace searchlab::tiles
