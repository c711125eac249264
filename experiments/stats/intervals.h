// Estimates with confidence intervals, which miss with a chance of 5%, or of `alpha`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace searchlab::stats {

struct Interval {
  double low = 0;
  double high = 0;
};

struct Estimate {
  double value = 0;
  std::optional<Interval> interval;  // missing where the samples are too few
};

/// The median of one or more samples. Its interval is the pair of order statistics that the sign test gives, which
/// assumes nothing about the distribution and takes six samples.
Estimate median(std::vector<double> samples);

/// The same for ratios, where the middle of 2 and 1/2 is 1. The plain median would make noise look like growth.
Estimate median_ratio(std::span<const double> ratios);

/// The mean of one or more samples, with Student's interval from two on.
Estimate mean(std::span<const double> samples, double alpha = 0.05);

/// That of a sample, from two values on.
std::optional<double> standard_deviation(std::span<const double> samples);

/// The geometric mean of positive samples, with Student's interval for the mean of their logarithms.
Estimate geometric_mean(std::span<const double> samples, double alpha = 0.05);

/// One geometric mean over another, each of two or more independent samples, with Welch's interval.
Estimate ratio_of_geometric_means(std::span<const double> above, std::span<const double> below, double alpha);

/// Wilson's 95% interval for the chance of a success, from one or more trials.
Interval share_interval(std::uint64_t successes, std::uint64_t trials);

}  // namespace searchlab::stats
