// The states that a search has reached, each with its best node.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <utility>
#include <vector>

#include "solvers/algorithms/parts/search.h"
#include "solvers/search/hash.h"

namespace searchlab::paths {

/// The closed and the open states of a graph search. It keeps a copy of each node that it takes, which stays where it
/// is and so can be a parent.
template <Problem P>
class Reached {
 public:
  [[gnu::noinline]] explicit Reached(Search<P>& search)
      : search_(search), nodes_(search.memory()), slots_(64, search.memory()) {}
  Reached(const Reached&) = delete;
  Reached& operator=(const Reached&) = delete;
  [[gnu::noinline]] ~Reached() { search_.budget().release(bytes_outside_); }

  /// Nothing, if the state hasn't been reached.
  [[nodiscard]] const Node<P>* find(const typename P::State& state) const {
    return slots_[slot_of(state, search::hash_state(state))].node;
  }

  Node<P>* find(const typename P::State& state) { return slots_[slot_of(state, search::hash_state(state))].node; }

  /// The answer that leads to `goal` through the best node of each state on its way. Where a state was reached again
  /// at a lower cost, that is cheaper than the way through the goal's own ancestors.
  [[nodiscard]] Answer best_way_to(const Node<P>& goal) const {
    std::deque<Node<P>> path{goal};
    while (path.front().parent != nullptr) path.push_front(*find(path.front().parent->state));
    for (std::uint32_t depth = 1; depth < path.size(); ++depth) {
      path[depth].parent = &path[depth - 1];
      path[depth].depth = depth;
    }
    return search_.solved(path.back());
  }

  /// Takes `node` if its state is new, or if `improves(known)` holds for the node that is known there, which then
  /// leaves the frontier. Returns the copy, or nothing.
  template <class Improves>
  Node<P>* add_if(const Node<P>& node, const Improves& improves) {
    const std::uint64_t hash = search::hash_state(node.state);
    Slot& slot = slots_[slot_of(node.state, hash)];
    if (slot.node != nullptr && !improves(std::as_const(*slot.node))) return nullptr;
    if (slot.node != nullptr) search_.leave(*slot.node);
    slot = {hash, &keep(node)};
    if (2 * nodes_.size() > slots_.size()) grow();
    return &nodes_.back();
  }

  /// The two usual cases of `add_if`.
  Node<P>* add_if_new(const Node<P>& node) {
    return add_if(node, [](const Node<P>& /*known*/) { return false; });
  }
  Node<P>* add_if_cheaper(const Node<P>& node) {
    return add_if(node, [&](const Node<P>& known) { return node.g < known.g; });
  }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    Node<P>* node = nullptr;
  };

  /// The slot that holds `state`, or else the empty one where it belongs.
  [[nodiscard]] std::size_t slot_of(const typename P::State& state, std::uint64_t hash) const {
    std::size_t index = scale_down(hash, slots_.size());
    while (slots_[index].node != nullptr && (slots_[index].hash != hash || slots_[index].node->state != state))
      index = (index + 1) & (slots_.size() - 1);
    return index;
  }

  [[gnu::noinline]] Node<P>& keep(const Node<P>& node) {
    if constexpr (requires { node.state.capacity(); }) {
      const std::size_t bytes = node.state.size() * sizeof(typename P::State::value_type);
      search_.budget().allocate(bytes);
      bytes_outside_ += bytes;
    }
    return nodes_.emplace_back(node);
  }

  [[gnu::noinline]] void grow() {
    std::pmr::vector<Slot> old(2 * slots_.size(), search_.memory());
    slots_.swap(old);
    for (const Slot& slot : old) {
      if (slot.node != nullptr) slots_[slot_of(slot.node->state, slot.hash)] = slot;
    }
  }

  Search<P>& search_;
  std::pmr::deque<Node<P>> nodes_;
  std::pmr::vector<Slot> slots_;   // a hash table with open addressing, whose size is a power of 2
  std::size_t bytes_outside_ = 0;  // that states such as vectors hold outside their nodes
};

}  // namespace searchlab::paths
