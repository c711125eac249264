#include "solvers/search/exact_cover.h"

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

using search::ExactCover;
using Rows = std::vector<ExactCover::Index>;

std::vector<Rows> covers_of(ExactCover& matrix) {
  std::vector<Rows> covers;
  Budget budget;
  matrix.solve(budget, [&](std::span<const ExactCover::Index> rows) {
    std::ranges::sort(covers.emplace_back(rows.begin(), rows.end()));
    return true;
  });
  std::ranges::sort(covers);
  return covers;
}

TEST(ExactCover, CountsTheKnownSolutionsOfNQueens) {
  std::vector<std::size_t> counts;
  ExactCover board;
  for (ExactCover::Index n = 1; n <= 9; ++n) {
    board.reset(2 * n, 4 * n);
    for (ExactCover::Index square = 0; square < n * n; ++square) {
      const auto rank = square / n;
      const auto file = square % n;
      board.add_row({rank, n + file, (2 * n) + rank + file, (5 * n) + rank - file});
    }
    counts.push_back(covers_of(board).size());
  }
  EXPECT_THAT(counts, ElementsAre(1, 0, 0, 2, 10, 4, 40, 92, 352));
}

RC_GTEST_PROP(ExactCover, FindsWhatTryingEverySubsetOfRowsFinds, (std::uint64_t seed)) {
  constexpr unsigned primary_bits = 0b11111;  // of seven columns
  Random random(seed);
  ExactCover matrix(5, 2);
  std::vector<unsigned> rows;
  while (rows.size() < 12) {
    const auto bits = static_cast<unsigned>(random.below(128) & random.below(128));
    if ((bits & primary_bits) == 0) continue;
    rows.push_back(bits);
    Rows columns;
    for (unsigned left = bits; left != 0; left &= left - 1)
      columns.push_back(static_cast<unsigned>(std::countr_zero(left)));
    random.shuffle(columns);
    matrix.add_row(columns);
  }
  std::vector<Rows> expected;
  for (unsigned subset = 0; subset < 1U << rows.size(); ++subset) {
    Rows chosen;
    unsigned covered = 0;
    unsigned sum = 0;
    for (unsigned left = subset; left != 0; left &= left - 1) {
      chosen.push_back(static_cast<unsigned>(std::countr_zero(left)));
      covered |= rows[chosen.back()];
      sum += rows[chosen.back()];
    }
    if (covered == sum && (covered & primary_bits) == primary_bits) expected.push_back(chosen);
  }
  std::ranges::sort(expected);
  RC_ASSERT(covers_of(matrix) == expected);
}

TEST(ExactCover, RefusesARowWithABadColumn) {
  EXPECT_THROW(ExactCover(2).add_row({0, 2}), std::invalid_argument);
  EXPECT_THROW(ExactCover(2).add_row({1, 1}), std::invalid_argument);
}

}  // namespace
}  // namespace searchlab::test
