// Tables, tournaments and shards, each killed or interrupted 50 times at random moments and resumed.

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <thread>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

struct Victim {
  const char* name;
  const char* config;
  const char* flags;
  const char* journal;
};

constexpr const char* boards_to_kill = R"(domain = "tiles"
solvers = ["astar", "idastar"]
instances = [{ generate = { count = 60, size = "2x3" } }]
timing = { repetitions = 3, min_time = "500us" })";

constexpr const char* batches_to_kill = R"(domain = "sudoku"
solvers = ["fast", "dlx"]
instances = [{ generate = { count = 40, clues = 60 } }]
timing = { repetitions = 5, min_time = "500us", batch = 8 })";

constexpr const char* games_to_kill = R"(domain = "connect4"
solvers = ['random', 'alphabeta(depth={1,5})']
tournament = { openings = 20 })";

class Kills : public testing::TestWithParam<Victim> {
 protected:
  [[nodiscard]] std::string journal_in(const std::string& folder) const {
    const std::string text = lab.read(fmt::format("{}/{}", folder, GetParam().journal));
    return text.substr(0, text.rfind('\n') + 1);
  }

  /// Each sample or game without its times and memory, which come last in its line.
  [[nodiscard]] std::multiset<std::string> samples_in(const std::string& folder) const {
    std::multiset<std::string> samples;
    const std::string text = journal_in(folder);
    for (const std::string_view line : split(text, "\n")) samples.emplace(line.substr(0, line.find("\"seconds\"")));
    return samples;
  }

  [[nodiscard]] bool is_complete() const { return samples_in("killed") == samples_in("out"); }

  /// Returns whether the run was cut short. A signal at a random time may come in the start or in the report, which
  /// on a slow build are most of a run. So every other signal comes just after a new sample.
  bool run_and_signal(std::uint64_t most_microseconds) {
    const std::string before = journal_in("killed");
    const bool awaits_sample = signals++ % 2 == 0 && !is_complete();
    const int signal = random.choice(std::array{SIGKILL, SIGKILL, SIGINT, SIGTERM});
    const pid_t harness =
        lab.start(fmt::format("run c.toml --out killed --resume --jobs {} {}", 1 + random.below(2), GetParam().flags));
    if (awaits_sample) {
      EXPECT_TRUE(eventually([&] { return journal_in("killed") != before; }));
    } else {
      std::this_thread::sleep_for(std::chrono::microseconds(random.below(most_microseconds)));
    }
    ::kill(harness, signal);
    const Finished ending = lab.wait(harness);
    EXPECT_THAT(ending, testing::AnyOf(exits(0), exits(130), exits(128 + signal)));
    EXPECT_TRUE(eventually([&] { return lab.processes().empty(); }));
    const std::string after = journal_in("killed");
    EXPECT_TRUE(after.starts_with(before)) << "a sample was lost";
    const bool is_midway = after != before && !is_complete();
    cut_midway += is_midway ? 1 : 0;
    if (is_midway && ending.exit == 130) {
      EXPECT_THAT(ending.err, HasSubstr("--resume"));
    }
    return ending.exit != 0;
  }

  Lab lab;
  Random random{1};
  int signals = 0;
  int cut_midway = 0;
};

TEST_P(Kills, LoseAndDoubleNoSample) {
  const auto start = Clock::now();
  ASSERT_THAT(lab.run_config(GetParam().config, GetParam().flags), exits(0));
  const auto tenth_of_a_run = static_cast<std::uint64_t>(1e5 * seconds_since(start));
  ASSERT_GE(samples_in("out").size(), 120U);
  for (int kills = 0; kills < 50 && !HasFailure();) {
    // Later kills may come later, so that a run ends however slowly it starts.
    for (std::uint64_t tries = 1; !HasFailure() && run_and_signal(tries * tenth_of_a_run / 2); ++tries) ++kills;
    EXPECT_EQ(samples_in("killed"), samples_in("out"));
    EXPECT_THAT(lab.run("report killed"), exits(0));
    std::filesystem::remove_all(lab.path("killed"));
  }
  EXPECT_GT(cut_midway, 15) << "too few kills came while samples were being taken";
  RecordProperty("cut_midway", cut_midway);
}

INSTANTIATE_TEST_SUITE_P(AtRandomMoments, Kills,
                         testing::Values(Victim{"Table", boards_to_kill, "", "journal.jsonl"},
                                         Victim{"Batches", batches_to_kill, "", "journal.jsonl"},
                                         Victim{"Tournament", games_to_kill, "", "journal.jsonl"},
                                         Victim{"Shard", boards_to_kill, "--shard 2/2", "shards/2-of-2/journal.jsonl"}),
                         [](const auto& victim) { return victim.param.name; });

}  // namespace

}  // namespace searchlab::test
