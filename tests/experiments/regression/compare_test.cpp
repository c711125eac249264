#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

std::string benchmark_file(const std::vector<double>& times, const std::string& unit, const std::string& host = "a") {
  nlohmann::json file{{"context", {{"host_name", host}}}};
  for (const double time : times)
    file["benchmarks"].push_back({{"name", "BM_x"}, {"real_time", time}, {"time_unit", unit}});
  file["benchmarks"].push_back(
      {{"name", "BM_x_stddev"}, {"run_name", "BM_x"}, {"run_type", "aggregate"}, {"real_time", 1}});
  return file.dump();
}

TEST(Compare, JudgesBenchmarkFilesOnlyWithEnoughSamplesFromOneMachine) {
  const Lab lab;
  lab.write("old.json", benchmark_file({990, 1000, 1010}, "ns"));
  lab.write("new.json", benchmark_file({2.97, 3, 3.03}, "us"));
  lab.write("few.json", benchmark_file({3, 3}, "us"));
  lab.write("far.json", benchmark_file({2.97, 3, 3.03}, "us", "b"));
  const auto output = [&](const std::string& files, int exit) {
    const Finished finished = lab.run("compare " + files);
    EXPECT_THAT(finished, exits(exit));
    return finished.out;
  };
  EXPECT_THAT(output("old.json new.json", 1), ContainsRegex(R"(\| BM_x \| slower .* 3.000 \(2.93.–3.06.\))"));
  EXPECT_THAT(output("new.json old.json", 0), HasSubstr("1 faster"));
  EXPECT_THAT(output("old.json few.json", 0), HasSubstr("Too few samples"));
  EXPECT_THAT(output("old.json far.json", 0), HasSubstr("The machines differ"));
  EXPECT_THAT(output("old.json new.json old.json", 0), ContainsRegex(R"(1.000 \| +3.000 \| +1.000)"));
  lab.write("bad.json", "{\n\"benchmarks\": [,]}");
  EXPECT_THAT(lab.run("compare old.json bad.json"), exits(2, "bad.json:2:"));
}

TEST(Compare, AllowsForDriftAndGivesTheRatioOfItsOwnColumns) {
  const Lab lab;
  lab.write("old.json", benchmark_file({0.3, 0.3, 0.3}, "ns"));
  lab.write("new.json", benchmark_file({0.36, 0.36, 0.36, 0.36, 0.39}, "ns"));
  EXPECT_THAT(lab.run("compare old.json new.json").out,
              ContainsRegex(R"(undecided \| 0.300 ns \| 0.360 ns \| 1.200 .*may drift)"));
  EXPECT_THAT(lab.run("compare old.json new.json --drift 0%"), exits(1));
}

TEST(Compare, TakesAggregatesAloneBareNaNsAndOneNameForTwoBenchmarks) {
  const Lab lab;
  const auto file = [](int mean) {
    constexpr auto line =
        R"({{"run_name":"x","family_index":{},"run_type":"aggregate","aggregate_name":"{}","repetitions":9,"real_time":{},"NaN":-NaN}})";
    return fmt::format(R"({{"benchmarks":[{},{},{},{}]}})", fmt::format(line, 0, "mean", 500),
                       fmt::format(line, 0, "stddev", 1), fmt::format(line, 1, "mean", mean),
                       fmt::format(line, 1, "stddev", 1));
  };
  lab.write("old.json", file(100));
  lab.write("new.json", file(200));
  EXPECT_THAT(lab.run("compare old.json new.json").out,
              AllOf(ContainsRegex(R"(x +\| same)"), HasSubstr("x (2) | slower")));
}

TEST(Compare, TakesOutWhatTheMachineItselfLost) {
  const Lab lab;
  ASSERT_THAT(lab.run("run 8-puzzle --only blank-last --only h2 --out old"), exits(0));
  const auto rewrite = [&](const std::string& folder, double seconds, double pace) {
    std::string journal;
    for (const std::string& line : lab.lines("old/journal.jsonl")) {
      nlohmann::json sample = nlohmann::json::parse(line);
      sample.update({{"seconds", seconds}, {"pace_seconds", pace}});
      journal += sample.dump() + '\n';
    }
    std::filesystem::copy(lab.path("old"), lab.path(folder));
    lab.write(folder + "/journal.jsonl", journal);
  };
  rewrite("quiet", 1, 1);
  rewrite("crowded", 1.7, 1.6);
  rewrite("doubled", 2, 1);
  EXPECT_THAT(lab.run("compare quiet crowded").out, ContainsRegex(R"(undecided .* 1\.700 .* 1\.600)"));
  EXPECT_THAT(lab.run("compare crowded doubled"), exits(1));
}

TEST(Compare, AFolderFailsWhereItNoLongerFinishesAndShowsTheWork) {
  const Lab lab;
  ASSERT_THAT(lab.run("run 8-puzzle --only blank-last --out old"), exits(0));
  ASSERT_THAT(lab.run("run 8-puzzle --only blank-last --out new --set limits.nodes=3000"), exits(0));
  const Finished finished = lab.run("compare old new --threshold 10000%");
  EXPECT_THAT(finished, exits(1));
  EXPECT_THAT(finished.out, ContainsRegex(R"(blank-last/h1 \| failed .* 1.000 .* no longer finishes 2 runs)"));
  EXPECT_THAT(finished.out, HasSubstr("blank-last/h2 | same"));
}

TEST(Exports, LeaveOutUnfinishedRunsAndScores) {
  const Lab lab;
  ASSERT_THAT(lab.run("run 8-puzzle --only blank-last --out out --set limits.nodes=3000"), exits(0));
  lab.write("a.json", lab.run("report out --format gbench").out);
  EXPECT_THAT(nlohmann::json::parse(lab.read("a.json"))["benchmarks"], SizeIs((3 + 5) * 7));
  EXPECT_THAT(lab.run("compare a.json a.json").out, HasSubstr("blank-last/h2/5"));
  const auto history = nlohmann::json::parse(lab.run("report out --format github").out);
  ASSERT_THAT(history, SizeIs(3));
  EXPECT_EQ(history[1]["name"], "blank-last/h2/expanded");
  EXPECT_EQ(history[1]["value"], (108 + 60 + 229 + 1307 + 1820) / 5.0);

  ASSERT_THAT(lab.run("run regression --only strength --only sudoku --out suite"), exits(0));
  EXPECT_THAT(
      lab.run("report suite --format github").out,
      AllOf(HasSubstr("sudoku/9x9/dlx"), HasSubstr("depth=4)/move"), Not(HasSubstr("score")), Not(HasSubstr("elo"))));
  EXPECT_THAT(lab.run("compare suite suite").out, HasSubstr("% → "));
}

TEST(Bench, TimesPiecesAndConfigsAndReportsAWrongAnswer) {
  const Lab lab(SEARCHLAB_BENCH_PROGRAM);
  EXPECT_THAT(
      lab.run("--benchmark_min_time=0.001 --benchmark_filter='moves|manhattan|threats|dlx'").out,
      AllOf(HasSubstr("maze/moves"), HasSubstr("tiles/heuristic/manhattan"), HasSubstr("connect4/estimate/threats"),
            ContainsRegex("sudoku/solver/dlx.*nodes_per_second=[1-9]")));
  lab.write(
      "c.toml",
      "domain = 'tiles'\nsolvers = ['astar', { command = ['echo', 'R'] }]\ninstances = [{ inline = ['123456078'] }]");
  EXPECT_THAT(lab.run("--config c.toml --benchmark_min_time=0.001").out,
              AllOf(ContainsRegex("set-1/astar.*expanded=2"), HasSubstr("instance 1: wrong")));
  EXPECT_THAT(lab.run("--config missing"), exits(2, "missing"));
}

TEST(Compare, APlayerThatNowForfeitsHasFailed) {
  const Lab lab;
  lab.write("c.toml", R"(domain = 'connect4'
solvers = [{ name = 'a', spec = 'alphabeta(depth=4)' }, { name = 'b', spec = 'random' }, { name = 'c', spec = 'random' }]
tournament.openings = 8)");
  ASSERT_THAT(lab.shell("$searchlab run c.toml --out old && $searchlab run c.toml --out new --set limits.nodes=5"),
              exits(0));
  const Finished compared = lab.run("compare old new");
  EXPECT_THAT(compared, exits(1));
  EXPECT_THAT(compared.out, ContainsRegex("\\| a +\\| failed"));
}

}  // namespace

}  // namespace searchlab::test
