#include <csignal>
#include <set>
#include <thread>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* many_boards = R"(
domain = "tiles"
solvers = ["astar", "idastar"]
instances = [{ generate = { count = 400, depth = 12 } }]
timing = { repetitions = 3, min_time = "300us" }
)";

TEST(Resume, AfterKillsAtRandomMomentsEverySampleIsThereExactlyOnce) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(many_boards), exits(0));
  Random random(1);
  int kills = 0;
  for (bool finished = false; !finished; ++kills) {
    const pid_t harness = lab.start("run c.toml --out killed --resume --jobs " + std::to_string(1 + random.below(2)));
    std::this_thread::sleep_for(
        std::chrono::microseconds(random.below(40'000 + (2'000 * static_cast<unsigned>(kills)))));
    ::kill(harness, SIGKILL);
    const Finished ending = lab.wait(harness);
    finished = ending.exit == 0;
    ASSERT_THAT(ending, exits(finished ? 0 : 128 + SIGKILL));
    ASSERT_TRUE(eventually([&] { return lab.processes().empty(); }));
  }
  EXPECT_GT(kills, 5);
  std::set<std::string> samples;
  for (const std::string& line : lab.lines("killed/journal.jsonl")) {
    EXPECT_TRUE(samples.insert(line.substr(0, line.find("\"status\""))).second) << line;
  }
  EXPECT_THAT(samples, SizeIs(400 * 2 * 3));
  for (const char* heading : {"solution", "expanded", "samples"}) {
    EXPECT_EQ(lab.column("killed/runs.csv", heading), lab.column("out/runs.csv", heading));
  }
}

TEST(Resume, ATornLastLineIsDroppedAndItsSampleTakenAgain) {
  const Lab lab;
  ASSERT_THAT(lab.run("run 8-puzzle --out out"), exits(0));
  std::filesystem::resize_file(lab.path("out/journal.jsonl"), lab.read("out/journal.jsonl").size() - 20);
  EXPECT_THAT(lab.run("report out").out, HasSubstr("samples are missing for 1 of 30 runs"));
  EXPECT_THAT(lab.run("run 8-puzzle --out out --resume"), exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "samples"), Each("7"));
}

TEST(Resume, RefusesAndSaysWhatHasChanged) {
  const Lab lab;
  lab.write("b.txt", "123456708");
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ file = 'b.txt' }]"), exits(0));
  const std::string journal = lab.read("out/journal.jsonl");
  EXPECT_THAT(lab.run("run c.toml --out out"), exits(2, "--resume"));
  EXPECT_THAT(lab.run("run c.toml --out out --resume --set title=New"), exits(0));
  EXPECT_THAT(lab.run("run c.toml --out out --resume --set limits.nodes=5"),
              exits(2, "limits.nodes was not set and is now '5'"));
  EXPECT_THAT(lab.shell(SEARCHLAB_FAULTY_PROGRAM " run c.toml --out out --resume"), exits(2, "the build has changed"));
  lab.write("b.txt", "123456078");
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2, "instances.b has other instances"));
  EXPECT_EQ(lab.read("out/journal.jsonl"), journal);
}

TEST(Resume, AFullDiskExitsWith3AndKeepsWhatWasMeasured) {
  const Lab lab;
  EXPECT_THAT(lab.shell("ulimit -f 40 && $searchlab run 8-puzzle --out out"), exits(3, "--resume"));
  EXPECT_GT(lab.lines("out/journal.jsonl").size(), 20U);
  EXPECT_THAT(lab.run("run 8-puzzle --out out --resume"), exits(0));
  EXPECT_THAT(lab.lines("out/journal.jsonl"), SizeIs(30 * 7));
}

}  // namespace
}  // namespace searchlab::test
