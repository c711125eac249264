// One query on a grid, as a space for A*. A child is a step away.
#pragma once

#include <bit>
#include <cstdlib>
#include <utility>

#include "solvers/maze/grid.h"
#include "solvers/search/space.h"

namespace searchlab::maze {

/// How a cell was reached: from which cell, and in what direction it was entered. The root comes from itself.
class Arrival {
 public:
  Arrival() = default;
  Arrival(Cell from, Direction direction) : bits_((from << 3U) | direction) {}

  [[nodiscard]] Cell from() const { return bits_ >> 3U; }
  [[nodiscard]] Direction direction() const { return bits_ & 7U; }

 private:
  std::uint32_t bits_ = 0;  // the largest grid has fewer than 2^29 cells, border and all
};

template <class H>
class StepSpace {
 public:
  using State = Cell;
  using Move = Arrival;
  using Cost = maze::Cost;
  using Node = search::Node<State, Move, Cost>;

  StepSpace(const Grid& grid, Cell goal, H heuristic, double weight)
      : grid_(grid), goal_(goal), goal_point_(grid.point(goal)), heuristic_(std::move(heuristic)), weight_(weight) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Cell goal() const { return goal_; }
  [[nodiscard]] bool is_goal(Cell cell) const { return cell == goal_; }
  [[nodiscard]] Node root(Cell start) const { return {start, {start, 0}, estimate(grid_.point(start))}; }
  static Cell parent(Cell /*cell*/, Arrival arrival) { return arrival.from(); }

  [[nodiscard]] Cost estimate(Point point) const {
    const Cost h = heuristic_(std::abs(point.row - goal_point_.row), std::abs(point.column - goal_point_.column));
    return weight_ == 1 ? h : cost_of(weight_ * length(h));
  }

  template <class Visit>
  bool expand(const Node& node, const Visit& visit) const {  // NOLINT(*-use-nodiscard): A* never stops early
    const Point point = grid_.point(node.state);
    for (unsigned exits = grid_.exits(node.state); exits != 0; exits &= exits - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(exits));
      const Cell next = node.state + grid_.offset(direction);
      if (next == node.move.from()) continue;
      if (visit(Node{next, {node.state, direction}, estimate(point + steps[direction])}, step_cost(direction)))
        return true;
    }
    return false;
  }

 private:
  const Grid& grid_;
  Cell goal_;
  Point goal_point_;
  H heuristic_;
  double weight_;
};

}  // namespace searchlab::maze
