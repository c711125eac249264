#include "solvers/tiles/heuristics/tile_sum.h"

#include "solvers/tiles/engines.h"

namespace searchlab::tiles {

TileSum::TileSum(const Puzzle& puzzle, TileCost cost) {
  for (Tile tile = 1; tile < puzzle.cells(); ++tile) {
    const auto cost_in = [&](Cell cell) { return cost(puzzle.shape(), cell, puzzle.home(tile)); };
    for (Cell from = 0; from < puzzle.cells(); ++from) {
      costs_[from][tile] = static_cast<std::int8_t>(cost_in(from));
      for (const Move move : puzzle.moves_from(from)) {
        changes_[from][move.to][tile] = static_cast<std::int8_t>(cost_in(from) - cost_in(move.to));
      }
    }
  }
}

int TileSum::operator()(const Board& board) const {
  int sum = 0;
  for (Cell cell = 0; cell < board.cells(); ++cell) sum += costs_[cell][board[cell]];
  return sum;
}

HeuristicRecipe tile_sum_recipe(const Puzzle& puzzle, TileSum::TileCost cost) {
  return heuristic_recipe({.admissible = true, .consistent = true}, puzzle,
                          [&puzzle, cost] { return TileSum(puzzle, cost); });
}

}  // namespace searchlab::tiles
