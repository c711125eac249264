// A tuning. Its plan has two solvers, `tuned` and `start`, and two sets of openings: for the tournament that gives its
// verdict and its rows, and to tune on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "experiments/kinds/tournament/kind.h"
#include "experiments/plan/design.h"

namespace searchlab {

inline constexpr const char* tuned_file = "tuned.txt";
inline constexpr const char* path_file = "tuning.csv";

struct TunedParameter {
  std::string name;
  std::vector<std::size_t> path;  // to its place in the spec
  double start = 0;
  double low = 0;
  double high = 0;
  bool is_whole = false;
};

struct Tuning {
  std::string spec;  // with each of the parameters written out
  std::vector<TunedParameter> parameters;
  std::uint64_t games = 0;
};

KindKeys tuning_keys();

/// Null, for a plan of another kind.
const Tuning* tuning_of(const Plan& plan);

/// With a value for each parameter.
std::string spec_with(const Tuning& tuning, std::span<const double> values);

class TuningKind : public TournamentKind {
 public:
  TuningKind(const Tournament& verdict, Tuning keys) : TournamentKind(verdict), tuning(std::move(keys)) {
    tournament.is_verdict = true;
  }

  void store(Json& config) const override;
  [[nodiscard]] Workload workload(const Plan& plan) const override;
  bool run(const Plan& plan, Journal& journal, const RunControl& control) const override;
  [[nodiscard]] Report report(const CsvFolder& folder, StoredPlan stored, const ReportChoices& choices) const override;

  /// Any change leads to another path.
  std::uint64_t reuse(const StoredPlan& /*earlier*/, const Unchanged& /*unchanged*/, const Plan& /*plan*/,
                      Journal& /*journal*/) const override {
    return 0;
  }

  Tuning tuning;
};

}  // namespace searchlab
