// The path that a depth-first search is on, with the children of each node along it. It stands for the stack of a
// recursion, which a path of a million moves would overflow.
#pragma once

#include <cstddef>
#include <memory_resource>
#include <span>
#include <unordered_set>
#include <vector>

#include "solvers/algorithms/parts/search.h"
#include "solvers/search/hash.h"

namespace searchlab::paths {

struct TrailRules {
  bool checks_cycles = true;   // a child whose state is on the trail is never tried, so a finite space has an end
  bool one_at_a_time = false;  // a child is generated only as it is tried, so all that waits is the trail itself
};

/// A depth-first search is a loop from `begin_at(root)` over `next()`, which calls `descend` on each node that it wants
/// to go below.
template <Problem P>
class Trail {
 public:
  explicit Trail(Search<P>& search, TrailRules rules = {})
      : search_(search), rules_(rules), steps_(search.memory()), pool_(search.memory()), states_(&pool_) {}

  [[nodiscard]] bool empty() const { return steps_.empty(); }

  /// The deepest node, and its children. Those that may be tried are waiting.
  [[nodiscard]] Node<P>& last() const { return *steps_.back().node; }
  std::span<Node<P>> children() { return steps_.back().children.all(); }

  /// The first node to try, on a trail that is empty.
  Node<P>* begin_at(Node<P>& root) { return take(root); }

  /// Expands `node`, which is a root or a child of the last, and makes it the last.
  [[gnu::noinline]] void descend(Node<P>& node) {
    steps_.push_back({&node, search_.expand(node)});
    if (rules_.checks_cycles) states_.insert(&node);
    if (rules_.one_at_a_time) {
      search_.join(node);
      return;
    }
    for (Node<P>& child : children()) {
      if (!holds(child)) search_.join(child);
    }
  }

  /// Forgets the last node and its children.
  [[gnu::noinline]] void ascend() {
    if (rules_.one_at_a_time) search_.leave(last());
    for (Node<P>& child : children()) search_.leave(child);
    if (rules_.checks_cycles) states_.erase(&last());
    steps_.pop_back();
  }

  /// The next child to try in depth-first order, or nothing once the trail has been walked back to its start.
  [[gnu::noinline]] Node<P>* next() {
    for (; !empty(); ascend()) {
      while (Node<P>* const child = steps_.back().children.next()) {
        if (rules_.one_at_a_time ? !holds(*child) : child->is_waiting) return take(*child);
      }
    }
    return nullptr;
  }

 private:
  struct Step {
    Node<P>* node;
    Children<P> children;
  };

  struct ByState {
    std::size_t operator()(const Node<P>* node) const { return search::hash_state(node->state); }
    bool operator()(const Node<P>* one, const Node<P>* other) const { return one->state == other->state; }
  };

  /// Each node that is tried has waited, if only for a moment.
  Node<P>* take(Node<P>& node) {
    search_.join(node);
    search_.leave(node);
    return &node;
  }

  [[nodiscard]] bool holds(const Node<P>& node) const { return rules_.checks_cycles && states_.contains(&node); }

  Search<P>& search_;
  TrailRules rules_;
  std::pmr::vector<Step> steps_;
  std::pmr::unsynchronized_pool_resource pool_;
  std::pmr::unordered_set<const Node<P>*, ByState, ByState> states_;
};

}  // namespace searchlab::paths
