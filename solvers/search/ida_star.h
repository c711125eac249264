// IDA* (Korf, "Depth-First Iterative-Deepening", 1985): depth-first searches under a rising bound on f.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/search/crew.h"
#include "solvers/search/prefetching_descent.h"
#include "solvers/search/space.h"
#include "solvers/search/sweep.h"

namespace searchlab::search {

/// `IdaStar(space, budget).solve(root)` gives the moves to a goal, or nothing if there is none. It looks for no cycles,
/// so only a limit ends it where a space has cycles and no goal.
template <Space S, class F = PathCost>
class IdaStar {
 public:
  IdaStar(const S& space, Budget& budget, F f = {}) : space_(space), budget_(budget), f_(f) {}

  /// Several threads, which all use the space at once, give the path and the counts of one.
  Path<S> solve(const NodeOf<S>& root, std::size_t threads = 1) {
    budget_.generate();
    if (threads > 1) return solve_with(threads, root);
    for (bound_ = f_(Cost{}, root.h); bound_ != unbounded; bound_ = next_bound_) {
      next_bound_ = unbounded;
      if (search_subtree(root, Cost{})) return take_path();
      assert(next_bound_ > bound_);
    }
    return std::nullopt;
  }

 private:
  using Cost = typename S::Cost;
  using Moves = std::vector<typename S::Move>;
  using Bound = std::invoke_result_t<F, Cost, Cost>;
  static constexpr Bound unbounded = std::numeric_limits<Bound>::max();
  static constexpr bool is_unweighted = std::is_same_v<F, PathCost>;

  /// Looks for a goal below `node` within the bound. On the way back from one, it collects the moves.
  bool search(const NodeOf<S>& node, Cost g) {
    if (space_.is_goal(node.state)) return true;
    if (swept_in_vain(node, g)) return false;
    return expand(node, g, [this](const NodeOf<S>& child, Cost child_g) { return search(child, child_g); });
  }

  template <class Search>
  [[gnu::always_inline]] bool expand(const NodeOf<S>& node, Cost g, const Search& search_child) {
    budget_.expand();
    return space_.expand(node, [this, g, &search_child](const NodeOf<S>& child, Cost step) {
      budget_.generate();
      if (const Bound f = f_(g + step, child.h); f > bound_) {
        next_bound_ = std::min(next_bound_, f);
        return false;
      }
      if (!search_child(child, g + step)) return false;
      path_.push_back(child.move);
      return true;
    });
  }

  Moves take_path() {
    std::ranges::reverse(path_);
    return std::exchange(path_, {});
  }

  /// As `search`, by the quickest way that the space allows.
  [[gnu::noinline]] bool search_subtree(const NodeOf<S>& root, Cost g) {
    if constexpr (PrefetchingSpace<S> && is_unweighted) {
      if (bound_ <= PrefetchingDescent<S>::deepest) {
        if (!descent_) descent_ = std::make_unique<PrefetchingDescent<S>>(space_, budget_);
        const Path<S> path = descent_->descend(root, g, bound_, next_bound_);
        if (path) path_.assign(path->rbegin(), path->rend());
        return path.has_value();
      }
    }
    subtree_g_ = g;
    return search(root, g);
  }

  /// A shortcut that changes neither the answer nor the counts. Once a search has proved large, its subtrees are
  /// swept, and only one that holds a goal is searched in order, down to where its own subtrees are swept.
  bool swept_in_vain([[maybe_unused]] const NodeOf<S>& node, [[maybe_unused]] Cost g) {
    if constexpr (SweepableSpace<S> && is_unweighted) {
      constexpr std::uint64_t large_search = 20'000;
      constexpr int stride = 6;
      if (budget_.expanded() < large_search || g == 0 || (g - subtree_g_) % stride != 0) return false;
      if (!sweep_) sweep_.emplace(space_, budget_);
      const std::optional<int> next_bound = sweep_->rule_out(node, g, bound_);
      next_bound_ = std::min(next_bound_, next_bound.value_or(unbounded));
      return next_bound.has_value();
    }
    return false;
  }

  [[gnu::cold]] Path<S> solve_with(std::size_t threads, const NodeOf<S>& root) {
    return deepen_in_threads<Moves>(threads, budget_, f_(Cost{}, root.h), [&](Budget& own) -> Walker<Moves> {
      return [&root, engine = std::make_shared<IdaStar>(space_, own, f_)](double bound, Portion& portion) {
        return engine->walk(root, static_cast<Bound>(bound), portion);
      };
    });
  }

  [[gnu::cold]] Iteration<Moves> walk(const NodeOf<S>& root, Bound bound, Portion& portion) {
    bound_ = bound;
    next_bound_ = unbounded;
    if (portion.is_whole() ? search_subtree(root, Cost{}) : walk_top(root, Cost{}, 0, portion)) return {take_path()};
    if (next_bound_ == unbounded) return {};
    return {.next_bound = static_cast<double>(next_bound_)};
  }

  [[gnu::cold]] bool walk_top(const NodeOf<S>& node, Cost g, std::uint32_t depth, Portion& portion) {
    if (depth == portion.split_depth()) return portion.takes(depth) && search_subtree(node, g);
    return space_.is_goal(node.state) || expand(node, g, [&](const NodeOf<S>& child, Cost child_g) {
             return walk_top(child, child_g, depth + 1, portion);
           });
  }

  const S& space_;
  Budget& budget_;
  F f_;
  Bound bound_{};
  Bound next_bound_{};  // the least f that was over the bound
  Cost subtree_g_{};
  Moves path_;  // from its end
  std::optional<Sweep<S>> sweep_;
  std::conditional_t<PrefetchingSpace<S>, std::unique_ptr<PrefetchingDescent<S>>, std::nullptr_t> descent_{};
};

}  // namespace searchlab::search
