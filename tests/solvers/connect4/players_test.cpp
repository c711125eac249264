
#include "solvers/connect4/domain.h"
#include "solvers/connect4/estimates/open_lines.h"
#include "solvers/connect4/notation.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

using connect4::Lookahead;

Instance position_after(const std::string& moves) { return read_text(*connect4::make_domain(), moves).at(0); }

connect4::Position random_position(int plies, std::uint64_t seed) {
  const auto instances = generated(*connect4::make_domain(), 1, {{"plies", std::to_string(plies)}}, seed);
  return connect4::parse_board(instances.at(0).text).position;
}

connect4::Choice choice_of(const std::string& estimate, Lookahead lookahead, const connect4::Position& position) {
  Budget budget;
  return connect4::built_in_estimates().recipe({.name = estimate}, {}).player(lookahead)(position, budget);
}

RC_GTEST_PROP(AlphaBeta, GivesTheValueOfMinimaxAtTheSameDepthForEveryEstimate, (std::uint64_t seed)) {
  const connect4::Position position = random_position(*rc::gen::resize(100, rc::gen::inRange(0, 42)), seed);
  const int depth = *rc::gen::resize(100, rc::gen::inRange(1, 7));
  for (const auto& [entry, claims] : connect4::built_in_estimates().listing({}).entries) {
    const connect4::Choice plain = choice_of(entry.name, {Lookahead::Kind::minimax, depth}, position);
    const connect4::Choice pruned = choice_of(entry.name, {Lookahead::Kind::alpha_beta, depth}, position);
    RC_ASSERT(pruned.value == plain.value);
    RC_ASSERT(pruned.move == plain.move);
    if (std::abs(plain.value) < search::win && depth <= position.plies_left()) {  // deepening stops early at a win
      RC_ASSERT(choice_of(entry.name, {Lookahead::Kind::alpha_beta, depth, 100}, position).value == plain.value);
    }
  }
}

RC_GTEST_PROP(Estimates, CountOpenLinesAndThreatsAsALoopOverTheCellsDoes, (std::uint64_t seed)) {
  const connect4::Position position = random_position(*rc::gen::resize(100, rc::gen::inRange(0, 42)), seed);
  std::array<int, 5> open{};
  connect4::Bitboard threats = 0;
  for (int start = 0; start < 42; ++start) {
    for (const auto& [right, up] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      const int end_row = (start % 6) + (3 * up);
      if ((start / 6) + (3 * right) > 6 || end_row < 0 || end_row > 5) continue;
      connect4::Bitboard line = 0;
      for (int i = 0; i < 4; ++i) line |= connect4::cell((start / 6) + (i * right), (start % 6) + (i * up));
      if ((line & position.theirs()) != 0) continue;
      ++open.at(static_cast<std::size_t>(connect4::count(line & position.mine())));
      if (connect4::count(line & position.mine()) == 3) threats |= line & position.empty();
    }
  }
  const connect4::OpenLines lines = connect4::open_lines(position.mine(), position.theirs());
  RC_ASSERT((std::array{lines.with_one, lines.with_two, lines.with_three}) == (std::array{open[1], open[2], open[3]}));
  RC_ASSERT((connect4::winning_cells(position.mine()) & position.empty()) == threats);
}

TEST(Estimates, FollowTheirWeights) {
  EXPECT_EQ(solve(position_after("-"), "minimax(center, depth=1)").answer.solution, "4");
  EXPECT_THAT(solve(position_after("-"), "minimax(center(outer=9), depth=1)").answer.solution,
              testing::AnyOf("2", "6"));
  EXPECT_EQ(solve(position_after("17"), "minimax(clump(above=5), depth=1)").answer.solution, "1");
  EXPECT_EQ(solve(position_after("17"), "minimax(clump(beside=5), depth=1)").answer.solution, "2");
}

TEST(Connect4Players, PreferAQuickerWinAndASlowerLoss) {
  for (const char* spec :
       {"minimax(vanilla, depth=5)", "alphabeta(vanilla, depth=8)", "alphabeta(time=20ms)", "mcts(3000)"}) {
    for (const Outcome& outcome : solve_all(std::vector(8, position_after("445566")), spec)) {
      EXPECT_THAT(outcome.answer.solution, testing::AnyOf("3", "7")) << spec;
    }
    // Blue is lost either way, as Red will make an open three in the bottom row, but blocking column 1 lasts longer.
    for (const Outcome& outcome : solve_all(std::vector(8, position_after("445517171")), spec)) {
      EXPECT_EQ(outcome.answer.solution, "1") << spec;
    }
  }
}

TEST(Connect4Players, ChooseEvenlyAmongEqualMoves) {
  for (const char* spec : {"random", "minimax(vanilla, depth=2)", "alphabeta(vanilla, depth=4)"}) {
    std::map<std::string, int> counts;
    for (const Outcome& outcome : solve_all(std::vector(1400, position_after("-")), spec))
      ++counts[outcome.answer.solution];
    EXPECT_THAT(counts, AllOf(SizeIs(7), Each(testing::Pair(testing::_, AllOf(testing::Gt(150), testing::Lt(250))))))
        << spec;
  }
}

TEST(AlphaBeta, GainsNothingFromEarlierSolves) {
  const Instance instance = position_after("4453");
  const auto solver = instance.setting->solver(parse_spec("alphabeta(depth=6)")).build();
  solver->load(instance.text);
  const Counts first = attempt(*solver, {}, 1).counters;
  for (int again = 0; again < 600; ++again) ASSERT_EQ(attempt(*solver, {}, 1).counters, first);
}

}  // namespace
}  // namespace searchlab::test
