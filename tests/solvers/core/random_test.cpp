#include "solvers/core/random.h"

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(Random, GivesSplitMix64sKnownSequence) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
  EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::string, int> counts;
  for (int i = 0; i < 60'000; ++i) {
    std::string letters = "abc";
    random.shuffle(letters);
    ++counts[letters];
  }
  EXPECT_THAT(counts, SizeIs(6));
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 10'000, 400) << order;
}

}  // namespace
}  // namespace searchlab::test
