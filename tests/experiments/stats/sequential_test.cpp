#include "experiments/stats/sequential.h"

#include "solvers/core/random.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(RunningMedian, HasNoIntervalUntilThatManyHeadsInARowWouldBeASurprise) {
  // 2^7 / 8 is below 1 / 0.05, and 2^8 / 9 is above it.
  EXPECT_FALSE(stats::running_median({1, 2, 3, 4, 5, 6, 7}, 0.05).interval);
  const auto interval = stats::running_median({8, 1, 2, 3, 4, 5, 6, 7}, 0.05).interval.value_or(stats::Interval{});
  EXPECT_EQ(interval.low, 1);
  EXPECT_EQ(interval.high, 8);
}

TEST(RunningMedian, SeldomMissesThoughItIsLookedAtAfterEverySample) {
  Random random(1);
  int misses = 0;
  int misses_of_fixed_interval = 0;
  const auto is_miss = [](const stats::Estimate& median) {
    return median.interval && (median.interval->low > 0.5 || median.interval->high < 0.5);
  };
  for (int trial = 0; trial < 400; ++trial) {
    std::vector<double> samples;
    bool missed = false;
    bool fixed_missed = false;
    while (samples.size() < 100) {
      samples.push_back(random.fraction());
      missed = missed || is_miss(stats::running_median(samples, 0.05));
      fixed_missed = fixed_missed || is_miss(stats::median(samples));
    }
    misses += missed ? 1 : 0;
    misses_of_fixed_interval += fixed_missed ? 1 : 0;
  }
  EXPECT_LE(misses, 20);
  EXPECT_GT(misses_of_fixed_interval, 40);
}

}  // namespace

}  // namespace searchlab::test
