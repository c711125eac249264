#include "experiments/stats/intervals.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "experiments/stats/distributions.h"

namespace searchlab::stats {
namespace {

constexpr double tail = 0.025;

/// The rank, from 1, of the sample where the interval of the median starts, or 0 if there is no interval.
/// The true median is under the sample of rank r only if fewer than r fair coins, one for each sample, show heads.
std::size_t lower_rank(std::size_t count) {
  constexpr std::size_t fewest_samples = 6;
  if (count < fewest_samples) return 0;
  const auto well_below = static_cast<std::size_t>(std::sqrt(static_cast<double>(count))) + 1;
  std::size_t rank = (count / 2) - well_below;
  while (fair_binomial_cdf(count, rank) <= tail) ++rank;
  return rank;
}

}  // namespace

Estimate median(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t count = samples.size();
  Estimate estimate{.value = std::midpoint(samples[(count - 1) / 2], samples[count / 2])};
  if (const std::size_t rank = lower_rank(count); rank > 0)
    estimate.interval = {samples[rank - 1], samples[count - rank]};
  return estimate;
}

Estimate mean(std::span<const double> samples) {
  const auto count = static_cast<double>(samples.size());
  Estimate estimate{.value = std::accumulate(samples.begin(), samples.end(), 0.0) / count};
  if (samples.size() < 2) return estimate;
  double squares = 0;
  for (const double sample : samples) squares += (sample - estimate.value) * (sample - estimate.value);
  const double margin = student_quantile(count - 1, 1 - tail) * std::sqrt(squares / (count - 1) / count);
  estimate.interval = {estimate.value - margin, estimate.value + margin};
  return estimate;
}

Estimate geometric_mean(std::span<const double> samples) {
  std::vector<double> logarithms(samples.size());
  std::ranges::transform(samples, logarithms.begin(), [](double sample) { return std::log(sample); });
  const Estimate log_mean = mean(logarithms);
  Estimate estimate{.value = std::exp(log_mean.value)};
  if (log_mean.interval) estimate.interval = {std::exp(log_mean.interval->low), std::exp(log_mean.interval->high)};
  return estimate;
}

}  // namespace searchlab::stats
