// A closed list for spaces too large to number their states: a hash table with open addressing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "solvers/core/checksum.h"
#include "solvers/core/memory.h"
#include "solvers/search/space.h"
#include "solvers/search/visit.h"

namespace searchlab::search {

template <class State>
std::uint64_t hash_state(State state) {
  if constexpr (std::is_same_v<State, Uint128>) {
    return scramble(static_cast<std::uint64_t>(state) + scramble(static_cast<std::uint64_t>(state >> 64U)));
  } else if constexpr (std::is_integral_v<State>) {
    return scramble(state);
  } else {
    static_assert(std::has_unique_object_representations_v<State>, "equal states must have equal bytes");
    return checksum({reinterpret_cast<const char*>(&state), sizeof state});
  }
}

enum class Reopening : std::uint8_t { when_cheaper, never };

/// Holds only states that were expanded. A duplicate goes onto the open list unchecked and is dropped when it comes
/// off, which saves a cache miss for each node that is generated and never expanded.
template <class S>
class HashedClosedList {
 public:
  using State = typename S::State;
  static constexpr std::size_t largest_batch = 32;

  explicit HashedClosedList(Budget& budget, Reopening reopening = Reopening::when_cheaper)
      : budget_(budget), reopening_(reopening), memory_(first_size * sizeof(Visit<S>), budget) {}

  static bool admits(const NodeOf<S>& /*node*/, int /*g*/) { return true; }

  bool close(const NodeOf<S>& node, int g) {
    Visit<S>& slot = find(node.state);
    const bool is_new = slot.empty();
    if (!is_new && (g >= slot.g() || reopening_ == Reopening::never)) return false;
    slot = Visit<S>::of(node, g);
    if (is_new && ++count_ > slots_.size() / 4 * 3) grow();
    return true;
  }

  [[nodiscard]] typename S::Move move_to(State state) const { return find(state).move; }

  [[nodiscard]] std::size_t batch_size() const { return slots_.size() > cached_size ? largest_batch : 1; }

  void prefetch(State state) const {
    const Visit<S>* const slot = &slots_[home(state)];
    __builtin_prefetch(slot);
    __builtin_prefetch(slot + 4);  // a probe often runs into the next cache line
  }

 private:
  static constexpr std::size_t first_size = 128;
  static constexpr std::size_t cached_size = std::size_t{1} << 17U;

  [[nodiscard]] std::size_t home(State state) const { return scale_down(hash_state(state), slots_.size()); }

  /// The slot that holds `state`, or else the empty one where it belongs.
  [[nodiscard]] Visit<S>& find(State state) const {
    std::size_t index = home(state);
    while (!slots_[index].empty() && State{slots_[index].state} != state) {
      if (++index == slots_.size()) index = 0;
    }
    return slots_[index];
  }

  // `home` keeps states in the order of their hashes at any size, so both tables are walked from front to back.
  [[gnu::noinline]] void grow() {
    const Memory old = std::exchange(memory_, Memory(2 * slots_.size_bytes(), budget_));
    slots_ = memory_.as<Visit<S>>();
    for (const Visit<S>& visit : old.as<Visit<S>>()) {
      if (!visit.empty()) find(visit.state) = visit;
    }
  }

  Budget& budget_;
  Reopening reopening_;
  Memory memory_;
  std::span<Visit<S>> slots_ = memory_.as<Visit<S>>();
  std::size_t count_ = 0;
};

}  // namespace searchlab::search
