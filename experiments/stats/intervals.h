// Estimates with 95% confidence intervals.
#pragma once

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

/// The mean of one or more samples, with Student's interval from two on.
Estimate mean(std::span<const double> samples);

/// The geometric mean of positive samples, with Student's interval for the mean of their logarithms.
Estimate geometric_mean(std::span<const double> samples);

}  // namespace searchlab::stats
