// Positions with the exact score of each move, against which a player's choices are judged.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "solvers/connect4/perfect/exact_search.h"
#include "solvers/core/random.h"

namespace searchlab::connect4 {

struct Phase {
  const char* name;
  int first_ply;  // of those that are generated; earlier positions take long to solve
  int last_ply;
};

/// Pascal Pons's.
inline constexpr std::array<Phase, 3> phases{{{"opening", 10, 14}, {"middle game", 15, 28}, {"end game", 29, 36}}};

std::size_t phase_of(const Position& position);

/// A position of a random game in which neither side has ever allowed a win on the next move.
std::string random_quiet_position(const Phase& phase, Random& random);

/// 1 for a win, 0 for a draw and -1 for a loss.
constexpr int outcome_of(int score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

struct MoveScores {
  std::array<std::optional<int>, columns> of{};

  /// Throws LimitReached.
  static MoveScores find(const Position& position, ExactSearch& search, Budget& budget);

  [[nodiscard]] int best() const;

  /// Whether some move would throw away a win or a draw. Any other position can't tell players apart.
  [[nodiscard]] bool has_blunder() const;
};

}  // namespace searchlab::connect4
