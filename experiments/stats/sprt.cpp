#include "experiments/stats/sprt.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace searchlab::stats {
namespace {

/// The greatest log-likelihood among the distributions whose mean is `mean`, less that of the observed one.
///
/// That distribution divides each observed share by 1 + theta * (score - mean). The sum of the logarithms of those
/// divisors is concave in theta, and the right theta is at its top, which bisection finds.
double log_likelihood(const PairCounts& pairs, double mean) {
  const auto sum_of = [&](const auto& of_offset) {
    constexpr double least_count = 1e-3;  // so that every result stays possible
    double sum = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      sum += std::max(static_cast<double>(pairs[i]), least_count) * of_offset((static_cast<double>(i) / 4) - mean);
    }
    return sum;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int step = 0; step < 45; ++step) {
    const double theta = std::midpoint(low, high);
    const double slope = sum_of([&](double offset) { return offset / (1 + (theta * offset)); });
    (slope > 0 ? low : high) = theta;
  }
  return -sum_of([&](double offset) { return std::log1p(std::midpoint(low, high) * offset); });
}

}  // namespace

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
  return log_likelihood(pairs, score_of_elo(elo1)) - log_likelihood(pairs, score_of_elo(elo0));
}

Sprt::Decision Sprt::decide(const PairCounts& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  return ratio >= upper_bound() ? Decision::h1 : ratio <= lower_bound() ? Decision::h0 : Decision::undecided;
}

}  // namespace searchlab::stats
