// Holds a heuristic against the true distance of every state of a small puzzle.
#pragma once

#include <cstdint>

#include "solvers/tiles/heuristic.h"

namespace searchlab::tiles {

/// A state with its true distance, and a heuristic's estimate.
struct Estimated {
  Board board{0};
  int distance = 0;
  int h = 0;
};

/// The states that break a rule: how many, and the one that is nearest to the goal.
struct Violations {
  std::uint64_t count = 0;
  Estimated smallest;
  Estimated beside;  // the state one move on, or the same state under the other heuristic

  void add(const Estimated& state, const Estimated& other = {}) {
    if (count++ > 0) return;
    smallest = state;
    beside = other;
  }
};

struct HeuristicAudit {
  std::uint64_t states = 0;
  std::uint64_t exact = 0;
  double mean_h = 0;
  double mean_distance = 0;
  Violations overestimates;
  Violations drops;  // by more than 1 in a move
  Violations below_other;
  std::uint64_t above_other = 0;
};

inline constexpr int most_audited_cells = 10;

/// `other` may be empty.
HeuristicAudit audit_heuristic(const Puzzle& puzzle, const AnyHeuristic& heuristic, const AnyHeuristic& other = {});

}  // namespace searchlab::tiles
