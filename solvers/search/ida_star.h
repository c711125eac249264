// IDA* (Korf, "Depth-First Iterative-Deepening", 1985): depth-first searches under a rising bound on f.
#pragma once

#include <algorithm>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/search/space.h"

namespace searchlab::search {

template <class S, class F = PathCost>
class IdaStar {
 public:
  IdaStar(S space, Budget& budget, F f = {}) : space_(std::move(space)), budget_(budget), f_(f) {}

  template <class Root>
    requires Space<S, Root>
  Path<S> solve(Root root) {
    budget_.generate();
    for (bound_ = f_(Cost{}, root.h); bound_ != unbounded; bound_ = next_bound_) {
      next_bound_ = unbounded;
      if (search(root, Cost{})) {
        std::ranges::reverse(path_);
        return std::move(path_);
      }
    }
    return std::nullopt;
  }

 private:
  using Cost = typename S::Cost;
  using Bound = std::invoke_result_t<F, Cost, Cost>;
  static constexpr Bound unbounded = std::numeric_limits<Bound>::max();

  /// Looks for a goal below `node` within the bound. On the way back from one, it collects the moves.
  template <class Parent>
  bool search(Parent node, Cost g) {
    if (space_.is_goal(node.state)) return true;
    budget_.expand();
    return space_.expand(node, [this, g](auto child, Cost step) -> bool {
      budget_.generate();
      if (const Bound f = f_(g + step, child.h); f > bound_) {
        next_bound_ = std::min(next_bound_, f);
        return false;
      }
      if (!search(child, g + step)) return false;
      collect(child.move);
      return true;
    });
  }

  // Out of line, so that growing a vector isn't compiled into the search.
  [[gnu::noinline, gnu::cold]] void collect(typename S::Move move) { path_.push_back(move); }

  S space_;
  Budget& budget_;
  F f_;
  Bound bound_{};
  Bound next_bound_{};  // the least f that was over the bound
  std::vector<typename S::Move> path_;
};

}  // namespace searchlab::search
