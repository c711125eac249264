// The path that a depth-first search is on, with the children of each node along it. It stands for the stack of a
// recursion, which a path of a million moves would overflow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "solvers/algorithms/parts/children_in_place.h"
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
      : search_(search),
        rules_(rules),
        steps_(search.memory()),
        deepest_(256, search.memory()),
        in_place_(search.memory()) {}

  [[nodiscard]] bool empty() const { return steps_.empty(); }

  /// The deepest node, and its children. Those that may be tried are waiting.
  [[nodiscard]] Node<P>& last() const { return *steps_.back().node; }
  std::span<Node<P>> children() { return steps_.back().children.all(); }

  /// The first node to try, on a trail that is empty.
  Node<P>* begin_at(Node<P>& root) { return take(root); }

  /// Expands `node`, which is a root or a child of the last, and makes it the last.
  void descend(Node<P>& node) {
    if (search_.tracer_ && node.is_waiting) search_.tracer_->leave(node);
    steps_.emplace_back(*this, node);
    if (rules_.checks_cycles) mark_last();
    if (rules_.one_at_a_time) {
      search_.count_in(node);
      return;
    }
    for (Node<P>& child : children()) {
      if (!holds(child)) search_.join(child);
    }
  }

  /// Forgets the last node and its children.
  void ascend() {
    if (rules_.one_at_a_time) {
      search_.count_out(last());
    } else {
      for (Node<P>& child : children()) search_.leave(child);
      if (search_.tracer_) search_.tracer_->give_up(last());
    }
    if (rules_.checks_cycles) deepest_with(steps_.back().hash) = steps_.back().earlier;
    steps_.pop_back();
  }

  /// The next child to try in depth-first order, or nothing once the trail has been walked back to its start.
  Node<P>* next() {
    for (; !empty(); ascend()) {
      while (Node<P>* const child = next_child()) {
        if (rules_.one_at_a_time ? !holds(*child) : child->is_waiting) return take(*child);
      }
    }
    return nullptr;
  }

 private:
  /// To find a state, the steps whose hashes end alike are chained from the deepest up. Their numbers count from 1.
  struct Step {
    Step(Trail& trail, Node<P>& last) : node(&last), children(trail.expand(last)) {}

    Node<P>* node;
    Children<P> children;
    std::uint64_t hash = 0;
    std::uint32_t earlier = 0;
  };

  Children<P> expand(const Node<P>& node) {
    if constexpr (ProblemInPlace<P>) {
      if (rules_.one_at_a_time) {
        if (in_place_.size() == steps_.size()) in_place_.emplace_back(search_, node);
        in_place_[steps_.size()].expand(node);
        return {};
      }
    }
    return search_.expand(node);
  }

  Node<P>* next_child() {
    if constexpr (ProblemInPlace<P>) {
      if (rules_.one_at_a_time) return in_place_[steps_.size() - 1].next();
    }
    return steps_.back().children.next();
  }

  /// Each node that is tried has waited, if only for a moment.
  Node<P>* take(Node<P>& node) {
    search_.join(node);
    search_.leave(node);
    return &node;
  }

  std::uint32_t& deepest_with(std::uint64_t hash) { return deepest_[hash & (deepest_.size() - 1)]; }

  void chain(std::size_t index) {
    steps_[index].earlier = std::exchange(deepest_with(steps_[index].hash), static_cast<std::uint32_t>(index + 1));
  }

  void mark_last() {
    steps_.back().hash = search::hash_state(last().state);
    chain(steps_.size() - 1);
    if (16 * steps_.size() <= deepest_.size()) return;
    deepest_.assign(2 * deepest_.size(), 0);
    for (std::size_t index = 0; index < steps_.size(); ++index) chain(index);
  }

  bool holds(const Node<P>& node) {
    if (!rules_.checks_cycles) return false;
    if (steps_.size() > 1 && steps_.end()[-2].node->state == node.state) return true;  // as most cycles are
    const std::uint64_t hash = search::hash_state(node.state);
    for (std::uint32_t number = deepest_with(hash); number > 0; number = steps_[number - 1].earlier) {
      if (steps_[number - 1].hash == hash && steps_[number - 1].node->state == node.state) return true;
    }
    return false;
  }

  Search<P>& search_;
  TrailRules rules_;
  std::pmr::vector<Step> steps_;
  std::pmr::vector<std::uint32_t> deepest_;       // the first of each chain
  std::pmr::deque<ChildrenInPlace<P>> in_place_;  // by depth, in place of the steps' own children
};

}  // namespace searchlab::paths
