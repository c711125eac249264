#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

std::string letters(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text += letter(move.from, move.to);
  return text;
}

Puzzle::Puzzle(Shape shape, const Board& goal, std::string_view order, MoveCost cost)
    : shape_(shape), goal_(goal), order_(order), move_cost_(cost) {
  for (Tile tile = 1; tile < cells(); ++tile) costs_[tile] = cost_of(cost, tile);
  for (Cell cell = 0; cell < cells(); ++cell) {
    homes_[goal[cell]] = cell;
    for (const char move : order) {
      const auto next = neighbor(shape, cell, move);
      for (Cell last = 0; next && last < cells(); ++last) {
        Moves& after = moves_after_[last][cell];
        if (*next != last) after.moves[after.count++] = {cell, static_cast<Cell>(*next)};
      }
    }
  }
}

bool Puzzle::is_solvable(const Board& board) const { return can_reach_homes(board.padded(), homes_, shape_); }

}  // namespace searchlab::tiles
