#include <map>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// A result folder for solvers `a` and `b` on three boards, whose journal the test writes.
class Report : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_THAT(lab.run_config("domain = 'tiles'\ntiming.repetitions = 1\n"
                               "solvers = [{ name = 'a', spec = 'astar' }, { name = 'b', spec = 'bfs' }]\n"
                               "instances = [{ name = 's', inline = ['123456708', '123456708', '123456708'] }]"),
                exits(0));
  }

  void add(int instance, const char* solver, const char* status, double seconds, int expanded) {
    const int repetition = ++samples[{instance, solver}];
    journal += fmt::format(R"({{"set":"s","instance":{},"solver":"{}","repetition":{},"status":"{}","seconds":{},)"
                           R"("counters":{{"expanded":{}}}}})"
                           "\n",
                           instance, solver, repetition, status, seconds, expanded);
    lab.write("out/journal.jsonl", journal);
  }

  Lab lab;
  std::string journal;
  std::map<std::pair<int, std::string>, int> samples;
};

TEST_F(Report, MeansAndRatiosLeaveOutWhatASolverDidNotFinish) {
  add(1, "a", "solved", 1, 10);
  add(2, "a", "solved", 4, 1000);
  add(3, "a", "solved", 50, 77777);
  add(1, "b", "solved", 2, 1);
  add(2, "b", "solved", 32, 1);
  add(3, "b", "timeout", 60, 1);
  ASSERT_THAT(lab.run("report out"), exits(0));
  const auto column = [&](const char* heading) { return lab.column("out/summary.csv", heading); };
  EXPECT_THAT(column("solved"), ElementsAre("3", "2"));
  EXPECT_THAT(column("timeout"), ElementsAre("0", "1"));
  EXPECT_THAT(column("seconds_mean"), ElementsAre("2.5", "17"));
  EXPECT_THAT(column("seconds_geomean"), ElementsAre("2", "8"));
  EXPECT_THAT(column("expanded_geomean"), ElementsAre("100", "1"));
  EXPECT_THAT(column("time_ratio"), ElementsAre("", "4"));
  EXPECT_THAT(lab.read("out/report.md"), ContainsRegex(R"(\| b +\| +2 \| +17\.0 s \| +1\.00 \| +4\.00 \()"));
}

TEST_F(Report, ARunHasItsMedianTimeAndItsWorstStatus) {
  for (const double seconds : {7, 1, 3, 2, 6, 5, 4}) add(1, "a", "solved", seconds, 1);
  add(1, "b", "solved", 1, 1);
  add(1, "b", "memout", 2, 1);
  ASSERT_THAT(lab.run("report out"), exits(0));
  const auto column = [&](const char* heading) { return lab.column("out/runs.csv", heading); };
  EXPECT_THAT(column("status"), ElementsAre("solved", "memout"));
  EXPECT_THAT(column("seconds"), ElementsAre("4", "1.5"));
  EXPECT_THAT(column("seconds_low"), ElementsAre("1", ""));
  EXPECT_THAT(column("seconds_high"), ElementsAre("7", ""));
}

TEST_F(Report, AValidSolutionRefutesUnsolvable) {
  add(1, "a", "unsolvable", 1, 1);
  add(1, "b", "solved", 1, 1);
  EXPECT_THAT(lab.run("report out"), exits(1));
  EXPECT_THAT(lab.column("out/runs.csv", "reason"), ElementsAre("says unsolvable, but there is a solution", ""));
}

TEST_F(Report, SaysWhereOptimalityRestsOnTheAlgorithm) {
  ASSERT_THAT(lab.run("run c.toml --out alone --only a"), exits(0));
  EXPECT_THAT(lab.read("alone/report.md"), HasSubstr("rests on its algorithm alone in 3 runs"));
  ASSERT_THAT(lab.run("run c.toml --out known --only a --set instances.1.expected=[1,1,1]"), exits(0));
  EXPECT_THAT(lab.read("known/report.md"), Not(HasSubstr("rests on")));
}

TEST_F(Report, NeedsOnlyTheFolderAndTakesAMetric) {
  const std::string before = lab.read("out/report.md");
  ASSERT_THAT(lab.shell("rm c.toml out/*.csv out/report.md && $searchlab report out"), exits(0));
  EXPECT_EQ(lab.read("out/report.md"), before);
  EXPECT_THAT(lab.run("report out --metric generated").out, HasSubstr("Mean generated"));
  EXPECT_THAT(lab.run("report out --metric generatd"), exits(2, "did you mean 'generated'?"));
}

TEST_F(Report, OfAPartChangesNoFileUnlessItHasAFolderOfItsOwn) {
  ASSERT_THAT(lab.shell("cp -r out before"), exits(0));
  EXPECT_THAT(lab.run("report out --only b").out, HasSubstr("b finished 3 of 3"));
  EXPECT_THAT(lab.run("report out --only b --out part"), exits(0));
  EXPECT_THAT(lab.shell("diff -r out before"), exits(0));
  EXPECT_THAT(lab.column("part/runs.csv", "solver"), ElementsAre("b", "b", "b"));

  ASSERT_THAT(lab.run_config("domain = 'connect4'\nsolvers = ['mcts({1..3})']\ntournament.openings = 1"), exits(0));
  EXPECT_THAT(lab.run("report out --only 'mcts(1)' --only 'mcts(2)' --out two"), exits(0));
  EXPECT_THAT(lab.csv("two/games.csv"), SizeIs(2));
  EXPECT_THAT(lab.csv("out/games.csv"), SizeIs(6));
}

TEST_F(Report, NamesADamagedLineAndRefusesANewerFormat) {
  lab.write("out/journal.jsonl", "{\"set\":\n");
  EXPECT_THAT(lab.run("report out").out, HasSubstr("1 damaged line, first at journal.jsonl:1: "));
  lab.write("out/manifest.json", R"({"format": 99})");
  EXPECT_THAT(lab.run("report out"), exits(2, "has format 99"));
  EXPECT_THAT(lab.shell("mkdir empty && $searchlab report empty"), exits(2, "is not a result folder"));
}

TEST_F(Report, RefusesAManifestThatLacksAList) {
  ASSERT_THAT(lab.run_config("domain = 'command'\ntiming.repetitions = 1\nsolvers = [{ command = ['true'] }]\n"
                             "[[table]]\nname = 't'\nrows = 'set'\ncolumns = 'solver'\nvalue = 'seconds'"),
              exits(0));
  const std::string whole = lab.read("out/manifest.json");
  for (const std::string key : {"command", "rows", "columns", "versus"}) {
    std::string damaged = whole;
    lab.write("out/manifest.json", damaged.insert(whole.find(key + "\": ["), "no_"));
    EXPECT_THAT(lab.run("report out"), exits(2, "the field '" + key + "' is missing"));
  }
}

TEST_F(Report, RefusesAManifestThatNoConfigCouldGive) {
  const auto report_after = [&](const std::string& edit) {
    return lab.shell("rm -rf edited && cp -r out edited && sed -i '" + edit +
                     "' edited/manifest.json && $searchlab report edited");
  };
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ name = 's', inline = "
                             "['123456708'] }, { name = 't', inline = ['123456708'] }]"),
              exits(0));
  EXPECT_THAT(report_after(R"(s/"t"/"s"/)"), exits(2, "manifest.json: two sets are named 's'"));

  ASSERT_THAT(lab.run_config("domain = 'connect4'\nsolvers = ['alphabeta(depth={1,2,3})']\ntournament.openings = 1"),
              exits(0));
  EXPECT_THAT(report_after("s/depth=3/depth=2/"), exits(2, "two solvers are named 'alphabeta(depth=2)'"));
  EXPECT_THAT(report_after(R"(s/"sprt": null/"sprt": {"elo0": 0, "elo1": 5, "alpha": 0.05, "beta": 0.05}/)"),
              exits(2, "an SPRT is for exactly two players"));
}

TEST_F(Report, TextFromUsersStaysText) {
  const Finished finished = lab.run_config(R"toml(
    title = "\u001b[2J<b>*x*"
    domain = "tiles"
    solvers = [{ name = '=SUM(1,"2")|<i>', spec = "astar" }, { name = "-1", spec = "bfs" }]
    instances = [{ inline = ["123456708"] }])toml");
  EXPECT_THAT(finished.out, AllOf(HasSubstr("<b>*x*"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(lab.column("out/runs.csv", "solver"), ElementsAre("'=SUM(1,\"2\")|<i>", "-1"));
  EXPECT_THAT(lab.read("out/report.md"), AllOf(HasSubstr(R"(&lt;b&gt;\*x\*)"), HasSubstr(R"x("2")\|&lt;i&gt;)x")));
}

}  // namespace
}  // namespace searchlab::test
