// What the single-agent engines (A*, IDA*, breadth-first search) ask of a problem.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

namespace searchlab::search {

/// A state, the move that reached it, and the heuristic's estimate of the cost from there to a goal.
template <class State, class Move, class Cost = int>
struct Node {  // NOLINT(*-member-init): a search fills its arrays of them as it goes
  State state;
  Move move;
  Cost h;
};

template <class S>
using NodeOf = Node<typename S::State, typename S::Move, typename S::Cost>;

/// `space.expand(node, visit)` calls `visit(child, cost)` for each child in turn, until a call returns true, and
/// returns whether one did. It may leave out the node's parent, which `node.move` tells.
template <class S>
concept Space = requires(const S& space, const NodeOf<S>& node, bool (*visit)(const NodeOf<S>&, typename S::Cost)) {
  { space.is_goal(node.state) } -> std::same_as<bool>;
  { space.expand(node, visit) } -> std::same_as<bool>;
};

/// A space in which a move can be taken back, so that a closed list stores a move in place of a pointer to the parent.
template <class S>
concept ReversibleSpace = Space<S> && requires(const S& space, typename S::State state, typename S::Move move) {
  { space.parent(state, move) } -> std::same_as<typename S::State>;
};

/// The moves from the root to a goal, or nothing if there is no way.
template <class S>
using Path = std::optional<std::vector<typename S::Move>>;

/// The f of A* and IDA*.
struct PathCost {
  template <class Cost>
  Cost operator()(Cost g, Cost h) const {
    return g + h;
  }
};

/// The f of weighted A* and IDA* (Pohl 1970), and with no weight on g, of greedy best-first search.
struct WeightedCost {
  double g_weight = 1;
  double h_weight = 1;

  template <class Cost>
  double operator()(Cost g, Cost h) const {
    return (g_weight * static_cast<double>(g)) + (h_weight * static_cast<double>(h));
  }
};

}  // namespace searchlab::search
