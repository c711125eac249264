#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Outside : public testing::Test {
 protected:
  /// Runs these solvers once on a board that is solved by RR.
  Finished run(const std::string& solvers, const std::string& limits = "") {
    return lab.run_config(
        fmt::format("domain = 'tiles'\nsolvers = [{}]\nlimits = {{ {} }}\ntiming.repetitions = 1\n"
                    "instances = [{{ inline = ['123456078'] }}]",
                    solvers, limits));
  }
  Finished run_script(const std::string& script, const std::string& limits = "") {
    lab.write("s.sh", script);
    return run("{ command = ['sh', 's.sh'] }", limits);
  }
  [[nodiscard]] Strings column(const std::string& heading) const { return lab.column("out/runs.csv", heading); }

  Lab lab;
};

TEST_F(Outside, AnswersAreCheckedAndEachFaultCostsOneRun) {
  EXPECT_THAT(run("{ command = ['echo', 'RR'] }, { command = ['echo', 'RLRR'] }, { name = 'boasts', command = ['echo', "
                  "'RLRR'], optimal = true },"
                  "{ command = ['echo', 'R'] }, { command = ['echo', 'unsolvable'] }, { command = ['true'] }, { "
                  "command = ['yes'] }"),
              exits(1));
  EXPECT_THAT(column("status"), ElementsAre("solved", "solved", "wrong", "wrong", "wrong", "wrong", "crashed"));
  EXPECT_THAT(run("{ command = ['./none'] }"), exits(2, "c.toml:2: there is no program './none'"));
}

TEST_F(Outside, AProgramGetsItsInputAndItsPlaceholders) {
  lab.write("s.sh", R"(cat > in.txt; cp "$1" file.txt; echo "$2" > words.txt; echo RR)");
  EXPECT_THAT(
      run("{ command = ['sh', 's.sh', '{file}', '{size} {time} {other} {{goal}}'], input = 'grid' }", "time = '5s'"),
      exits(0));
  EXPECT_EQ(lab.read("in.txt"), "1 2 3\n4 5 6\n0 7 8\n");
  EXPECT_EQ(lab.read("file.txt"), lab.read("in.txt"));
  EXPECT_EQ(lab.read("words.txt"), "3x3 5 {other} {1 2 3 4 5 6 7 8 0}\n");
}

TEST_F(Outside, AProgramGetsItsInputInTheFormThatItAsksFor) {
  lab.write("s.sh", R"(cat > in.txt; echo "$1" > words.txt; echo RR)");
  const auto input_with = [&](const std::string& keys) {
    EXPECT_THAT(run(fmt::format("{{ command = ['sh', 's.sh', '{{instance}}'], {} }}", keys)), exits(0));
    return lab.read("in.txt");
  };
  EXPECT_EQ(input_with("separator = ','"), "1,2,3,4,5,6,0,7,8\n");
  EXPECT_EQ(input_with("separator = '', input = 'grid'"), "123\n456\n078\n");
  EXPECT_EQ(lab.read("words.txt"), "123456078\n");
  EXPECT_EQ(input_with(R"(input = 'grid', stdin = "2\n{instance}\n{size}")"), "2\n1 2 3\n4 5 6\n0 7 8\n3x3\n");
}

TEST_F(Outside, AnOriginalFileComesByteForByteAndHoldsOneInstance) {
  const std::string original = "# caf\xE9\r\n 1 2 3\r\n 4 5 6\r\n 0 7 8";
  lab.write("p.txt", original);
  const std::string config =
      "domain = 'tiles'\ninstances = [{ file = 'p.txt' }]\nsolvers = [{ command = ['sh', '-c', 'cat > in.txt; echo "
      "RR'], input = 'original' }]";
  EXPECT_THAT(lab.run_config(config), exits(0));
  EXPECT_EQ(lab.read("in.txt"), original);
  lab.write("p.txt", original + '\n');
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2, "has a file that has changed"));
  lab.write("p.txt", "123456078\n123456708\n");
  EXPECT_THAT(lab.run_config(config), exits(2, "p.txt: holds 2 instances"));
}

TEST_F(Outside, AnOutputFileIsNeverAnEarlierSamplesOrAnotherJobs) {
  lab.write("s.sh", R"(if grep -q '0 7'; then echo RR; else echo R; fi > answer.txt; sleep 0.02)");
  EXPECT_THAT(lab.run_config("domain = 'tiles'\ninstances = [{ inline = ['123456078'] }, { inline = ['123456708'] "
                             "}]\nsolvers = [{ command = ['sh', 's.sh'], output = 'answer.txt' }]",
                             "--jobs 2"),
              exits(0));
  lab.write("answer.txt", "RR\n");
  EXPECT_THAT(run("{ command = ['true'], output = 'answer.txt' }"), exits(1));
  EXPECT_THAT(column("reason"), ElementsAre("wrote no file 'answer.txt'"));
  EXPECT_THAT(run("{ command = ['true'], output = '../answer.txt' }"), exits(2, "within the program's folder"));
  EXPECT_THAT(run("{ command = ['true'], parse = { answer = '(' } }"),
              exits(2, "c.toml:2: answer: this is no pattern"));
}

TEST_F(Outside, TheStepsOfAReplayAreNotTakenForTheAnswer) {
  EXPECT_THAT(run_script("echo 'Solved in 2 moves: RR'; echo 'Move 1: R'; echo 'Move 2: R'"), exits(0));
  EXPECT_THAT(column("solution"), ElementsAre("RR"));
}

TEST_F(Outside, ASampleEndsWithTheProgramAndWhatItLeftIsKilled) {
  EXPECT_THAT(run_script("setsid sleep 100 & echo RR"), exits(0));
  EXPECT_THAT(column("status"), ElementsAre("solved"));
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST_F(Outside, TheTimeLimitHoldsForAChildThatIgnoresSigtermInItsOwnSession) {
  EXPECT_THAT(run_script("echo RR; setsid sh -c 'trap \"\" TERM; while :; do sleep 1; done'", "time = '200ms'"),
              exits(0));
  EXPECT_THAT(column("status"), ElementsAre("timeout"));
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST_F(Outside, TheMemoryLimitHoldsForTheSumOfItsGrandchildren) {
  const std::string hog = "(setsid python3 -c 'import time; x = b\"x\" * 60_000_000; time.sleep(50)' &);";
  EXPECT_THAT(run_script(hog + hog + "sleep 50", "memory = '100MiB'"), exits(0));
  EXPECT_THAT(column("status"), ElementsAre("memout"));
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST_F(Outside, TheHarnessOwnMemoryIsNotCharged) {
  if (is_sanitized) GTEST_SKIP() << "a fork copies the sanitizer's own memory";
  EXPECT_THAT(run("{ command = ['echo', 'RR'] }, 'astar'"), exits(0));
  EXPECT_LT(std::stod(column("memory_bytes").at(0)), 0.6 * std::stod(column("memory_bytes").at(1)))
      << "than an idle searchlab";
}

TEST_F(Outside, AFailureGivesItsExitCodeAndKeepsItsErrorOutput) {
  EXPECT_THAT(run_script("seq 1000 >&2; echo RR; exit 7"), exits(1));
  EXPECT_THAT(column("reason"), ElementsAre(AllOf(StartsWith("exited with code 7: "), testing::EndsWith("999 1000"))));
  EXPECT_THAT(lab.read("out/errors.log"), HasSubstr("====\n1\n2\n3\n"));
}

TEST_F(Outside, AWorkerThatBreaksTheProtocolHasCrashed) {
  lab.write("w.sh", R"(read a; echo '{"ready":true}'; read b; echo "$1"; sleep "${2:-50}")");
  EXPECT_THAT(
      run(R"({ name = 'a', protocol = 'worker', command = ['sh', 'w.sh', '{"id":1,"status":"solved","solution":["r","r"]}'] },
                     { name = 'b', protocol = 'worker', command = ['sh', 'w.sh', '{"id":2,"status":"solved"}'] },
                     { name = 'c', protocol = 'worker', command = ['sh', 'w.sh', '{"id":1,"status":"lost"}'] },
                     { name = 'd', protocol = 'worker', command = ['sh', 'w.sh', 'hello', '0'] })"),
      exits(1));
  EXPECT_THAT(column("status"), ElementsAre("solved", "crashed", "crashed", "crashed"));
}

TEST_F(Outside, ALateSolverJoinsWithoutRunningTheOthersAgain) {
  ASSERT_THAT(run("{ name = 'early', command = ['echo', 'RLRR'], optimal = true }, 'astar'"), exits(1));
  ASSERT_THAT(lab.run("run c.toml --only early --out a"), exits(1));
  ASSERT_THAT(lab.run("run c.toml --only astar --out b"), exits(0));
  EXPECT_THAT(lab.run("report a b --out all"), exits(1));
  EXPECT_THAT(lab.column("all/runs.csv", "status"), ElementsAre("wrong", "solved"));
  EXPECT_THAT(lab.read("all/report.md"), Not(HasSubstr("come from different")));
  EXPECT_THAT(
      lab.shell(R"(sed -i 's/"cpu": "/&Other /' b/manifest.json && $searchlab report a b --out all --force)").out,
      HasSubstr("different machines"));

  EXPECT_THAT(lab.run("report a out --out twice"), exits(2, "as an earlier folder does"));
  ASSERT_THAT(lab.run("run c.toml --only astar --out c --set limits.time=1s"), exits(0));
  EXPECT_THAT(lab.run("report a c --out unfair"), exits(2, "other limits"));
  EXPECT_THAT(lab.run("report a b --out a --force"), exits(2, "must not be one of"));
}

TEST_F(Outside, QqwingRunsBesideDlx) {
  if (lab.shell("command -v qqwing").exit != 0) GTEST_SKIP() << "qqwing is not installed";
  EXPECT_THAT(lab.run("run " SEARCHLAB_SOURCE "/examples/qqwing.toml --out out --set timing.repetitions=1"), exits(0));
  EXPECT_THAT(column("status"), AllOf(SizeIs(40), Each("solved")));
}

TEST_F(Outside, ThePythonExamplesRun) {
  const std::string run_example = "run --out out --force " SEARCHLAB_SOURCE "/examples/";
  EXPECT_THAT(lab.run(run_example + "python/astar.toml"), exits(0));
  EXPECT_THAT(column("cost"), AllOf(SizeIs(12), Each("16")));
  EXPECT_THAT(lab.run(run_example + "python/player.toml"), exits(0));
  EXPECT_GT(std::stoi(lab.column("out/summary.csv", "losses").at(1)), 30) << "of random's 40 games";
  EXPECT_THAT(lab.run(run_example + "class/class.toml --set instances.1.select=1 --set solvers.1.isolate=false"),
              exits(1));
  EXPECT_THAT(column("solver"), ElementsAre("correct", "crashes", "wrong"));
  EXPECT_THAT(column("status"), ElementsAre("solved", "crashed", "wrong"));
  EXPECT_THAT(column("reason").at(1), HasSubstr("ValueError"));
}

}  // namespace
}  // namespace searchlab::test
