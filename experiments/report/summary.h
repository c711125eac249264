// What each solver did on one set, in figures that can be compared.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "experiments/report/results.h"

namespace searchlab {

struct Means {
  double arithmetic = 0;
  double geometric = 0;
};

/// The means are over the instances that every solver finished, since a solver that gave up on the hard ones would
/// otherwise look fast.
struct Summary {
  std::map<Status, std::uint64_t> statuses;
  std::uint64_t compared = 0;  // the instances behind the means
  std::optional<Means> seconds;
  std::map<std::string, Means> counters;
  std::optional<double> branching_factor;
  std::optional<double> cost_ratio;  // to the best known, over the instances that this solver solved
  std::uint64_t memory_bytes = 0;
  bool looped = false;

  /// Its time over the first solver's, instance by instance, on the `paired` instances that both finished.
  std::optional<stats::Estimate> time_ratio;
  std::uint64_t paired = 0;

  [[nodiscard]] std::uint64_t count(Status status) const { return statuses.contains(status) ? statuses.at(status) : 0; }
};

/// By set, and then by solver.
using Summaries = std::vector<std::vector<Summary>>;

Summaries summarize(const Results& results);

}  // namespace searchlab
