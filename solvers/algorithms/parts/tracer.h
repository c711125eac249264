// Tells a trace what happens to the nodes of a search.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "solvers/algorithms/parts/node.h"
#include "solvers/core/trace.h"

namespace searchlab::paths {

/// Refers to its arguments, which must outlive it.
template <Problem P>
class Tracer {
 public:
  Tracer(const P& problem, const Estimator<P>& estimator, PathTrace& trace)
      : problem_(problem), estimator_(estimator), trace_(trace) {}

  [[gnu::cold]] void join(const Node<P>& node) const { trace_.join(traced(node)); }
  [[gnu::cold]] void leave(const Node<P>& node) const {
    if (&node != given_up_) trace_.leave(text(node.state));
  }
  [[gnu::cold]] void expand(const Node<P>& node) {
    trace_.expand(traced(node), parent_of(node));
    const Node<P>* const earlier = std::exchange(given_up_, nullptr);
    if (earlier != nullptr && earlier != &node) join(*earlier);
  }

  /// A node that a trail has turned back from may still count as waiting, as in RBFS, which can come back to it. The
  /// trace shows it as waiting only once the search has turned elsewhere.
  void give_up(const Node<P>& node) { given_up_ = node.is_waiting ? &node : nullptr; }

  /// Where two searches have met, the goal is the root of the backward one.
  [[gnu::cold]] void reach_goal(const Node<P>& last, const Node<P>* rest) const {
    if (rest == nullptr || rest->parent == nullptr) {
      trace_.reach_goal(traced(last), parent_of(last));
      return;
    }
    const double cost = last.g + rest->g;
    while (rest->parent->parent != nullptr) rest = rest->parent;
    trace_.reach_goal({text(rest->parent->state), cost, 0, cost}, text(rest->state));
  }

 private:
  [[nodiscard]] std::string text([[maybe_unused]] const typename P::State& state) const {
    if constexpr (requires { problem_.text(state); }) return std::string(problem_.text(state));
    return {};
  }

  [[nodiscard]] std::optional<std::string> parent_of(const Node<P>& node) const {
    return node.parent != nullptr ? std::optional(text(node.parent->state)) : std::nullopt;
  }

  /// A node may join the frontier before it is estimated, and a blind search ranks none.
  [[nodiscard]] TracedNode traced(const Node<P>& node) const {
    const double h = node.is_backward ? node.h : std::max(0.0, estimator_.of(node.state));
    return {text(node.state), node.g, h, node.f == unranked ? node.g + h : node.f};
  }

  const P& problem_;
  const Estimator<P>& estimator_;
  PathTrace& trace_;
  const Node<P>* given_up_ = nullptr;  // the trace hasn't been told that it waits again
};

}  // namespace searchlab::paths
