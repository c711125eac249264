#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Proofs : public testing::Test {
 protected:
  /// One program for each of the answers, named a, b and so on.
  Finished run(const std::string& domain, const std::string& instance, const Strings& answers,
               const std::string& more = "") {
    std::string config = fmt::format("domain = '{}'\ninstances = [{{ inline = ['{}'] }}]\ntiming.repetitions = 1\n{}\n",
                                     domain, instance, more);
    for (char name = 'a'; const std::string& answer : answers)
      config += fmt::format("[[solvers]]\nname = '{}'\ncommand = ['echo', '{}']\n", name++, answer);
    return lab.run_config(config);
  }
  [[nodiscard]] Strings runs(const std::string& heading) const { return lab.column("out/runs.csv", heading); }
  [[nodiscard]] Strings grades(const std::string& heading) const {
    lab.write("sheet", lab.run("report out --format grades").out);
    return lab.column("sheet", heading);
  }

  Lab lab;
};

constexpr auto hard_sudoku = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

TEST_F(Proofs, AClaimOfNoSolutionIsSettledByTheExactSolver) {
  EXPECT_THAT(run("sudoku", hard_sudoku, {"No solution", "No solution"}), exits(1));
  EXPECT_THAT(runs("reason"), Each("says unsolvable, but there is a solution"));
  EXPECT_THAT(run("sudoku", "1200003000000000", {"No solution"}), exits(0));
  EXPECT_THAT(runs("checked"), ElementsAre("yes"));
  EXPECT_THAT(grades("correct"), ElementsAre("1"));
}

TEST_F(Proofs, WhatTheLimitsLeaveOpenIsUncheckedEverywhereAndEarnsNoMark) {
  EXPECT_THAT(
      run("connect4", "444444333", {R"({"status":"solved","solution":"3","score":1})", "3"}, "limits.nodes = 10"),
      exits(0));
  EXPECT_THAT(runs("checked"), ElementsAre("no", "yes"));
  EXPECT_THAT(lab.column("out/summary.csv", "unchecked"), ElementsAre("1", "0"));
  EXPECT_THAT(grades("correct"), ElementsAre("0", "1"));
  EXPECT_THAT(grades("unchecked"), ElementsAre("1", "0"));
  EXPECT_THAT(grades("optimal"), ElementsAre("0", "0"));
  EXPECT_THAT(grades("unproved"), ElementsAre("0", "1"));
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("yes, unchecked"));
  for (const char* format : {"gbench", "github", "bmf", "gradescope --only a"})
    EXPECT_THAT(lab.run(fmt::format("report out --format {}", format)).out, HasSubstr("unchecked")) << format;
}

TEST_F(Proofs, NoMajoritySettlesAFinding) {
  const auto says = [](int count) {
    return fmt::format(R"({{"status":"solved","solution":"2314413234211243","solutions":{}}})", count);
  };
  EXPECT_THAT(run("sudoku", "2000013030010240", {says(2), says(2), says(1)}), exits(1));
  EXPECT_THAT(runs("status"), ElementsAre("wrong", "wrong", "solved"));
}

TEST_F(Proofs, OptimalNeedsAProofWhoeverElseRan) {
  EXPECT_THAT(run("tiles", "123456708", {"LRLRR", "LRR"}), exits(0));
  EXPECT_THAT(grades("optimal"), ElementsAre("0", "0"));
  EXPECT_THAT(lab.run("report out --format gradescope --only b").out, HasSubstr("where the best known is 1"));
  EXPECT_THAT(run("connect4", "121212", {"1", "7"}), exits(0));
  EXPECT_THAT(grades("correct"), ElementsAre("1", "1"));
  EXPECT_THAT(grades("optimal"), ElementsAre("1", "0"));
}

TEST_F(Proofs, AProofIsFoundOnceAndIsNoRun) {
  ASSERT_THAT(run("sudoku", "1200003000000000", {"unsolvable", "unsolvable"}), exits(0));
  const Strings journal = lab.lines("out/journal.jsonl");
  EXPECT_THAT(journal, ElementsAre(HasSubstr("solver"), HasSubstr("solver"), HasSubstr(R"("proof")")));
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(0));
  EXPECT_EQ(lab.lines("out/journal.jsonl"), journal);
  EXPECT_THAT(runs("solver"), ElementsAre("a", "b"));
}

TEST_F(Proofs, AKitsDomainHasAnExactSolverToo) {
  const Lab own(SEARCHLAB_PANCAKES_PROGRAM);
  EXPECT_THAT(own.run_config("domain = 'pancakes'\ninstances = [{ inline = ['213'] }]\nsolvers = [{ command = "
                             "['echo', 'unsolvable'] }]"),
              exits(1));
  EXPECT_THAT(own.column("out/runs.csv", "status"), ElementsAre("wrong"));
}

}  // namespace
}  // namespace searchlab::test
