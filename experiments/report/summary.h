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

struct Spread {
  double mean = 0;
  double least = 0;
  double most = 0;
  std::optional<double> deviation;  // of the sample, from two values on
};

/// The means are over the instances that every solver finished, since a solver that gave up on the hard ones would
/// otherwise look fast. One that finished nothing has none, and is left out of that.
struct Summary {
  std::map<Status, std::uint64_t> statuses;
  std::uint64_t compared = 0;  // the instances behind the means
  std::optional<Means> seconds;
  std::map<std::string, Means> counters;  // and the other figures that a metric may name
  std::optional<double> branching_factor;
  std::optional<double> cost_ratio;  // to the best known, over the instances that this solver solved
  std::uint64_t memory_bytes = 0;
  TimeMarks marks;

  /// Over the instances that this solver finished.
  std::uint64_t finished = 0;
  std::optional<Spread> own_seconds;
  std::map<std::string, std::optional<Spread>> own_figures;

  /// Its time over the first solver's, instance by instance, on the `paired` instances that both finished.
  std::optional<stats::Estimate> time_ratio;
  std::uint64_t paired = 0;

  [[nodiscard]] std::uint64_t count(Status status) const { return statuses.contains(status) ? statuses.at(status) : 0; }
};

/// By set, and then by solver.
using Summaries = std::vector<std::vector<Summary>>;

/// What `Run::figure` takes.
std::vector<std::string> figure_names(const Results& results);

Summaries summarize(const Results& results);

}  // namespace searchlab
