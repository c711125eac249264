// The work of auditing a game's players: the exact scores of some positions, and the move of each player in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "experiments/run/jobs.h"
#include "solvers/kits/games/playable.h"

namespace searchlab {

struct Trial {
  Instance instance;
  std::size_t phase = 0;
  Counts scores;                // by move; none if they took too long
  std::vector<Answer> answers;  // of each player, if there is a blunder to make

  [[nodiscard]] const Count& best() const;
};

/// `solver` is `perfect`. Throws EnvironmentError if it is wrong or crashes.
Answer ask_perfect(Job& job, std::size_t solver, const Instance& position);

/// 1 for a win, 0 for a draw and -1 for a loss.
constexpr int outcome_of(double score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

struct PlayerTrials {
  Plan plan;           // its solvers are the players
  std::string source;  // of the positions, in words
  std::vector<Trial> trials;

  [[nodiscard]] const games::Playable& game() const { return games::playable(*trials.front().instance.setting); }

  /// The game's, or else one for the end game.
  [[nodiscard]] std::vector<games::Phase> phases() const;
};

/// Adds this many positions of each phase.
void generate_trials(PlayerTrials& held, const std::shared_ptr<const Setting>& setting, std::uint64_t count);

/// Fills in the trials. Throws InputError if a player doesn't suit the game, and Interrupted.
void hold_trials(PlayerTrials& held, const RunControl& control);

}  // namespace searchlab
