// IDA* (Korf, "Depth-First Iterative-Deepening", 1985): depth-first searches under a rising bound on f.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/search/prefetching_descent.h"
#include "solvers/search/space.h"
#include "solvers/search/sweep.h"

namespace searchlab::search {

template <Space S, class F = PathCost>
class IdaStar {
 public:
  IdaStar(const S& space, Budget& budget, F f = {}) : space_(space), budget_(budget), f_(f) {}

  Path<S> solve(const NodeOf<S>& root) {
    budget_.generate();
    for (bound_ = f_(Cost{}, root.h); bound_ != unbounded; bound_ = next_bound_) {
      next_bound_ = unbounded;
      if (Path<S> path = iterate(root)) return path;
    }
    return std::nullopt;
  }

 private:
  using Cost = typename S::Cost;
  using Bound = std::invoke_result_t<F, Cost, Cost>;
  static constexpr Bound unbounded = std::numeric_limits<Bound>::max();

  Path<S> iterate(const NodeOf<S>& root) {
    if constexpr (PrefetchingSpace<S> && std::is_same_v<F, PathCost>) {
      if (bound_ <= PrefetchingDescent<S>::deepest)
        return PrefetchingDescent<S>(space_, budget_).descend(root, bound_, next_bound_);
    }
    if (!search(root, Cost{})) return std::nullopt;
    std::ranges::reverse(path_);
    return std::move(path_);
  }

  /// Looks for a goal below `node` within the bound. On the way back from one, it collects the moves.
  bool search(const NodeOf<S>& node, Cost g) {
    if (space_.is_goal(node.state)) return true;
    if (swept_in_vain(node, g)) return false;
    budget_.expand();
    return space_.expand(node, [this, g](const NodeOf<S>& child, Cost step) {
      budget_.generate();
      if (const Bound f = f_(g + step, child.h); f > bound_) {
        next_bound_ = std::min(next_bound_, f);
        return false;
      }
      if (!search(child, g + step)) return false;
      path_.push_back(child.move);
      return true;
    });
  }

  /// A shortcut that changes neither the answer nor the counts. Once a search has proved large, its subtrees are
  /// swept, and only one that holds a goal is searched in order, down to where its own subtrees are swept.
  bool swept_in_vain([[maybe_unused]] const NodeOf<S>& node, [[maybe_unused]] Cost g) {
    if constexpr (SweepableSpace<S> && std::is_same_v<F, PathCost>) {
      constexpr std::uint64_t large_search = 20'000;
      constexpr int stride = 6;
      if (budget_.expanded() < large_search || g == 0 || g % stride != 0) return false;
      if (!sweep_) sweep_.emplace(space_, budget_);
      const std::optional<int> next_bound = sweep_->rule_out(node, g, bound_);
      next_bound_ = std::min(next_bound_, next_bound.value_or(unbounded));
      return next_bound.has_value();
    }
    return false;
  }

  const S& space_;
  Budget& budget_;
  F f_;
  Bound bound_{};
  Bound next_bound_{};  // the least f that was over the bound
  std::vector<typename S::Move> path_;
  std::optional<Sweep<S>> sweep_;
};

}  // namespace searchlab::search
