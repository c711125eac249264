// What a tournament gives each player to think with: a clock for the game, or a time or a number of nodes for each
// move.
#pragma once

#include <array>
#include <string>

#include "experiments/json/json.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/plan.h"

namespace searchlab {

struct TimeControl {
  Allowance allowance;    // for the first move
  double margin = 0.025;  // by which a move may be late

  [[nodiscard]] bool is_timed() const { return allowance.most_seconds().has_value(); }

  /// A sentence for a report, or nothing if there is no control.
  [[nodiscard]] std::string describe() const;

  /// Has the plan's limits and timing follow it.
  void apply_to(Plan& plan) const;

  /// Adds it to a manifest's tournament.
  void store(Json& tournament) const;

  bool operator==(const TimeControl&) const = default;
};

/// Of the table `[tournament]`. Throws InputError, also if the plan's limits leave no room for it.
TimeControl read_time_control(const ConfigValue& table, const Limits& limits);
TimeControl stored_time_control(const Json& tournament);

/// Throws InputError at `table` if a player will think for longer than the plan's limits let it.
void refuse_certain_forfeits(const ConfigValue& table, const Plan& plan);

/// The clocks of one game.
class GameClock {
 public:
  GameClock(const TimeControl& control, const Limits& limits);

  /// For the next move of a side.
  [[nodiscard]] const Limits& limits_of(std::size_t side) const { return limits_[side]; }

  void charge(std::size_t side, double seconds);

 private:
  void set_deadline(Limits& limits) const;

  double margin_;
  double most_seconds_;
  std::array<Limits, 2> limits_;
};

}  // namespace searchlab
