#include <csignal>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// Runs solvers on a board where `faulty` commits its fault, and then on one where it behaves.
class Faults : public testing::Test {
 protected:
  static std::string config(const std::string& solvers, const std::string& more = "") {
    return fmt::format("domain = 'tiles'\nsolvers = [{}]\n{}\n[[instances]]\ninline = ['123456078', '123456708']\n",
                       solvers, more);
  }

  [[nodiscard]] Strings column(const std::string& heading) const { return lab.column("out/runs.csv", heading); }

  Lab lab{SEARCHLAB_FAULTY_PROGRAM};
};

TEST_F(Faults, ACrashCostsOneRunWhichIsNotRepeated) {
  EXPECT_THAT(lab.run_config(config("'faulty(crash)'")), exits(1));
  EXPECT_THAT(column("status"), ElementsAre("crashed", "solved"));
  EXPECT_THAT(column("samples"), ElementsAre("1", "7"));
  EXPECT_THAT(column("reason").at(0), AllOf(HasSubstr("signal 6"), HasSubstr("last words")));
}

TEST_F(Faults, ACrashAmongPipelinedRequestsIsChargedToItsOwnInstance) {
  std::string boards;
  for (int i = 1; i <= 1000; ++i) boards += i == 505 ? "123456078\n" : "123456708\n";
  lab.write("b.txt", boards);
  EXPECT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['faulty(crash)']\ninstances = [{ file = 'b.txt' }]\n"
                             "timing = { repetitions = 1, min_time = '0s' }"),
              exits(1));
  Strings expected(1000, "solved");
  expected[504] = "crashed";
  EXPECT_EQ(column("status"), expected);
}

TEST_F(Faults, AKillThatTheHarnessDidNotSendHintsAtMemory) {
  EXPECT_THAT(lab.run_config(config("'faulty(killed)'")), exits(1));
  EXPECT_THAT(column("reason").at(0), HasSubstr("may have run out of memory"));
}

TEST_F(Faults, AHangIsATimeoutAndNothingThatItStartedIsLeft) {
  EXPECT_THAT(lab.run_config(config("'faulty(orphan)'", "limits.time = '100ms'")), exits(0));
  EXPECT_THAT(column("status"), ElementsAre("timeout", "solved"));
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST_F(Faults, ARightAnswerPastALimitGetsThatLimitsStatus) {
  EXPECT_THAT(lab.run_config(config("'faulty(slow)'", "limits.time = '100ms'")), exits(0));
  EXPECT_THAT(column("status"), ElementsAre("timeout", "solved"));
  EXPECT_THAT(lab.run_config(config("'faulty({spike,hog})'", "limits.memory = '150MiB'")), exits(0));
  EXPECT_THAT(column("status"), ElementsAre("memout", "memout", "solved", "solved"));
}

TEST_F(Faults, PeakMemoryBelongsToItsOwnRun) {
  if (is_sanitized) GTEST_SKIP() << "the sanitizer holds on to freed memory";
  EXPECT_THAT(lab.run_config(config("'faulty(spike)'", "timing.repetitions = 2")), exits(0));
  EXPECT_GT(std::stod(column("memory_bytes").at(0)), 200e6);
  EXPECT_LT(std::stod(column("memory_bytes").at(1)), 50e6);
}

TEST_F(Faults, ASolverThatNeverGetsReadyHasCrashed) {
  EXPECT_THAT(lab.run_config(config("'faulty(slow_setup)'", "limits.setup = '200ms'")), exits(1));
  EXPECT_THAT(column("reason"), AllOf(SizeIs(2), Each(HasSubstr("was not ready within 200 ms"))));
}

TEST_F(Faults, InvalidAnswersAndRefutedClaimsAreWrong) {
  EXPECT_THAT(lab.run_config(config("'faulty({short,give_up,detour})', 'faulty(detour, optimal=true)', 'astar'"),
                             "--set instances.1.select=1"),
              exits(1));
  EXPECT_THAT(column("status"), ElementsAre("wrong", "wrong", "solved", "wrong", "solved"));
  EXPECT_THAT(column("reason").at(3), HasSubstr("claims that a cost of 4 is optimal, but there is a solution of 2"));
  EXPECT_THAT(lab.column("out/summary.csv", "cost_ratio"), ElementsAre("", "", "2", "", "1"));

  EXPECT_THAT(lab.run("report out --only 'faulty(detour, optimal=true)'"), exits(1)) << "a hidden solver still refutes";
}

TEST_F(Faults, OnlyAClaimOfOptimalityMustMatchTheExpectedCost) {
  EXPECT_THAT(lab.run_config(config("'faulty(detour, optimal={false,true})'") + "expected = [2, 1]"), exits(1));
  EXPECT_THAT(column("status"), ElementsAre("solved", "wrong", "solved", "solved"));
}

TEST_F(Faults, ARunIsNotRepeatedOnceItsSamplesAddUp) {
  EXPECT_THAT(lab.run_config(config("'faulty(slow)'", "timing.max_total = '140ms'"), "--jobs 3"), exits(0));
  EXPECT_THAT(column("samples"), ElementsAre("1", "7"));
}

TEST_F(Faults, NoProcessOutlivesAHarnessThatIsKilled) {
  lab.write("c.toml", config("'faulty(orphan)'"));
  const pid_t harness = lab.start("run c.toml --out out");
  ASSERT_TRUE(eventually([&] { return lab.processes().size() == 4; }))
      << "the harness, a warden, a worker and its child";
  ::kill(harness, SIGKILL);
  EXPECT_THAT(lab.wait(harness), exits(128 + SIGKILL));
  EXPECT_TRUE(eventually([&] { return lab.processes().empty(); }));
}

TEST_F(Faults, AnInterruptRecordsNoFailureAndSaysHowToResume) {
  lab.write("c.toml", config("'faulty(hang)'"));
  const pid_t harness = lab.start("run c.toml --out 'my out' --force");
  ASSERT_TRUE(eventually([&] { return lab.processes().size() == 3; }));
  EXPECT_THAT(lab.run("run c.toml --out 'my out' --force"), exits(2, "another searchlab is writing"));
  for (const pid_t process : lab.processes()) ::kill(process, SIGTERM);
  EXPECT_THAT(lab.wait(harness), exits(130, "run c.toml --out 'my out' --resume"));
  EXPECT_THAT(lab.lines("my out/journal.jsonl"), IsEmpty());
  EXPECT_THAT(lab.processes(), IsEmpty());
}

TEST(WorkerMemory, BuildingStoredJumpsFitsALimitThatTheirUseFits) {
  if (is_sanitized) GTEST_SKIP() << "the sanitizer's own memory would count";
  const Lab lab;
  ASSERT_THAT(lab.run("generate maze --size 1000x1000 --obstacles 0.2 --moves 8 >m.txt"), exits(0));
  lab.write("c.toml",
            "domain = 'maze'\nsolvers = ['jps(precompute=true)']\noptions.moves = 8\n"
            "instances = [{ file = 'm.txt' }]\nlimits.memory = '70MiB'");
  ASSERT_THAT(lab.shell("SEARCHLAB_CACHE=own $searchlab run c.toml --out out"), exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "status"), Each(testing::AnyOf("solved", "unsolvable")));
}

}  // namespace
}  // namespace searchlab::test
