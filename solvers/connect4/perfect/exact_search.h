// Finds the exact score of a position: 0 for a draw, 22 less the winner's discs for a win, and the negative for a loss.
// It narrows the score by null-window searches, each of which asks only whether the score reaches a target.
#pragma once

#include <cstddef>

#include "solvers/connect4/perfect/bound_table.h"
#include "solvers/connect4/perfect/move_order.h"
#include "solvers/connect4/position.h"

namespace searchlab::connect4 {

/// Its functions take unfinished positions, and throw LimitReached.
class ExactSearch {
 public:
  explicit ExactSearch(std::size_t table_bytes) : learned_{BoundTable(table_bytes)} {}

  /// Forgets all that it has learned. The searches that follow spend this budget.
  void start(Budget& budget);

  int score(const Position& position);

  /// The score of a legal move, for the side that makes it.
  int score(const Position& position, Column column);

  /// 1 for a win, 0 for a draw and -1 for a loss.
  int outcome(const Position& position);

  /// A move whose score is at least `target`. There must be one.
  Column move_for(const Position& position, int target);

  /// What one search shares with the next.
  struct Learned {
    BoundTable table;
    MoveOrder order;
    Budget* budget = nullptr;
  };

 private:
  /// At least `target`, it is a lower bound on the score. Otherwise it is an upper bound.
  int probe(const Position& position, int target);

  Learned learned_;
};

}  // namespace searchlab::connect4
