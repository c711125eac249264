// Includes point one way: up the shared folders of solvers/ to each domain, and from those up the folders of
// experiments/.
#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include "solvers/system/descriptor.h"
#include "solvers/text/text.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// "solvers/tiles" for a path in that folder.
std::string layer_of(std::string_view path) { return std::string(path.substr(0, path.find('/', path.find('/') + 1))); }

bool is_front_end(const std::string& layer) {
  return is_among(layer, "experiments/cli experiments/benchmarks experiments/module");
}

constexpr auto shared_solvers =
    std::to_array<std::string_view>({"system", "text", "core", "search", "algorithms", "kits"});
constexpr auto harness = std::to_array<std::string_view>(
    {"stats", "json", "document", "process", "define", "plan", "store", "run", "solve", "remote", "results", "kinds",
     "regression", "history", "cluster", "audit", "play", "trace"});

/// A folder that isn't listed, such as a domain's, has the rank after the last.
std::ptrdiff_t rank_in(std::span<const std::string_view> order, std::string_view layer) {
  return std::ranges::find(order, layer.substr(layer.find('/') + 1)) - order.begin();
}

bool may_include(const std::string& from, const std::string& to) {
  if (from == to || is_front_end(from)) return true;
  if (to.starts_with("solvers/")) return rank_in(shared_solvers, to) < rank_in(shared_solvers, from);
  return from.starts_with("experiments/") && rank_in(harness, to) < rank_in(harness, from);
}

TEST(Layers, TheRuleRefusesWhatItShould) {
  EXPECT_FALSE(may_include("solvers/core", "solvers/search"));
  EXPECT_FALSE(may_include("solvers/text", "solvers/core"));
  EXPECT_FALSE(may_include("solvers/kits", "solvers/tiles"));
  EXPECT_FALSE(may_include("solvers/maze", "solvers/tiles"));
  EXPECT_FALSE(may_include("solvers/tiles", "experiments/plan"));
  EXPECT_FALSE(may_include("experiments/run", "solvers/tiles"));
  EXPECT_FALSE(may_include("experiments/run", "experiments/cli"));
  EXPECT_FALSE(may_include("experiments/plan", "experiments/kinds"));
}

TEST(Layers, IncludesPointOneWay) {
  const std::filesystem::path root = SEARCHLAB_SOURCE;
  int includes = 0;
  for (const char* library : {"solvers", "experiments"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / library)) {
      const std::string file = entry.path().lexically_relative(root).string();
      const std::string text = contents_or_empty(entry.path());
      for (const std::string_view line : split(text, "\n")) {
        if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos ||
            line.starts_with("#include \"embedded/"))
          continue;
        ++includes;
        EXPECT_TRUE(may_include(layer_of(file), layer_of(split(line, "\"")[1]))) << file << " has " << line;
      }
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace searchlab::test
