#include "experiments/plan/paths.h"

#include <glob.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

std::string with_variables(std::string_view pattern) {
  std::string expanded;
  for (std::size_t start = 0; (start = pattern.find("${")) != std::string_view::npos;) {
    const std::size_t end = pattern.find('}', start);
    if (end == std::string_view::npos) throw InputError(fmt::format("{} lacks a closing brace", in_quotes(pattern)));
    const std::string name(pattern.substr(start + 2, end - start - 2));
    const char* const value = std::getenv(name.c_str());
    if (value == nullptr || *value == 0) throw InputError(fmt::format("the environment variable {} is not set", name));
    expanded += pattern.substr(0, start);
    expanded += value;
    pattern.remove_prefix(end + 1);
  }
  return expanded.append(pattern);
}

std::string escaped_for_glob(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("*?[\\").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace

std::vector<std::filesystem::path> expand_path(std::string_view pattern, const std::filesystem::path& folder) {
  const std::string name = with_variables(pattern);
  if (name.find_first_of("\b\t\n\f\r") != std::string::npos)
    throw InputError(R"(this path has an escape such as \t or \r in it; write it with / in place of \)");
  if (std::error_code ignored; std::filesystem::exists(folder / name, ignored)) return {folder / name};

  glob_t matches{};
  const std::unique_ptr<glob_t, void (*)(glob_t*)> cleanup(&matches, ::globfree);
  const auto full_pattern = std::filesystem::path(escaped_for_glob(folder.string())) / name;
  if (::glob(full_pattern.c_str(), GLOB_NOSORT, nullptr, &matches) != 0) {
    throw InputError(fmt::format("no file is named '{}'", (folder / name).string()));
  }
  std::vector<std::filesystem::path> paths(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  std::ranges::sort(paths);
  return paths;
}

}  // namespace searchlab
