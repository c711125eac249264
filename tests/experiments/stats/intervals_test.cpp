#include "experiments/stats/intervals.h"

#include <numeric>

#include "experiments/stats/branching.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

std::pair<double, double> ends_of(const stats::Estimate& estimate) {
  const stats::Interval interval = estimate.interval.value_or(stats::Interval{-1, -1});
  return {interval.low, interval.high};
}

stats::Estimate median_of_ranks(std::size_t count) {
  std::vector<double> ranks(count);
  std::iota(ranks.rbegin(), ranks.rend(), 1);
  return stats::median(ranks);
}

// The ranks are those of the usual table for the sign test at 95%.
TEST(Median, HasTheSignTestsInterval) {
  EXPECT_EQ(median_of_ranks(4).value, 2.5);
  EXPECT_FALSE(median_of_ranks(5).interval);
  EXPECT_EQ(ends_of(median_of_ranks(6)), std::pair(1.0, 6.0));
  EXPECT_EQ(ends_of(median_of_ranks(9)), std::pair(2.0, 8.0));
  EXPECT_EQ(ends_of(median_of_ranks(20)), std::pair(6.0, 15.0));
  EXPECT_EQ(ends_of(median_of_ranks(100)), std::pair(40.0, 61.0));
}

TEST(MedianRatio, FavorsNeitherSide) {
  EXPECT_DOUBLE_EQ(stats::median_ratio(std::vector<double>{2, 0.5}).value, 1);
  EXPECT_DOUBLE_EQ(stats::median_ratio(std::vector<double>{1, 100, 8, 2}).value, 4);
  EXPECT_DOUBLE_EQ(stats::median_ratio(std::vector<double>{1, 0.01, 0.125, 0.5}).value, 0.25);
}

// The logarithms to base 2 are 0, 1 and 2, and t is 4.3027 for two degrees of freedom.
TEST(GeometricMean, HasStudentsIntervalOnTheLogarithms) {
  const stats::Estimate estimate = stats::geometric_mean(std::vector<double>{1, 2, 4});
  EXPECT_DOUBLE_EQ(estimate.value, 2);
  EXPECT_NEAR(std::log2(ends_of(estimate).second), 1 + (4.3027 / std::sqrt(3)), 1e-4);
  EXPECT_FALSE(stats::geometric_mean(std::vector<double>{3}).interval);
}

TEST(BranchingFactor, MatchesFullTreesAndTheTextbooksExample) {
  EXPECT_NEAR(stats::effective_branching_factor(1 + 3 + 9 + 27, 3), 3, 1e-6);
  EXPECT_NEAR(stats::effective_branching_factor(11, 10), 1, 1e-6);
  EXPECT_NEAR(stats::effective_branching_factor(52 + 1, 5), 1.92, 0.005);
}

}  // namespace
}  // namespace searchlab::test
