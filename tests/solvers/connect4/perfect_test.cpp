#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "experiments/stats/intervals.h"
#include "solvers/connect4/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

Instance position_at(const std::string& line) { return read_text(*connect4::make_domain(), line).at(0); }

TEST(Perfect, TakesAWinAtOnceAndLearnsNothingFromAnEarlierSolve) {
  const Answer answer = solve(position_at("121212"), "perfect").answer;
  EXPECT_EQ(answer.solution, "1");
  EXPECT_EQ(find_count(answer.findings, "score"), 18);
  const auto outcomes =
      solve_all(read_text(*connect4::make_domain(), "226744515337\n475772722323\n226744515337"), "perfect(move=false)");
  EXPECT_EQ(outcomes[0].counters, outcomes[2].counters);
  EXPECT_EQ(outcomes[0].answer.solution, "");
  EXPECT_EQ(solve(position_at("-"), "perfect", {.seconds = 0.05}).answer.status, Status::timeout);
  EXPECT_EQ(solve(position_at("-"), "perfect", {.memory_bytes = mebibyte}).answer.status, Status::memout);
}

TEST(Perfect, GivesPonssScores) {
  REQUIRE_PUBLIC_DATA(folder, "connect4");
  for (const auto& [set, count] : {std::pair{"L3_R1", 1000U},
                                   {"L2_R1", 1000U},
                                   {"L2_R2", 1000U},
                                   {"L1_R1", 1000U},
                                   {"L1_R2", 50U},
                                   {"L1_R3", 3U}}) {
    auto instances = read_file(*connect4::make_domain(), folder / (std::string("Test_") + set));
    instances.resize(count);
    const std::vector<Outcome> outcomes = solve_all(instances, "perfect(move=false)");
    for (std::size_t i = 0; i < count; ++i)
      ASSERT_EQ(outcomes[i].answer.findings.at(0), instances[i].expected.findings.at(0)) << instances[i].text;
  }
}

TEST(Perfect, WinsEveryGameAgainstAlphaBetaFrom100WonOpenings) {
  int games = 0;
  for (Instance game : generated(*connect4::make_domain(), 400, {{"plies", "12"}})) {
    if (games == 100 || find_count(solve(game, "perfect(weak=true)").answer.findings, "outcome") != 1) continue;
    ++games;
    const Game& rules = *game.setting->game();
    for (int ply = 0; !rules.result(game.text); ++ply)
      game.text =
          rules.play(game.text, solve(game, ply % 2 == 0 ? "perfect" : "alphabeta(threats, depth=8)").answer.solution);
    ASSERT_EQ(rules.result(game.text), GameResult::first_wins) << game.text;
  }
  EXPECT_EQ(games, 100);
}

TEST(Perfect, ScoresEveryColumnAndWithoutAMoveForfeitsAGame) {
  const Lab lab;
  EXPECT_THAT(lab.run("solve connect4 --all-moves", "226744515337").out,
              AllOf(HasSubstr("Score 7: Red wins"), HasSubstr(", 4: 7,")));
  EXPECT_THAT(lab.run("solve connect4 --all-moves --format csv", "226744515337").out, HasSubstr("score_7"));
  EXPECT_THAT(lab.run("solve connect4 --all-moves --solver mcts", "4455"), exits(2, "perfect"));
  EXPECT_EQ(lab.run("solve connect4 --solver 'perfect(move=false)' --format line", "4455").out, "18\n");
  EXPECT_THAT(lab.run("solve connect4 --solver 'perfect(weak=true)' --format line", "4455 -3"), exits(1));
  EXPECT_THAT(lab.run_config("domain = 'connect4'\nsolvers = ['perfect(move=false)', 'random']\ntournament = { "
                             "openings = 1, opening_plies = 20 }"),
              exits(1));
  EXPECT_THAT(lab.column("out/games.csv", "reason"), Each(HasSubstr("gave no move")));
}

TEST(PlayLevels, BestSaysWhenItCouldNotProveAMoveAndALostGameIsReviewed) {
  const Lab lab;
  lab.write("g.txt", "6317163774");  // past the book, and hard
  EXPECT_THAT(lab.run("play connect4 --red c --blue h --level best --think 10ms --load g.txt").out,
              HasSubstr("couldn't prove a move in 10.0 ms"));
  lab.write("g.txt", "475772722323");  // won for Red by 2, 3, 5 or 7
  EXPECT_THAT(lab.run("play connect4 --red c --blue c --level best --think 60s --load g.txt").out,
              AllOf(testing::EndsWith("Red player wins!\n"), Not(HasSubstr("couldn't"))));
  lab.write("g.txt", "121212");
  EXPECT_THAT(lab.run("play connect4 --red h --blue c --level easy --load g.txt", "7\ny\n").out,
              HasSubstr("at move 7, Red played column 7 and lost. Column 1 would have won."));
  EXPECT_THAT(lab.run("play connect4 --level impossible"), exits(2, "--level"));
}

TEST(AuditConnect4, CountsOnlyPositionsWithABlunderToMakeAndRanksPlayers) {
  const Lab lab;
  const std::string rates = lab.run("audit connect4 --solver '{random,perfect}' --count 8 --jobs 2").out;
  EXPECT_THAT(rates, AllOf(ContainsRegex("\nperfect( +100.0% [^ ]+){4}\n"), ContainsRegex("blunders.*\nrandom"),
                           Not(ContainsRegex("blunders.*\nperfect"))));

  // The first is won. The second is lost anyway.
  lab.write("p.txt", "226744515337\n44455554221\n");
  EXPECT_THAT(lab.run("audit connect4 p.txt --solver perfect").out,
              AllOf(HasSubstr("100.0% (20.7–100.0)"), HasSubstr("2 positions from p.txt")));
  EXPECT_THAT(lab.run("audit connect4 p.txt --solver 'perfect(move=false)'"), exits(1));
  EXPECT_THAT(lab.run("audit connect4"), exits(2, "--solver"));
}

TEST(ShareInterval, IsWilsons) {
  const stats::Interval interval =
      stats::share_interval(81, 263);  // by hand: (p + z²/2n ± z √(pq/n + z²/4n²)) / (1 + z²/n)
  EXPECT_NEAR(interval.low, 0.2553, 0.00005);
  EXPECT_NEAR(interval.high, 0.3662, 0.00005);
}

}  // namespace

}  // namespace searchlab::test
