#include <fmt/format.h>

#include "experiments/cli/program.h"
#include "experiments/run/program_output.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

Instance instance_of(const std::string& domain, const std::string& text) {
  static const Domains domains = built_in_domains();
  return read_text(find_domain(domains, domain), text).at(0);
}

Outcome judged_output(const std::string& printed, const Instance& instance, const Options& patterns = {}) {
  Outcome outcome = OutputReader({.findings = {"solutions"}}, patterns).read(printed, instance);
  judge(instance, {}, outcome);
  return outcome;
}

TEST(ProgramOutput, WhatSolvePrintsInAnyFormatIsAnAnswerAmongOtherTalk) {
  for (const auto& [name, text] : {std::pair{"tiles", "103425678"},
                                   {"tiles", "123456780"},
                                   {"tiles", "123456870"},
                                   {"sudoku", "2....13.3..1.24."},
                                   {"sudoku", "22.............."},
                                   {"maze", "s.x\nx..\nxxg"},
                                   {"maze", "sg"},
                                   {"maze", "sxg"},
                                   {"connect4", "11223"}}) {
    const Instance instance = instance_of(name, text);
    const Outcome truth = solve(instance, instance.setting->default_solver());
    for (const char* format : {"text", "line", "jsonl"}) {
      const std::string printed = Lab().run(fmt::format("solve {} --format {}", name, format), text).out;
      const Outcome outcome = judged_output("Welcome!\nEnter it: " + printed + "Bye\n", instance);
      EXPECT_EQ(outcome.answer.status, truth.answer.status) << printed << outcome.answer.reason;
      EXPECT_EQ(outcome.cost, truth.cost) << printed;
    }
  }
}

TEST(ProgramOutput, TalkBeforeOrAfterAnAnswerChangesNothing) {
  const std::vector<std::tuple<Instance, std::string, double>> answers{
      {instance_of("tiles", "123456078"), "Moves: R R", 2},
      {instance_of("maze", "s.g\n..."), "[(0, 0), (0, 1), (0, 2)]", 2},
      {instance_of("graph", "A B 1\nB C 2\nA C 5\nstart A\ngoal C"), "Path: A -> B -> C", 3}};
  for (const auto& [instance, answer, cost] : answers) {
    for (const char* talk : {"0 unsolvable", "skipped 0 unreachable states", "Status: up", "Visited: A C",
                             "Visited:\nA C", "Start: (0,0) Goal: (2,3)", "Checking whether it is unsolvable",
                             "Unsolvable: 0", "Solvable: true", "time left", "Moves: 2", "All right"}) {
      EXPECT_EQ(judged_output(answer + '\n' + talk, instance).cost, cost) << answer << " and " << talk;
      EXPECT_EQ(judged_output(talk + ('\n' + answer), instance).cost, cost) << talk << " and " << answer;
    }
  }
}

TEST(ProgramOutput, ADenialIsASentenceThatSaysNothingElse) {
  const Instance board = instance_of("tiles", "213456078");
  for (const char* denial : {"No solution", "This puzzle is not solvable.", "UNSOLVABLE", "No solution could be found.",
                             "Solvable: False", "No solution: the parity is odd", "Result: impossible"})
    EXPECT_EQ(judged_output(denial, board).answer.status, Status::unsolvable) << denial;
}

TEST(ProgramOutput, WhereNoAnswerFitsOrTwoDisagreeTheReasonNamesParse) {
  const Instance board = instance_of("tiles", "123456078");
  for (const char* printed : {"unsolvable\nRR", "RLRR\nMoves: r r", "Path: L\nPath: RR", "hello"})
    EXPECT_THAT(judged_output(printed, board).answer.reason, HasSubstr("parse = {")) << printed;
  EXPECT_EQ(judged_output("Path: RR\nMoves: right right", board).cost, 2);
  EXPECT_THAT(judged_output("3\n4", instance_of("connect4", "44")).answer.reason, HasSubstr("parse = {"));
}

TEST(ProgramOutput, AMoveIsAnnouncedOrStandsAlone) {
  for (const char* talk : {"My move: 1\ndepth: 6\nnodes 1234", "Best move: 1 score: 3", "move 1, depth 6",
                           "move 1 (depth 6)", "Move 12: column 1", "1\nmove 12: 3", "info depth 3\nbestmove 1"})
    EXPECT_EQ(judged_output(talk, instance_of("connect4", "44")).answer.solution, "1") << talk;
}

TEST(ProgramOutput, AReplayIsOneAnswerAndMoreMarksNeverShortenAPath) {
  const Instance board = instance_of("tiles", "123456078");
  EXPECT_EQ(judged_output(Lab().run("solve tiles --steps", board.text).out, board).answer.solution, "RR");
  EXPECT_EQ(judged_output("s p g\np p p\n", instance_of("maze", "s.g\n...")).cost, 6);
}

TEST(ProgramOutput, PatternsFindTheAnswerTheCostAndCounters) {
  const Instance board = instance_of("tiles", "123456078");
  const Options patterns{
      {"answer", "^got (.*)$"}, {"unsolvable", "^stuck$"}, {"cost", R"(cost (\S+))"}, {"seen", R"(seen (\S+))"}};
  const Outcome outcome =
      judged_output("L\r\ngot R R\r\nforgot L\r\nseen 1\r\nseen 1,234\r\ncost 2.0\r\n", board, patterns);
  EXPECT_EQ(outcome.cost, 2);
  EXPECT_EQ(outcome.counters, (Counts{{"seen", 1234}}));
  EXPECT_EQ(judged_output("got RR\ncost 3", board, patterns).answer.reason, "says that its cost is 3, but it is 2");
  EXPECT_EQ(judged_output("got RR\ncost 2,0", board, patterns).answer.status, Status::solved);
  EXPECT_EQ(judged_output("got RR\nstuck", board, patterns).answer.status, Status::wrong);
  EXPECT_EQ(judged_output("got \nstuck", instance_of("tiles", "213456078"), patterns).answer.status,
            Status::unsolvable);
  EXPECT_THAT(judged_output("RR", board, patterns).answer.reason, HasSubstr("parse.answer"));
}

TEST(ProgramOutput, AnAnswerMayBeDrawnOrSpreadOverLinesOrEmpty) {
  EXPECT_EQ(
      judged_output("║ 2 │ 3 ║ 1 │ 4 ║\n║ 4 │ 1 ║ 3 │ 2 ║\n╬═══════╬═══════╬\n║ 3 │ 4 ║ 2 │ 1 ║\n║ 1 │ 2 ║ 4 │ 3 ║\n",
                    instance_of("sudoku", "2000013030010240"))
          .answer.status,
      Status::solved);
  EXPECT_EQ(judged_output("A 0\nB 1\nC 3\n", instance_of("graph", "A B 1\nB C 2\nstart A\ngoal C"),
                          {{"answer", R"(^(\S+) \d+)"}})
                .cost,
            3);
  EXPECT_EQ(judged_output("route:\n", instance_of("graph", "A B 1\nstart A\ngoal A")).cost, 0);
}

// Any of these would outlast the test's time limit if its time were quadratic.
TEST(ProgramOutput, AHugeAnswerIsJudged) {
  constexpr int count = 1'000'000;
  std::string walk = "A";
  std::string counters = R"({"status":"solved","solution":"A C","counters":{"c":0)";
  for (int i = 0; i < count; ++i) {
    walk += " B A";
    counters += fmt::format(R"(,"c{}":1)", i);
  }
  const Instance graph = instance_of("graph", "A B 1\nB C 2\nA C 5\nstart A\ngoal C");
  EXPECT_EQ(judged_output(walk + " C", graph).cost, (2 * count) + 5);
  EXPECT_EQ(judged_output(counters + "}}", graph).answer.status, Status::wrong);
}

}  // namespace
}  // namespace searchlab::test
