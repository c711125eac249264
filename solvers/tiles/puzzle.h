// The rules: a shape, a goal, the blank's moves, and which boards can reach the goal.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "solvers/tiles/board.h"
#include "solvers/tiles/costs.h"

namespace searchlab::tiles {

/// A step of the blank. A search's root has the move that stays in place.
struct Move {
  Cell from;
  Cell to;
};

/// Korf's order, which his node counts depend on.
inline constexpr std::string_view default_order = "ULRD";
inline constexpr std::size_t direction_count = default_order.size();

/// A direction is one of those letters.
constexpr std::optional<int> neighbor(Shape shape, int cell, char direction) {
  const int row = shape.row(cell) + (direction == 'D' ? 1 : direction == 'U' ? -1 : 0);
  const int column = shape.column(cell) + (direction == 'R' ? 1 : direction == 'L' ? -1 : 0);
  if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns) return std::nullopt;
  return (row * shape.columns) + column;
}

/// The direction from a cell to its neighbor.
constexpr char letter(int from, int to) {
  if (to > from) return to == from + 1 ? 'R' : 'D';
  return to == from - 1 ? 'L' : 'U';
}

constexpr char opposite(char direction) { return "DRLU"[default_order.find(direction)]; }

std::string letters(std::span<const Move> moves);

/// A small number for each move that doesn't stay in place.
inline constexpr std::size_t move_indexes = most_cells * direction_count;
constexpr std::size_t move_index(Move move) {
  const int step = move.to - move.from;  // with no branch, since a search can't predict it
  return (move.to * direction_count) + (2 * static_cast<std::size_t>(step > 0)) +
         static_cast<std::size_t>(step * step == 1);
}

/// Whether moves can take each tile to its cell in `homes`. Each move is one swap and one step of the blank, so the
/// swaps that sort a board and the blank's distance from home must be both even or both odd. That is also enough
/// (Johnson and Story, 1879).
template <class Numbers>
bool can_reach_homes(Numbers tiles, const Numbers& homes, Shape shape) {
  int steps = shape.distance(static_cast<int>(std::ranges::find(tiles, blank) - tiles.begin()), homes[blank]);
  for (std::size_t cell = 0; std::cmp_less(cell, shape.cells()); ++cell) {
    for (; homes[tiles[cell]] != cell; ++steps) std::swap(tiles[cell], tiles[homes[tiles[cell]]]);
  }
  return steps % 2 == 0;
}

/// What the boards of one setting share: their shape, their goal and the costs of moves.
class Puzzle {
 public:
  /// `order` has the letters of the four moves, in the order in which searches try them.
  Puzzle(Shape shape, const Board& goal, std::string_view order = default_order, MoveCost cost = MoveCost::unit);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int cells() const { return shape_.cells(); }
  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] const std::string& order() const { return order_; }
  [[nodiscard]] MoveCost move_cost() const { return move_cost_; }
  [[nodiscard]] double cost(Tile tile) const { return costs_[tile]; }

  /// The cell where `tile` belongs.
  [[nodiscard]] Cell home(Tile tile) const { return homes_[tile]; }

  [[nodiscard]] bool is_solvable(const Board& board) const;

  /// The blank's moves after `last`, in order, without the one that takes it back.
  [[nodiscard]] std::span<const Move> moves_after(Move last) const {
    const Moves& next = moves_after_[last.from][last.to];
    return {next.moves.data(), next.count};
  }
  [[nodiscard]] std::span<const Move> moves_from(Cell cell) const { return moves_after({cell, cell}); }

 private:
  struct Moves {
    std::array<Move, direction_count> moves{};
    std::uint8_t count = 0;
  };

  Shape shape_;
  Board goal_;
  std::array<Cell, most_cells> homes_{};
  std::array<std::array<Moves, most_cells>, most_cells> moves_after_{};
  std::string order_;
  MoveCost move_cost_;
  std::array<double, most_cells> costs_{};  // by tile
};

}  // namespace searchlab::tiles
