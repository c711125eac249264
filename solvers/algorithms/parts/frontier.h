// The nodes that wait to be expanded, with the best first.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <queue>
#include <tuple>
#include <vector>

#include "solvers/algorithms/parts/search.h"

namespace searchlab::paths {

/// A priority queue of nodes. The best has the lowest f, then the lowest h unless ties go in order, and then is the
/// oldest.
template <Problem P>
class Frontier {
 public:
  explicit Frontier(Search<P>& search) : search_(search), heap_(search.memory()) {}

  /// The node must stay where it is, as those of `Reached` do.
  [[gnu::noinline]] void push(Node<P>& node, double f) {
    node.f = f;
    heap_.push({f, search_.facts().ties_in_order ? 0 : node.h, pushed_++, &node});
    search_.join(node);
  }

  /// Nothing, if no node waits.
  [[gnu::noinline]] Node<P>* best() {
    while (!heap_.empty() && !heap_.top().node->is_waiting) heap_.pop();  // a better node has taken its place
    return heap_.empty() ? nullptr : heap_.top().node;
  }

  /// Takes the best one out.
  [[gnu::noinline]] Node<P>* pop() {
    Node<P>* const node = best();
    if (node == nullptr) return nullptr;
    heap_.pop();
    search_.leave(*node);
    return node;
  }

 private:
  struct Entry {
    double f;
    double h;
    std::uint64_t number;
    Node<P>* node;

    /// Whether this node is worse, since a priority queue has its greatest on top.
    bool operator<(const Entry& other) const {
      return std::tie(f, h, number) > std::tie(other.f, other.h, other.number);
    }
  };

  Search<P>& search_;
  std::priority_queue<Entry, std::pmr::vector<Entry>> heap_;
  std::uint64_t pushed_ = 0;
};

}  // namespace searchlab::paths
