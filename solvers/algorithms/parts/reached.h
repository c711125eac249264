// The states that a search has reached, each with its best node.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <new>
#include <utility>
#include <vector>

#include "solvers/algorithms/parts/search.h"
#include "solvers/search/hash.h"
#include "solvers/search/hash_index.h"

namespace searchlab::paths {

/// Whether a state goes back onto the frontier when a cheaper path to it is found.
enum class Revisits : std::uint8_t { when_cheaper, until_expanded, never };

/// The closed and the open states of a graph search. It keeps a copy of each node that it takes, which stays where it
/// is and so can be a parent.
template <Problem P>
class Reached {
 public:
  [[gnu::noinline]] explicit Reached(Search<P>& search)
      : search_(search), blocks_(search.memory()), index_(search.memory()) {
    search.tables_.push_back(&index_);
  }
  Reached(const Reached&) = delete;
  Reached& operator=(const Reached&) = delete;
  [[gnu::noinline]] ~Reached() {
    std::erase(search_.tables_, &index_);
    search_.budget().release(bytes_outside_);
  }

  /// Nothing, if the state hasn't been reached.
  [[nodiscard]] Node<P>* find(const typename P::State& state) const {
    return node_at(look_up(state, search::hash_state(state)).number);
  }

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
    const search::HashIndex::Found found = look_up(node.state, hash);
    if (Node<P>* const known = node_at(found.number)) {
      if (!improves(std::as_const(*known))) return nullptr;
      search_.leave(*known);
    }
    index_.put(found, hash, keep(node));
    return &blocks_.back().back();
  }

  /// The usual cases of `add_if`.
  [[gnu::noinline]] Node<P>* add(const Node<P>& node, Revisits revisits) {
    return add_if(node, [&](const Node<P>& known) {
      return revisits != Revisits::never && node.g < known.g &&
             (revisits == Revisits::when_cheaper || known.is_waiting);
    });
  }
  Node<P>* add_if_new(const Node<P>& node) { return add(node, Revisits::never); }
  Node<P>* add_if_cheaper(const Node<P>& node) { return add(node, Revisits::when_cheaper); }

 private:
  /// A node's number is that of its block, from 1, and then its place within that in these many bits.
  static constexpr unsigned bits_within_block = 17;
  static constexpr std::uint32_t largest_block = 1U << bits_within_block;

  [[nodiscard]] Node<P>* node_at(std::uint32_t number) const {
    return number == 0 ? nullptr : &blocks_[(number >> bits_within_block) - 1][number % largest_block];
  }

  [[nodiscard]] search::HashIndex::Found look_up(const typename P::State& state, std::uint64_t hash) const {
    return index_.find(hash, [&](std::uint32_t number) { return node_at(number)->state == state; });
  }

  /// Returns the number of the copy.
  std::uint32_t keep(const Node<P>& node) {
    if constexpr (requires { node.state.capacity(); }) {
      const std::size_t bytes = node.state.size() * sizeof(typename P::State::value_type);
      search_.budget().allocate(bytes);
      bytes_outside_ += bytes;
    }
    if (blocks_.empty() || blocks_.back().size() == blocks_.back().capacity()) add_block();
    blocks_.back().push_back(node);
    return static_cast<std::uint32_t>((blocks_.size() << bits_within_block) + blocks_.back().size() - 1);
  }

  /// Each is twice as large as the last, up to some huge pages.
  [[gnu::noinline]] void add_block() {
    if (blocks_.size() == UINT32_MAX >> bits_within_block) throw std::bad_alloc();
    const std::size_t size = blocks_.empty() ? 32 : 2 * blocks_.back().size();
    blocks_.emplace_back().reserve(
        std::min({size, std::size_t{largest_block}, std::max<std::size_t>(4 * huge_page_bytes / sizeof(Node<P>), 1)}));
  }

  Search<P>& search_;
  mutable std::pmr::vector<Nodes<P>> blocks_;
  search::HashIndex index_;
  std::size_t bytes_outside_ = 0;  // that states such as vectors hold outside their nodes
};

}  // namespace searchlab::paths
