#include "experiments/stats/distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace searchlab::stats {

double student_quantile(double degrees_of_freedom, double probability) {
  return boost::math::quantile(boost::math::students_t(degrees_of_freedom), probability);
}

double fair_binomial_cdf(std::size_t tosses, std::size_t heads) {
  return boost::math::cdf(boost::math::binomial(static_cast<double>(tosses), 0.5), static_cast<double>(heads));
}

}  // namespace searchlab::stats
