// Jump point search (Harabor and Grastien, 2011 and 2014), as a space for A*.
//
// Of the many equally short paths on a grid, it follows only those that go diagonally first, and turn only where a wall
// forces them to. A child is such a turning point, however far away. A diagonal run is a fan of straight jumps, and its
// own cells never go onto the open list. Without diagonals, vertical runs take their place.
#pragma once

#include <array>
#include <cstdint>

#include "solvers/maze/space.h"
#include "solvers/maze/stop_map.h"

namespace searchlab::maze {

using StopMaps = std::array<StopMap, 4>;

inline StopMaps stop_maps_of(const Grid& grid) { return {{{grid, 0}, {grid, 1}, {grid, 2}, {grid, 3}}}; }

template <class H>
class JumpSpace : public StepSpace<H> {
 public:
  using Node = typename StepSpace<H>::Node;

  JumpSpace(const StepSpace<H>& query, const StopMaps& stops) : StepSpace<H>(query), stops_(stops) {
    for (Direction direction = 0; direction < 4; ++direction)
      goal_bits_[direction] = stops[direction].bit(this->grid().point(this->goal()));
  }

  /// It visits every child, whatever `visit` returns.
  template <class Visit>
  bool expand(const Node& node, const Visit& visit) const {  // NOLINT(*-use-nodiscard)
    const Spot start{node.state, node.state, this->grid().point(node.state), 0};
    const unsigned directions = directions_from(node);
    const unsigned straight = this->grid().has_diagonals() ? 0b1111U : 0b1010U;
    for (unsigned left = directions & straight; left != 0; left &= left - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(left));
      jump(start, direction, stops_[direction].bit(start.point), visit);
    }
    for (unsigned left = directions & ~straight; left != 0; left &= left - 1) {
      fan_out(start, static_cast<Direction>(std::countr_zero(left)), visit);
    }
    return false;
  }

  /// A bit for each direction worth going on in: ahead, and to a forced side with the diagonal between.
  [[nodiscard]] unsigned directions_from(const Node& node) const {
    const Grid& grid = this->grid();
    const unsigned exits = grid.exits(node.state);
    if (node.move.from() == node.state) return exits;
    const Direction ahead = node.move.direction();
    const unsigned newly_open = exits & ~grid.exits(node.state - grid.offset(ahead));
    const unsigned left = (newly_open >> turned_left(ahead)) & 1U;
    const unsigned right = (newly_open >> turned_right(ahead)) & 1U;
    return exits & ((1U << ahead) | (left << turned_left(ahead)) | (left << (4 + turned_left(ahead))) |
                    (right << turned_right(ahead)) | (right << (4 + ahead)));
  }

 private:
  /// A cell on the way from the node that is being expanded, and the cost so far.
  struct Spot {
    Cell origin = 0;
    Cell cell = 0;
    Point point;
    Cost cost = 0;
  };

  /// Goes straight to the goal or to the next turning point. A wall leads nowhere.
  template <class Visit>
  [[gnu::always_inline]] void jump(const Spot& from, Direction direction, std::uint32_t bit, const Visit& visit) const {
    const std::uint32_t to_stop = stops_[direction].distance_to_stop(bit);
    const std::uint32_t distance = std::min(to_stop, goal_bits_[direction] - bit);  // huge if the goal is behind
    const Cell cell = from.cell + (distance * this->grid().offset(direction));
    if (this->grid().exits(cell) == 0) return;
    const auto length = static_cast<int>(distance);
    const Point point = from.point + Point{length * steps[direction].row, length * steps[direction].column};
    visit(Node{cell, {from.origin, direction}, this->estimate(point)}, from.cost + (length * straight_cost));
  }

  /// Goes step by step, and jumps to both sides from each cell.
  template <class Visit>
  void fan_out(Spot spot, Direction direction, const Visit& visit) const {
    const Grid& grid = this->grid();
    const Direction one = direction < 4 ? turned_left(direction) : direction - 4;
    const Direction other = turned_right(direction);
    std::uint32_t one_bit = stops_[one].bit(spot.point);
    std::uint32_t other_bit = stops_[other].bit(spot.point);
    const std::uint32_t one_offset = stops_[one].offset(steps[direction]);
    const std::uint32_t other_offset = stops_[other].offset(steps[direction]);
    do {
      spot = {spot.origin, spot.cell + grid.offset(direction), spot.point + steps[direction],
              spot.cost + step_cost(direction)};
      if (this->is_goal(spot.cell)) {
        visit(Node{spot.cell, {spot.origin, direction}, 0}, spot.cost);
        return;
      }
      jump(spot, one, one_bit += one_offset, visit);
      jump(spot, other, other_bit += other_offset, visit);
    } while (grid.allows(spot.cell, direction));
  }

  const StopMaps& stops_;
  std::array<std::uint32_t, 4> goal_bits_{};
};

}  // namespace searchlab::maze
