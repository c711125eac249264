// Runs each fuzz target on its stored inputs: the seeds, which it must accept, and each earlier finding.

#include <filesystem>

#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndSurviveTheirFindings) {
  for (const auto& [name, target] : fuzz_targets()) {
    int seeds = 0;
    for (const auto& file : std::filesystem::directory_iterator(SEARCHLAB_SOURCE "/tests/fuzz/inputs/" + name)) {
      SCOPED_TRACE(file.path());
      const bool is_seed = file.path().filename().string().starts_with("seed");
      bool is_accepted = false;
      EXPECT_NO_THROW(is_accepted = run_target(target, contents_or_empty(file.path())));
      EXPECT_TRUE(is_accepted || !is_seed);
      seeds += is_seed ? 1 : 0;
    }
    EXPECT_GT(seeds, 1) << name;
  }
}

}  // namespace

}  // namespace searchlab::test
