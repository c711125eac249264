#include "experiments/play/computer_player.h"

#include "solvers/connect4/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

// The board is too large to prove every move. Red has two discs on the bottom row, and a third leaves two ways to win.
TEST(Thoughts, CountTheMovesOfAWinThatOnlyAnEstimatingSearchFinds) {
  const auto domain = connect4::make_domain();
  const auto setting = domain->setting({{"size", "8x9"}}, "");
  const auto verdict_on = [&](const std::string& position, const std::string& move) {
    const Thoughts thoughts = weigh_moves(*setting, position, 1);
    EXPECT_GT(thoughts.depth, 0);
    return std::ranges::find(thoughts.moves, move, &Thought::move)->verdict;
  };
  EXPECT_EQ(verdict_on("4455", "3"), "wins in 2");
  EXPECT_EQ(verdict_on("445", "5"), "loses in 2");
}

// Column 3 wins at once. Any other move of Red's leaves it both 3 and 7, and so wins a move later.
TEST(Thoughts, RankAnEarlierWinAboveALaterOne) {
  const auto domain = connect4::make_domain();
  const Thoughts thoughts = weigh_moves(*domain->setting({{"size", "8x9"}}, ""), "445566", 1);
  const auto value_of = [&](const char* move) {
    return std::ranges::find(thoughts.moves, move, &Thought::move)->value;
  };
  EXPECT_GT(value_of("3"), value_of("1"));
  EXPECT_GT(value_of("1"), 0);
}

}  // namespace
}  // namespace searchlab::test
