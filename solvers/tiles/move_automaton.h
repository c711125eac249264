// Forbids each short sequence of moves that ends on the same board as a shorter one, or as an equally long one that
// comes first in the puzzle's order (Taylor and Korf, 1993). The first shortest path to any board holds no such
// sequence, so a depth-first search stays optimal, finds the same solution, and visits far fewer boards twice.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "solvers/system/cached_table.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

class MoveAutomaton {
 public:
  /// What matters of the latest moves. Before the first, it is the blank's cell.
  using State = std::uint32_t;
  static constexpr State forbidden = std::numeric_limits<State>::max();

  /// Unless it `prunes`, it forbids only a step back.
  MoveAutomaton(const Puzzle& puzzle, bool prunes);

  /// What one that prunes keeps in the cache.
  static CachedTables tables(const Puzzle& puzzle);

  [[nodiscard]] State after(State state, Move move) const { return next_[state][move_index(move) % direction_count]; }
  [[nodiscard]] bool allows(State state, Move move) const { return after(state, move) != forbidden; }
  void prefetch(State state) const { __builtin_prefetch(&next_[state]); }

 private:
  std::vector<std::array<State, direction_count>> next_;
};

}  // namespace searchlab::tiles
