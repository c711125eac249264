#include "experiments/stats/intervals.h"

#include <algorithm>
#include <array>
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

double average(std::span<const double> samples) {
  return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double variance_of_mean(std::span<const double> samples) {
  const auto count = static_cast<double>(samples.size());
  const double center = average(samples);
  double squares = 0;
  for (const double sample : samples) squares += (sample - center) * (sample - center);
  return squares / (count - 1) / count;
}

Estimate with_student_interval(double value, double variance, double degrees_of_freedom, double alpha) {
  const double margin = student_quantile(degrees_of_freedom, 1 - (alpha / 2)) * std::sqrt(variance);
  return {value, Interval{value - margin, value + margin}};
}

std::vector<double> logarithms(std::span<const double> samples) {
  std::vector<double> values(samples.size());
  std::ranges::transform(samples, values.begin(), [](double sample) { return std::log(sample); });
  return values;
}

Estimate exponential(const Estimate& logarithm) {
  Estimate estimate{.value = std::exp(logarithm.value)};
  if (logarithm.interval) estimate.interval = {std::exp(logarithm.interval->low), std::exp(logarithm.interval->high)};
  return estimate;
}

}  // namespace

Estimate median(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t count = samples.size();
  Estimate estimate{.value = std::midpoint(samples[(count - 1) / 2], samples[count / 2])};
  // Nearly all the runs of an experiment have the same count, and the binomial is slow.
  static thread_local std::pair<std::size_t, std::size_t> known_rank;
  if (known_rank.first != count) known_rank = {count, lower_rank(count)};
  if (const std::size_t rank = known_rank.second; rank > 0)
    estimate.interval = {samples[rank - 1], samples[count - rank]};
  return estimate;
}

Estimate median_ratio(std::span<const double> ratios) { return exponential(median(logarithms(ratios))); }

Estimate mean(std::span<const double> samples, double alpha) {
  if (samples.size() < 2) return {average(samples)};
  return with_student_interval(average(samples), variance_of_mean(samples), static_cast<double>(samples.size() - 1),
                               alpha);
}

std::optional<double> standard_deviation(std::span<const double> samples) {
  if (samples.size() < 2) return std::nullopt;
  return std::sqrt(variance_of_mean(samples) * static_cast<double>(samples.size()));
}

Estimate geometric_mean(std::span<const double> samples, double alpha) {
  return exponential(mean(logarithms(samples), alpha));
}

Estimate ratio_of_geometric_means(std::span<const double> above, std::span<const double> below, double alpha) {
  const std::array sides{logarithms(above), logarithms(below)};
  double variance = 0;
  double spread = 0;  // for the Welch-Satterthwaite degrees of freedom
  for (const std::vector<double>& side : sides) {
    const double own = variance_of_mean(side);
    variance += own;
    spread += own * own / static_cast<double>(side.size() - 1);
  }
  return exponential(with_student_interval(average(sides[0]) - average(sides[1]), variance,
                                           spread > 0 ? variance * variance / spread : 1, alpha));
}

Interval share_interval(std::uint64_t successes, std::uint64_t trials) {
  constexpr double z = 1.959964;
  const auto hits = static_cast<double>(successes);
  const auto count = static_cast<double>(trials);
  const double center = (hits + (z * z / 2)) / (count + (z * z));
  const double margin = z * std::sqrt((hits * (count - hits) / count) + (z * z / 4)) / (count + (z * z));
  return {std::max(0.0, center - margin), std::min(1.0, center + margin)};
}

}  // namespace searchlab::stats
