#include "experiments/stats/sequential.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace searchlab::stats {
namespace {

/// Each sample is below the true median like a fair coin. This is the logarithm of how much likelier `below` heads in
/// `count` tosses are for a coin of unknown, uniform bias. For a fair coin that ratio is a martingale, so by Ville's
/// inequality it ever reaches 1 / alpha with a chance of at most alpha.
double log_evidence(std::size_t count, std::size_t below) {
  const auto log_factorial = [](std::size_t n) { return std::lgamma(static_cast<double>(n) + 1); };
  return (static_cast<double>(count) * std::numbers::ln2) + log_factorial(below) + log_factorial(count - below) -
         log_factorial(count + 1);
}

}  // namespace

Estimate running_median(std::vector<double> samples, double alpha) {
  std::ranges::sort(samples);
  const std::size_t count = samples.size();
  Estimate estimate{.value = std::midpoint(samples[(count - 1) / 2], samples[count / 2])};
  std::size_t rank = 0;
  while (2 * rank < count && log_evidence(count, rank) >= -std::log(alpha)) ++rank;
  if (rank > 0) estimate.interval = {samples[rank - 1], samples[count - rank]};
  return estimate;
}

Estimate running_geometric_mean(std::span<const double> samples, double alpha) {
  const auto count = static_cast<double>(samples.size());
  return geometric_mean(samples, alpha / std::max(1.0, count * (count - 1)));
}

}  // namespace searchlab::stats
