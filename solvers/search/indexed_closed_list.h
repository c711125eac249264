// A closed list for spaces whose states are numbered from 0: an array with the cheapest known way to each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/search/space.h"

namespace searchlab::search {

template <class S>
class IndexedClosedList {
 public:
  static constexpr std::size_t largest_batch = 1;

  explicit IndexedClosedList(std::size_t states) : entries_(states) {}

  [[nodiscard]] std::size_t bytes() const { return entries_.size() * sizeof(Entry); }

  /// Forgets the last search without touching its entries: those of an earlier generation count as empty.
  void clear() {
    if (++generation_ != 0) return;
    entries_.assign(entries_.size(), {});
    generation_ = 1;
  }

  bool admits(const NodeOf<S>& node, typename S::Cost g) {
    Entry& entry = entries_[node.state];
    if (entry.generation == generation_ && entry.g <= g) return false;
    entry = {g, node.move, generation_};
    return true;
  }

  /// False for a node that was overtaken by a cheaper one while it waited.
  [[nodiscard]] bool close(const NodeOf<S>& node, typename S::Cost g) const { return entries_[node.state].g == g; }

  [[nodiscard]] typename S::Move move_to(typename S::State state) const { return entries_[state].move; }
  static std::size_t batch_size() { return 1; }
  static void prefetch(typename S::State /*state*/) {}

 private:
  struct Entry {
    typename S::Cost g{};
    typename S::Move move{};
    std::uint32_t generation = 0;
  };

  std::vector<Entry> entries_;
  std::uint32_t generation_ = 1;
};

}  // namespace searchlab::search
