// What an engine's author sets in a match: its time control, its openings and its scale.
#include <algorithm>
#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

using testing::Le;

std::string match(const std::string& solvers, const std::string& table, const std::string& more = "") {
  return fmt::format("domain = 'connect4'\nsolvers = [{}]\ntournament = {{ {} }}\n{}", solvers, table, more);
}

std::vector<double> figures_of(const Lab& lab, const std::string& solver, const std::string& column) {
  std::vector<double> figures;
  for (const CsvRecord& move : lab.csv("out/moves.csv")) {
    if (move.at("solver") == solver) figures.push_back(std::stod(move.at(column)));
  }
  return figures;
}

TEST(TimeControl, EveryPlayerSpendsItsNodesAndTheGamesRepeat) {
  const Lab lab;
  const std::string solvers = "'alphabeta', 'minimax', 'expectimax', 'mcts', 'mcts(threats)', 'perfect'";
  ASSERT_THAT(lab.run_config(match(solvers, "openings = 2, move_nodes = 300")), exits(0));
  EXPECT_THAT(lab.column("out/summary.csv", "forfeits"), Each("0"));
  for (const std::string& solver : lab.column("out/summary.csv", "solver"))
    EXPECT_THAT(figures_of(lab, solver, "expanded"), AllOf(Each(Le(300)), Contains(300))) << solver;
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("Where perfect couldn't prove a move"));
  ASSERT_THAT(lab.run("run c.toml --out two --jobs 2"), exits(0));
  EXPECT_EQ(lab.read("two/games.csv"), lab.read("out/games.csv"));
}

TEST(TimeControl, ADepthInTheSpecStillHolds) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(match("'minimax(depth=2)', 'alphabeta(nodes=40)'", "openings = 2, move_nodes = 9000")),
              exits(0));
  EXPECT_THAT(figures_of(lab, "minimax(depth=2)", "expanded"), Each(Le(1 + 8)));
  EXPECT_THAT(figures_of(lab, "alphabeta(nodes=40)", "expanded"), AllOf(Each(Le(40)), Contains(40)));
}

constexpr const char* clock_watcher = R"(import json, sys, time
print('{"ready":true}', flush=sys.stdin.readline() != "")
for request in map(json.loads, sys.stdin):
    print(request["game"], request["budget"]["clock"], request["budget"]["increment"], file=open("told", "a"))
    time.sleep(0.3)
    move = min("1234567", key=request["instance"].count)
    print(json.dumps({"id": request["id"], "status": "solved", "solution": move, "seconds": 1e-6}), flush=True)
)";

TEST(TimeControl, AClockRunsByTheRefereesWatchAndIsToldToTheWorker) {
  const Lab lab;
  lab.write("w.py", clock_watcher);
  const std::string solvers = "{ name = 'slow', command = ['python3', 'w.py'], protocol = 'worker' }, 'random'";
  ASSERT_THAT(lab.run_config(match(solvers, "openings = { inline = ['-'] }, clock = '800ms + 10ms'")), exits(0));
  EXPECT_THAT(lab.column("out/games.csv", "reason"), Each(HasSubstr("slow forfeits (timeout): lost on time")));
  Strings told = lab.lines("told");
  told.erase(std::ranges::unique(told).begin(), told.end());  // a move is asked again if the machine stalled in it
  EXPECT_THAT(told, AllOf(Contains("1 0.8 0.01"), Contains("2 0.8 0.01"), SizeIs(Le(6U))));
  EXPECT_LE(std::stod(told.at(1).substr(2)), 0.51);
}

TEST(TimeControl, ASuspendedRunLosesNoGame) {
  const Lab lab;
  lab.write("c.toml", match("'mcts', 'alphabeta'", "openings = 1, move_time = '30ms', margin = '1s'"));
  const pid_t harness = lab.start("run c.toml --out out");
  ASSERT_TRUE(eventually([&] { return lab.processes().size() >= 5; }));
  const std::vector<pid_t> all = lab.processes();
  for (const pid_t process : all) ::kill(process, SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(1500));
  for (const pid_t process : all) ::kill(process, SIGCONT);
  ASSERT_THAT(lab.wait(harness), exits(0));
  EXPECT_THAT(lab.column("out/summary.csv", "forfeits"), Each("0"));
}

TEST(TimeControl, OneThatCannotWorkIsRefused) {
  const Lab lab;
  const auto run = [&](const std::string& player, const std::string& table, const std::string& more = "") {
    return lab.run_config(match(player + ", 'random'", table, more), "--dry-run");
  };
  EXPECT_THAT(run("'mcts(time=20ms)'", "", "limits.time = '20ms'"), exits(2, "would forfeit its games"));
  EXPECT_THAT(run("'alphabeta(nodes=50)'", "", "limits.nodes = 49"), exits(2, "would forfeit its games"));
  EXPECT_THAT(run("'mcts'", "move_time = '1s'", "limits.time = '1s'"), exits(2, "leaves no room"));
  EXPECT_THAT(run("'mcts'", "clock = '1s', move_nodes = 5"), exits(2, "only one of"));
  EXPECT_THAT(run("'mcts'", "clock = '1s+fast'"), exits(2, "c.toml:3: "));
  EXPECT_THAT(run("'mcts'", "margin = '1s'"), exits(2, "goes with clock or move_time"));
  EXPECT_THAT(run("{ command = ['true'], protocol = 'ugi' }", ""), exits(2, "told how long to think"));
}

TEST(Moves, EachHasItsRowAlsoFromTheJournalAlone) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(match("'alphabeta(depth=2)', 'random'", "openings = { inline = ['112233'] }")), exits(0));
  const std::vector<CsvRecord> moves = lab.csv("out/moves.csv");
  EXPECT_EQ(moves.at(0).at("ply") + ' ' + moves.at(0).at("move") + ' ' + moves.at(0).at("value"), "7 4 1000000001");
  std::string second_game = "112233";
  for (const CsvRecord& move : moves) second_game += move.at("game") == "2" ? move.at("move") : "";
  EXPECT_EQ(second_game, lab.column("out/games.csv", "moves").at(1));
  const std::string before = lab.read("out/moves.csv");
  ASSERT_THAT(lab.shell("rm out/moves.csv && $searchlab report out"), exits(0));
  EXPECT_EQ(lab.read("out/moves.csv"), before);
}

TEST(Openings, ComeFromAFileInAnyFormAndBalancedKeepsTheDrawnOnes) {
  const Lab lab;
  lab.write("o.txt", "4\r\n3\r\n1\r\n5\r\n");
  ASSERT_THAT(lab.run_config(match("'mcts(9)', 'random'", "openings = { file = 'o.txt' }, balanced = true")), exits(0));
  EXPECT_THAT(lab.column("out/games.csv", "opening"), ElementsAre("3", "3", "5", "5"));

  lab.write("o.txt", ".......\n.......\n.......\n.......\n.......\n..Br.r.\n");
  ASSERT_THAT(lab.run_config(match("'mcts(9)', 'random'", "openings = { file = 'o.txt' }")), exits(0));
  EXPECT_EQ(lab.csv("out/moves.csv").at(0).at("solver"), "random") << "Blue is to move";
  EXPECT_THAT(lab.run_config(match("'mcts', 'random'", "openings = { inline = ['1212121'] }")), exits(2, "c.toml:3"));
}

TEST(Openings, AShortGameTakesThoseThatThereAre) {
  const Lab lab;
  const std::string noughts = "options = { size = '3x3', connect = 3, gravity = false }";
  ASSERT_THAT(lab.run_config(match("'perfect', 'random'", "", noughts)), exits(0));
  EXPECT_THAT(lab.column("out/summary.csv", "losses").at(0), "0");
  EXPECT_THAT(lab.run_config(match("'perfect', 'random'", "openings = 100", noughts)), exits(2, "there are only"));
}

TEST(Openings, RoundsThatRepeatEachOtherNarrowNoInterval) {
  const Lab lab;
  const auto width = [&](const std::string& solvers, int rounds) {
    EXPECT_THAT(lab.run_config(match(solvers, fmt::format("openings = 30, rounds = {}", rounds))), exits(0));
    const CsvRecord first = lab.csv("out/summary.csv").at(0);
    EXPECT_EQ(first.at("games"), std::to_string(60 * rounds));
    return std::stod(first.at("elo_high")) - std::stod(first.at("elo_low"));
  };
  const std::string fixed = "'alphabeta(windows, depth={2,3}, textbook=true)'";
  EXPECT_NEAR(width(fixed, 16) / width(fixed, 1), 1, 0.25);
  EXPECT_LT(width("'mcts({4,8})'", 16) / width("'mcts({4,8})'", 1), 0.5);
}

TEST(Anchors, FixTheScaleAndALadderNamesTheRungs) {
  const Lab lab;
  const std::string solvers = "{ name = 'Mine', spec = 'mcts(20)' }, 'random', 'alphabeta(depth=6)'";
  const Finished ladder = lab.run_config(
      match(solvers, "format = 'gauntlet', openings = 30, anchor = { Random = 1000, 'alphabeta(depth = 6)' = 2000 }"));
  EXPECT_THAT(ladder, exits(0));
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("which is above random and below alphabeta(depth=6)."));
  EXPECT_THAT(lab.column("out/summary.csv", "elo"), ElementsAre(StartsWith("1"), "1000", "2000"));
  EXPECT_THAT(lab.run("report out --format grades --only Mine").out,
              ContainsRegex("first_failure\nMine,120,[^\n]*\n$"));
  EXPECT_THAT(lab.run_config(match(solvers, "anchor = { radom = 0 }")), exits(2, "unknown player"));
}

TEST(Sprt, TheReportNamesItsModel) {
  const Lab lab;
  for (const std::string model : {"logistic", "normalized"}) {
    ASSERT_THAT(lab.run_config(match("'mcts(9)', 'random'", "sprt = { model = '" + model + "' }")), exits(0));
    ASSERT_THAT(lab.run("report out"), exits(0));
    EXPECT_THAT(lab.read("out/report.md"), HasSubstr("in " + model + " Elo"));
  }
}

}  // namespace
}  // namespace searchlab::test
