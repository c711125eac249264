// The few distributions that we need from Boost.Math, whose headers are slow to compile.
#pragma once

#include <cstddef>

namespace searchlab::stats {

double student_quantile(double degrees_of_freedom, double probability);

/// The chance of at most `heads` heads in `tosses` tosses of a fair coin.
double fair_binomial_cdf(std::size_t tosses, std::size_t heads);

}  // namespace searchlab::stats
