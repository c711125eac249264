#include "experiments/define/scripts.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "solvers/system/checksum.h"
#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && ::access(path.c_str(), X_OK) == 0;
}

/// A command's other files may be its output.
bool is_source(const fs::path& path) {
  std::error_code missing;
  return is_among(path.extension().string(),
                  ".py .sh .js .mjs .ts .rb .pl .lua .jl .r .R .php .java .jar .class .c .cc .cpp .h .hpp .rs .go .hs "
                  ".lisp .scm") &&
         fs::is_regular_file(path, missing);
}

bool mentions(std::string_view text, const std::string& name) {
  const auto is_name_part = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
  };
  for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (!is_name_part(at - 1) && !is_name_part(at + name.size())) return true;
  }
  return false;
}

void add_with_imports(const fs::path& script, std::set<fs::path>& found) {
  if (!found.insert(script.lexically_normal()).second || !is_source(script)) return;
  const std::string text = contents_or_empty(script);
  std::error_code missing;
  for (const fs::directory_entry& neighbor : fs::directory_iterator(script.parent_path(), missing)) {
    if (neighbor.path().extension() == script.extension() && mentions(text, neighbor.path().stem().string()))
      add_with_imports(neighbor.path(), found);
  }
}

}  // namespace

bool can_start(const Command& command) {
  const fs::path folder = command.folder;
  const std::string& name = command.arguments.front();
  if (name.find('/') != std::string::npos) return is_program(folder / name);
  const char* const search_path = std::getenv("PATH");
  return std::ranges::any_of(split(search_path != nullptr ? search_path : "/bin:/usr/bin", ":"),
                             [&](std::string_view place) { return is_program(folder / place / name); });
}

void check_can_start(const Command& command) {
  if (!can_start(command))
    throw InputError(fmt::format("there is no program {} that can be run", in_quotes(command.arguments.front())));
}

std::string scripts_checksum(const std::vector<std::string>& words, const fs::path& folder, bool is_own_folder) {
  std::set<fs::path> files;
  for (const std::string& word : words) {
    std::vector<std::string_view> names = split(word, " \t\n;|&<>()'\"");  // of a script for `sh -c`
    names.emplace_back(word);
    for (const std::string_view name : names) {
      if (is_source(folder / name) || is_program(folder / name)) add_with_imports(folder / name, files);
    }
  }
  if (std::error_code missing; files.empty() && is_own_folder) {
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, missing)) {
      if (is_source(entry.path())) files.insert(entry.path());
    }
  }
  std::uint64_t sum = 0;
  for (const fs::path& file : files) sum = scramble(sum + checksum(contents_or_empty(file)));
  return fmt::format("{:016x}", sum);
}

}  // namespace searchlab
