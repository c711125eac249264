// The computer's side of `play connect4`: its levels, and its review of a finished game.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "solvers/core/domain.h"

namespace searchlab::cli {

enum class Level : std::uint8_t { easy, medium, hard, best };

/// Throws InputError.
Level parse_level(const std::string& name);

class ComputerPlayer {
 public:
  /// Throws InputError.
  ComputerPlayer(std::shared_ptr<const Setting> setting, const Spec& spec);

  /// At the level `best`, it first tries for `seconds` to prove a move.
  ComputerPlayer(const std::shared_ptr<const Setting>& setting, Level level, double seconds);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// It says so if it couldn't prove its move. Throws EnvironmentError if the solver fails.
  std::string choose(const std::string& position, std::uint64_t seed);

 private:
  std::shared_ptr<const Setting> setting_;
  std::string name_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Solver> prover_;
  double proving_seconds_ = 0;
};

/// For the positions of a game that the last move won: the loser's last move from a position that wasn't lost, as whole
/// lines. It goes back as far as it can solve each position within `seconds`.
std::string describe_losing_move(const Setting& setting, std::span<const std::string> history, double seconds);

}  // namespace searchlab::cli
