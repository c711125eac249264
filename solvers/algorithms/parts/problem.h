// What the algorithms ask of a path problem, and of its heuristic.
#pragma once

#include <concepts>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>  // so that a move may be a pair or a list

#include "solvers/core/budget.h"
#include "solvers/core/catalog.h"

namespace searchlab::paths {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Stands for the `visit` that an algorithm hands to a problem.
template <class P>
struct AnyVisit {
  void operator()(const typename P::State& /*state*/, const typename P::Move& /*move*/, double /*cost*/ = 1) const {}
};

template <class P>
struct AnyMoveVisit {
  void operator()(const typename P::Move& /*move*/, double /*cost*/ = 1) const {}
};

/// One instance. `successors(state, visit)` calls `visit(child, move, cost)` for each move, in the order in which they
/// are to be tried. A cost is 1 unless it is given, and is never negative. For what a state may be, see `hash_state`.
template <class P>
concept Problem = std::equality_comparable<typename P::State> && std::semiregular<typename P::Move> &&
                  requires(const P& problem, const typename P::State& state) {
                    { problem.start() } -> std::convertible_to<typename P::State>;
                    { problem.is_goal(state) } -> std::convertible_to<bool>;
                    problem.successors(state, AnyVisit<P>());
                  };

/// It can be searched backward: `predecessors(state, visit)` calls `visit(parent, move, cost)` for each move that leads
/// to `state`.
template <class P>
concept ReversibleProblem = Problem<P> && requires(const P& problem, const typename P::State& state) {
  { *problem.goals().begin() } -> std::convertible_to<typename P::State>;
  problem.predecessors(state, AnyVisit<P>());
};

/// It can change a state in place, which saves a depth-first search the copies of a large one. `moves(state, visit)`
/// calls `visit(move, cost)` for the moves of `successors`, in the same order.
template <class P>
concept ProblemInPlace = Problem<P> && requires(const P& problem, typename P::State& state, typename P::Move move) {
  problem.moves(state, AnyMoveVisit<P>());
  problem.make(state, move);
  problem.undo(state, move);
};

/// The states from the start to a goal, and the moves between them.
template <class State, class Move>
struct Path {
  std::vector<State> states;
  std::vector<Move> moves;
};

template <Problem P>
std::string move_name(const P& problem, const typename P::Move& move) {
  if constexpr (requires { problem.name(move); }) {
    return std::string(problem.name(move));
  } else {
    return fmt::format("{}", move);
  }
}

/// The names of the moves between spaces, unless the problem has a way of its own.
template <Problem P>
std::string solution_text(const P& problem, const Path<typename P::State, typename P::Move>& path) {
  if constexpr (requires { problem.solution(path); }) {
    return problem.solution(path);
  } else {
    std::string text;
    for (const auto& move : path.moves) text += (text.empty() ? "" : " ") + move_name(problem, move);
    return text;
  }
}

/// What is known before a search begins. An algorithm's claims follow from it.
struct Facts {
  double least_step = 0;  // the costs of all moves lie between these two
  double greatest_step = infinity;
  bool is_reversible = false;
  bool ties_in_order = false;     // of nodes with the same f the oldest goes first, whatever their h
  bool cycles_are_rare = false;   // and there is always a solution, so iterative deepening needn't look for them
  bool generates_parent = false;  // a move straight back counts as a child
  Claims heuristic;

  [[nodiscard]] bool has_equal_steps() const { return least_step == greatest_step; }
};

/// A heuristic's estimates of the cost to a goal, for one solve.
template <class P>
struct Estimator {
  using Function = std::function<double(const typename P::State&)>;

  Function of;

  /// Optional, for a heuristic that is quicker to update: the estimate after a move from a state whose estimate is `h`.
  std::function<double(const typename P::State& before, double h, const typename P::Move&)> after;

  /// For a heuristic that `aims_anywhere`: its estimates of the cost from `origin` to a state.
  std::function<Function(const typename P::State& origin)> from;
};

/// It is called as a solve begins, so whatever it works out about the instance is timed.
template <class P>
using Heuristic = std::function<Estimator<P>(const P&, Budget&)>;

}  // namespace searchlab::paths
