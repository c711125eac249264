#include <csignal>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// Its solver reports the time and the work that a commit gives it, so no clock is involved.
class Project : public testing::Test {
 protected:
  void SetUp() override {
    lab.write("repo/bench/c.toml", R"(domain = 'tiles'
instances = [{ inline = ['123456078'] }]
solvers = [{ name = 'mine', command = ['sh', '../built.sh'], protocol = 'worker' }]
build.command = ['sh', 'make.sh'])");
    lab.write("repo/.gitignore", "built.sh\nbench\n");
    ASSERT_THAT(git("init -q && git config user.name test && git config user.email test@example.org"), exits(0));
    set_solver(1);
    set_build("");
    commit("the start");
    ASSERT_THAT(git("tag v1"), exits(0));
  }

  [[nodiscard]] Finished git(const std::string& arguments) const { return lab.shell("cd repo && git " + arguments); }

  void set_solver(double seconds, int expanded = 2, const std::string& solution = "RR") const {
    lab.write("repo/w.sh", fmt::format(R"(read -r _; echo '{{"ready":true}}'; n=0
while read -r _; do n=$((n+1))
echo '{{"id":'$n',"status":"solved","solution":"{}","seconds":{},"counters":{{"expanded":{}}}}}'; done)",
                                       solution, seconds, expanded));
  }

  void set_build(const std::string& first) const {
    lab.write("repo/make.sh", fmt::format("echo >> '{}'\n{}\ncp w.sh built.sh\n", lab.path("builds").string(), first));
  }

  std::string commit(const std::string& subject = "nothing") const {  // NOLINT(*-use-nodiscard)
    return std::string(
        trim(git("add -A && git commit -q --allow-empty -m " + shell_word(subject) + " && git rev-parse HEAD").out));
  }

  void commit_nothing(int times) const {
    for (int i = 0; i < times; ++i) commit();
  }

  [[nodiscard]] Finished run(const std::string& arguments) const {
    return lab.shell("SEARCHLAB_CACHE=$PWD/own-cache $searchlab " + arguments);
  }
  [[nodiscard]] Finished history(const std::string& flags = "") const {
    return run("history repo/bench/c.toml v1..HEAD --out out " + flags);
  }

  Lab lab;
};

TEST_F(Project, IsCheckedAgainstARefWithoutBeingTouched) {
  set_solver(1.1);
  const std::string state = "status --porcelain && git worktree list && git for-each-ref && git ls-files --stage";
  const std::string before = git(state).out;
  const Finished slower = lab.shell(
      "GIT_DIR=$PWD/repo/.git GIT_INDEX_FILE=$PWD/repo/.git/index SEARCHLAB_CACHE=$PWD/own-cache "
      "$searchlab check repo/bench/c.toml --against-ref v1");
  EXPECT_THAT(slower, exits(1));
  EXPECT_THAT(slower.out, HasSubstr("slower   1.100"));
  EXPECT_EQ(git(state).out, before);
  set_solver(1);
  EXPECT_THAT(run("check repo/bench/c.toml --against-ref v1"),
              testing::AllOf(exits(0), Not(exits(0, "Building " + git("rev-parse --short=7 v1").out.substr(0, 7)))));
}

TEST_F(Project, HasItsChangesNamedByAHistoryAndByABisection) {
  commit_nothing(6);
  set_solver(1.1);
  const std::string slower = commit("=SUM(A1) <b>slow</b>");
  commit_nothing(12);
  set_build("echo no good; exit 1");
  const std::string broken = commit();
  set_build("");
  set_solver(0.88, 3);
  const std::string faster = commit();
  commit_nothing(9);

  ASSERT_THAT(history("--bisect"), exits(0));
  EXPECT_LE(lab.lines("builds").size(), 15U);
  const std::string bisected = lab.read("out/changes.csv");
  EXPECT_THAT(lab.column("out/changes.csv", "commit"), ElementsAre(slower, faster));
  EXPECT_THAT(lab.column("out/changes.csv", "ratio"), ElementsAre("1.1", "0.8"));
  EXPECT_THAT(lab.column("out/changes.csv", "or_commits"), ElementsAre("", broken));
  EXPECT_THAT(lab.column("out/changes.csv", "work"), ElementsAre("", "expanded 2 → 3"));
  EXPECT_THAT(lab.column("out/changes.csv", "subject").at(0), StartsWith("'=SUM"));
  EXPECT_THAT(lab.read("out/report.html"), testing::AllOf(HasSubstr("&lt;b&gt;slow"), Not(HasSubstr("<b>slow"))));
  EXPECT_EQ(lab.read("out/logs/" + broken + ".log"), "no good\n");

  ASSERT_THAT(history(), exits(0));
  EXPECT_EQ(lab.read("out/changes.csv"), bisected);
  EXPECT_THAT(lab.column("out/history.csv", "status"), testing::AllOf(SizeIs(31), Contains("skipped").Times(1)));
  const std::size_t duels = lab.lines("out/history.jsonl").size();
  commit();
  ASSERT_THAT(history(), exits(0));
  EXPECT_THAT(lab.lines("out/history.jsonl"), SizeIs(duels + 1));
}

TEST_F(Project, IsBisectedPastASolverThatFailsAndAnEndThatDoesNotBuild) {
  commit_nothing(2);
  set_solver(2);
  const std::string slower = commit();
  commit_nothing(2);
  set_solver(2, 2, "R");
  const std::string wrong = commit();
  commit_nothing(2);
  set_build("exit 1");
  commit_nothing(2);
  EXPECT_THAT(history("--bisect").out, HasSubstr(fmt::format("At {}, mine fails", wrong.substr(0, 7))));
  EXPECT_THAT(lab.column("out/changes.csv", "commit"), ElementsAre(slower));
}

TEST_F(Project, HasNobodyBlamedOnWeakEvidenceUntilThereIsMore) {
  set_solver(2);
  commit();
  EXPECT_THAT(history("--budget 1us").out, HasSubstr("too weak"));
  EXPECT_THAT(lab.csv("out/changes.csv"), IsEmpty());
  ASSERT_THAT(history(), exits(0));
  EXPECT_THAT(lab.csv("out/changes.csv"), SizeIs(1));
}

TEST_F(Project, LosesNothingToAnInterruptOrABuildThatHangs) {
  commit();
  set_build("touch '" + lab.path("hanging").string() + "'; sleep 600");
  commit();
  const pid_t harness = lab.start("history repo/bench/c.toml v1..HEAD --out out");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(lab.path("hanging")); }));
  ::kill(harness, SIGINT);
  EXPECT_THAT(lab.wait(harness), exits(130, "What was measured is kept"));
  EXPECT_THAT(lab.column("out/history.csv", "status"), ElementsAre("anchor", "same"));
  EXPECT_THAT(history("--set build.time=2s"), exits(0, "was stopped after 2"));
  EXPECT_THAT(lab.column("out/history.csv", "status"), ElementsAre("anchor", "same", "skipped"));
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST_F(Project, GetsTheCauseOfARangeThatCannotBeMeasured) {
  commit_nothing(2);
  EXPECT_THAT(run("check repo/bench/c.toml --against-ref v9"), exits(2, "'v9' is not a commit"));
  EXPECT_THAT(run("history repo/bench/c.toml HEAD --out out"), exits(2, "as in v1..HEAD"));
  EXPECT_THAT(run("history repo/bench/c.toml HEAD..v1 --out out"), exits(2, "the older end comes first"));
  EXPECT_THAT(run("history repo/bench/c.toml v1..HEAD --out repo"), exits(2, "not those of a history"));
  ASSERT_THAT(
      lab.shell(
          "git clone -q --depth 1 file://$PWD/repo shallow && cp repo/bench/c.toml shallow && cp repo/bench/c.toml ."),
      exits(0));
  EXPECT_THAT(run("history shallow/c.toml HEAD~2..HEAD --out out"), exits(2, "git fetch --unshallow"));
  EXPECT_THAT(run("history c.toml v1..HEAD --out out"), exits(2, "has to be in the git repository"));
  set_build("echo no good; exit 1");
  EXPECT_THAT(run("check repo/bench/c.toml --against-ref v1"), exits(2, "no good"));
}

TEST_F(Project, HandsASpecThatOnlyItsOwnProgramKnowsOverToThat) {
  lab.write("repo/bench/c.toml",
            "domain = 'tiles'\nsolvers = ['faulty']\ninstances = [{ inline = ['123456708'] }]\n"
            "build = { program = 'lab', command = ['ln', '-sf', '" SEARCHLAB_FAULTY_PROGRAM "', 'lab'] }");
  EXPECT_THAT(run("check repo/bench/c.toml --against-ref v1 --threshold 10000%").out, ContainsRegex("faulty +same"));
}

TEST(Instructions, CoverTheSolveAndNotTheStartUp) {
  const Lab lab;
  const auto worker = [](int at_start, int for_each) {
    return fmt::format(R"(spin() {{ i=0; while [ $i -lt $1 ]; do i=$((i+1)); done; }}
read -r _; spin {}; echo '{{"ready":true}}'; n=0
while read -r _; do n=$((n+1)); spin {}; echo '{{"id":'$n',"status":"solved","solution":"RR"}}'; done)",
                       at_start, for_each);
  };
  lab.write("old/w.sh", worker(1000, 2000));
  lab.write("new/c.toml",
            "domain = 'tiles'\ninstances = [{ inline = ['123456078'] }]\n"
            "solvers = [{ name = 'mine', command = ['sh', 'w.sh'], protocol = 'worker' }]");
  for (const auto& [at_start, for_each, verdict] : {std::tuple{3000, 2000, "same"}, {1000, 2020, "slower"}}) {
    lab.write("new/w.sh", worker(at_start, for_each));
    EXPECT_THAT(lab.run("check new/c.toml --against-dir old --measure instructions").out,
                ContainsRegex(fmt::format("mine +{}", verdict)));
  }
}

TEST(Instructions, AreCountedForOurOwnSolvers) {
  if (is_sanitized) GTEST_SKIP() << "valgrind can't run a sanitized program";
  const Lab lab;
  lab.write("c.toml", "domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ inline = ['867254301'] }]");
  EXPECT_THAT(lab.shell("$searchlab check c.toml --against $searchlab --measure instructions").out,
              ContainsRegex("astar +same"));
}

TEST(BenchmarkCheck, JudgesEachBenchmarkThatBothProgramsHave) {
  const Lab lab;
  const auto program = [](const std::string& names, int time_of_sort) {
    return fmt::format(R"sh(#!/bin/sh
case $1 in
  --benchmark_list*) printf '%s\n' {}; exit ;;
  *'^sort<int>\(8\)$') time={} ;;
  *) time=50 ;;
esac
echo '{{"benchmarks":[{{"name":"any","real_time":'$time'}}]}}' > "${{4#*=}}")sh",
                       names, time_of_sort);
  };
  lab.write("old", program("'sort<int>(8)' find gone", 100));
  lab.write("new", program("'sort<int>(8)' find", 110));
  const Finished finished = lab.shell("chmod +x old new && $searchlab check --gbench new --against old");
  EXPECT_THAT(finished, exits(1));
  EXPECT_THAT(finished.out, testing::AllOf(ContainsRegex(R"(\(8\) +slower +1.100)"), ContainsRegex("find +same"),
                                           HasSubstr("another side: gone")));
  EXPECT_THAT(lab.run("check --gbench new --against false"), exits(2, "no Google Benchmark program"));
}

TEST(Bmf, HasTheMeanTimeInNanosecondsAndTheMeanOfEachCounter) {
  const Lab lab;
  ASSERT_THAT(
      lab.run_config(
          "domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ name = 's', inline = ['103425678', '513408762'] }]"),
      exits(0));
  lab.write("bmf.json", lab.run("report out --format bmf").out);
  const Finished read =
      lab.shell(R"sh(python3 -c "import json; m = json.load(open('bmf.json'))['s/astar']; t = m['latency']
assert t['lower_value'] <= t['value'] <= t['upper_value']; print(t['value'], m['expanded']['value'])")sh");
  EXPECT_THAT(read.out, testing::EndsWith(" 84\n"));
  EXPECT_NEAR(std::stod(read.out) / std::stod(lab.column("out/summary.csv", "seconds_mean").at(0)), 1e9, 1e6);
}

TEST_F(Project, IsNotSaidToFailBeforeItsSolverExistsNorToHaveFailedAtTheStart) {
  set_solver(1, 2, "LL");
  commit("no solver yet");
  commit("nor here");
  set_solver(1);
  commit("the solver");
  const Finished written = run("history repo/bench/c.toml HEAD~2..HEAD --out late");
  EXPECT_THAT(written.out, AllOf(Not(HasSubstr("Commits that fail")), HasSubstr("the start can't run it")));
  EXPECT_THAT(run("history repo/bench/c.toml HEAD~2..HEAD~1 --out never").out, HasSubstr("mine works at no commit"));
  EXPECT_THAT(run("history repo/bench/c.toml v1..HEAD~1 --out broken").out,
              AllOf(HasSubstr("Commits that fail"), Not(HasSubstr("the start can't run it"))));
}

}  // namespace
}  // namespace searchlab::test
