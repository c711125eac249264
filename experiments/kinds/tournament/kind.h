// A tournament, and its keys in a config and in a manifest.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "experiments/kinds/kind.h"
#include "experiments/kinds/tournament/time_control.h"
#include "experiments/plan/design.h"
#include "experiments/stats/sprt.h"

namespace searchlab {

inline constexpr const char* games_file = "games.csv";
inline constexpr const char* moves_file = "moves.csv";

struct Tournament {
  bool is_gauntlet = false;  // the first solver meets each of the others; otherwise all meet all
  std::uint64_t openings = 100;
  std::optional<int> opening_plies = 6;  // of random ones
  std::optional<stats::Sprt> sprt;
  bool is_balanced = false;  // each opening is a draw
  std::uint64_t rounds = 1;
  TimeControl control;
  Counts anchors;           // the ratings that are fixed, by their players' names
  bool is_verdict = false;  // of a tuning, whose steps are in the same journal

  [[nodiscard]] std::uint64_t game_count(std::uint64_t players) const {
    return openings * rounds * (players - 1) * (is_gauntlet ? 2 : players);
  }
};

KindKeys tournament_keys();

/// The usual one, for a plan that has none.
Tournament tournament_of(const Plan& plan);

// These are for other kinds that play games too, and throw InputError.

Tournament stored_tournament(const Json& config, const Plan& plan, std::size_t sets);

/// A game is played once, and its times don't stand alone.
void give_games(Plan& plan, std::shared_ptr<const Design> design);

class TournamentKind : public Kind {
 public:
  explicit TournamentKind(Tournament keys) : tournament(std::move(keys)) {}

  void store(Json& config) const override;
  [[nodiscard]] Workload workload(const Plan& plan) const override;
  bool run(const Plan& plan, Journal& journal, const RunControl& control) const override;
  std::uint64_t reuse(const StoredPlan& earlier, const Unchanged& unchanged, const Plan& plan,
                      Journal& journal) const override;
  [[nodiscard]] Results results(StoredPlan stored, const std::vector<std::string>& only, Detail detail) const override;
  [[nodiscard]] Report report(const CsvFolder& folder, StoredPlan stored, const ReportChoices& choices) const override;

  Tournament tournament;
};

}  // namespace searchlab
