// Includes point one way: core <- search <- each domain, and core <- experiments.
#include <algorithm>
#include <filesystem>
#include <set>

#include "solvers/core/descriptor.h"
#include "solvers/core/text.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// "solvers/tiles" for a path in that folder.
std::string layer_of(std::string_view path) { return std::string(path.substr(0, path.find('/', path.find('/') + 1))); }

bool is_front_end(const std::string& layer) { return layer == "experiments/cli" || layer == "experiments/benchmarks"; }

bool may_include(const std::string& from, const std::string& to) {
  if (from == to || to == "solvers/core" || is_front_end(from)) return true;
  if (from.starts_with("solvers/")) return to == "solvers/search" && from != "solvers/core";
  return to.starts_with("experiments/") && !is_front_end(to);
}

TEST(Layers, TheRuleRefusesWhatItShould) {
  EXPECT_FALSE(may_include("solvers/core", "solvers/search"));
  EXPECT_FALSE(may_include("solvers/search", "solvers/tiles"));
  EXPECT_FALSE(may_include("solvers/maze", "solvers/tiles"));
  EXPECT_FALSE(may_include("solvers/tiles", "experiments/plan"));
  EXPECT_FALSE(may_include("experiments/run", "solvers/tiles"));
  EXPECT_FALSE(may_include("experiments/run", "experiments/cli"));
}

TEST(Layers, IncludesPointOneWay) {
  const std::filesystem::path root = SEARCHLAB_SOURCE;
  int includes = 0;
  for (const char* library : {"solvers", "experiments"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / library)) {
      const std::string file = entry.path().lexically_relative(root).string();
      const std::string text = contents_or_empty(entry.path());
      for (const std::string_view line : split(text, "\n")) {
        if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos) continue;
        ++includes;
        EXPECT_TRUE(may_include(layer_of(file), layer_of(split(line, "\"")[1]))) << file << " has " << line;
      }
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace searchlab::test
