// The work of `audit connect4`: the exact scores of some positions, and the move of each player in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "experiments/cli/command_line.h"
#include "solvers/connect4/audit.h"
#include "solvers/core/domain.h"

namespace searchlab::cli {

struct Trial {
  Instance instance;
  std::size_t phase = 0;
  std::optional<connect4::MoveScores> scores;  // none if they took too long
  std::vector<Answer> answers;                 // of each player, if there is a blunder to make
};

struct PlayerTrials {
  Limits limits;
  std::uint64_t seed = 1;
  std::vector<std::string> names;  // of the players
  std::string source;              // of the positions, in words
  std::vector<Trial> trials;
};

/// Throws InputError.
PlayerTrials hold_trials(const CommandLine& line, const Domain& domain);

}  // namespace searchlab::cli
