// The table of public headers in docs/library.md is what an installation has, and each of its names is explained.
#include <filesystem>
#include <map>
#include <regex>
#include <set>
#include <string>

#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

Strings lines_in_source(const std::string& name) {
  const std::string text = contents_or_empty(std::filesystem::path(SEARCHLAB_SOURCE) / name);
  const std::vector<std::string_view> lines = split(text, "\n");
  return {lines.begin(), lines.end()};
}

/// The names, by their header.
std::map<std::string, Strings> public_headers() {
  std::map<std::string, Strings> headers;
  for (const std::string& line : lines_in_source("docs/library.md")) {
    if (!line.starts_with("| `")) continue;
    const std::vector<std::string_view> cells = split(line, "|");
    const std::vector<std::string_view> names = split(cells.at(1), " `,");
    headers[std::string(split(cells.at(0), " `").at(0))].assign(names.begin(), names.end());
  }
  return headers;
}

void add_with_includes(const std::string& header, std::set<std::string>& found) {
  if (!found.insert(header).second) return;
  for (const std::string& line : lines_in_source(header)) {
    if (line.starts_with("#include \"")) add_with_includes(std::string(split(line, "\"").at(1)), found);
  }
}

TEST(PublicHeaders, AreInstalledWithWhatTheyIncludeAndNoMore) {
  std::set<std::string> reachable;
  for (const auto& [header, names] : public_headers()) add_with_includes(header, reachable);
  EXPECT_THAT(reachable, AllOf(Contains("solvers/core/budget.h"), Not(Contains("solvers/tiles/reader.h"))));
  const Lab lab;
  ASSERT_THAT(lab.shell(R"sh(cmake --install "$(dirname "$searchlab")" --prefix "$PWD" &&
                             find include/searchlab -type f -printf '%P\n' > installed)sh"),
              exits(0));
  EXPECT_THAT(lab.lines("installed"), testing::UnorderedElementsAreArray(reachable));
}

/// For each file that declares `name` outside any class, whether a comment stands above the first declaration.
std::map<std::string, bool> comments_on(const std::string& name, const std::set<std::string>& files) {
  const std::regex declaration(fmt::format(R"(^((struct|class|concept|using) {0} [{{=:]|\w[^=(]* {0}\())", name));
  std::map<std::string, bool> found;
  for (const std::string& file : files) {
    for (bool follows_comment = false; const std::string& line : lines_in_source(file)) {
      if (line.find(name) != std::string::npos && std::regex_search(line, declaration))
        found.emplace(file, follows_comment);
      if (!line.starts_with("template") && !line.starts_with("  requires")) follows_comment = line.starts_with("///");
    }
  }
  return found;
}

TEST(PublicHeaders, DeclareEachOfTheirNamesUnderAComment) {
  for (const auto& [header, names] : public_headers()) {
    std::set<std::string> files;
    add_with_includes(header, files);
    for (const std::string& name : names) {
      EXPECT_THAT(comments_on(name, files), AllOf(Not(IsEmpty()), Each(testing::Pair(testing::_, true))))
          << name << " of " << header;
    }
  }
}

}  // namespace
}  // namespace searchlab::test
