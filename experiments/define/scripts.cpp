#include "experiments/define/scripts.h"

#include <elf.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "experiments/process/private_copy.h"
#include "solvers/system/checksum.h"
#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

bool is_script(const fs::path& path) {
  return ::access(path.c_str(), X_OK) == 0 ||
         is_among(path.extension().string(),
                  ".py .sh .js .mjs .ts .rb .pl .lua .jl .r .R .php .java .jar .class .c .cc .cpp .h .hpp .rs .go .hs "
                  ".lisp .scm");
}

/// Each run of the characters that paths mostly have.
std::set<std::string_view> possible_names(std::string_view text) {
  const auto is_in_name = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_./-").find(c) != std::string_view::npos;
  };
  std::set<std::string_view> names;
  for (const auto* start = text.begin(); (start = std::find_if(start, text.end(), is_in_name)) != text.end();) {
    const auto* const end = std::find_if_not(start, text.end(), is_in_name);
    names.emplace(std::exchange(start, end), end);
  }
  return names;
}

}  // namespace

bool can_start(const Command& command) { return !find_program(command).empty(); }

void check_can_start(const Command& command) {
  if (!can_start(command))
    throw InputError(fmt::format("there is no program {} that can be run", in_quotes(command.arguments.front())));
}

bool is_compiled(const fs::path& file) {
  std::string start;
  Descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC)).read_onto(start, SELFMAG);
  return start == ELFMAG;
}

void NamedFiles::add(const Command& command) {
  for (const std::string& word : command.arguments) {
    add_named(word, command.folder, {});
    for (const std::string_view name : possible_names(word)) add_named(name, command.folder, {});  // as for `sh -c`
  }
  constexpr std::uintmax_t longest_script = 1U << 20U;
  while (!unread_.empty()) {
    const fs::path script = unread_.back();
    unread_.pop_back();
    if (std::error_code missing; !is_script(script) || fs::file_size(script, missing) > longest_script) continue;
    if (is_compiled(script)) continue;
    const std::string text = contents_or_empty(script);
    for (const std::string_view name : possible_names(text)) add_named(name, command.folder, script);
  }
}

// A script may put its own folder before a name, and `lib.moves` may be the module lib/moves.py.
void NamedFiles::add_named(std::string_view name, const fs::path& folder, const fs::path& script) {
  std::string module(name);
  std::ranges::replace(module, '.', '/');
  std::vector<fs::path> candidates{folder / name, folder / (module + ".class")};
  if (!script.empty()) {
    for (const fs::path& way :
         {fs::path(name), fs::path(name).filename(), fs::path(module + script.extension().string())})
      candidates.push_back(script.parent_path() / way.relative_path());
  }
  for (const fs::path& candidate : candidates) {
    std::error_code missing;
    if (fs::is_regular_file(candidate, missing) &&
        written_.emplace(candidate.lexically_normal(), fs::last_write_time(candidate, missing)).second)
      unread_.push_back(candidate.lexically_normal());
  }
}

std::string NamedFiles::checksum_of_scripts() const {
  std::uint64_t sum = 0;
  for (const auto& [path, time] : written_) {
    if (is_script(path)) sum = scramble(sum + checksum(contents_or_empty(path)));
  }
  return fmt::format("{:016x}", sum);
}

std::vector<fs::path> NamedFiles::unwritten() const {
  std::vector<fs::path> paths;
  for (const auto& [path, time] : written_) {
    if (std::error_code missing; fs::last_write_time(path, missing) == time) paths.push_back(path);
  }
  return paths;
}

std::string scripts_checksum(const Command& command, std::span<const fs::path> files) {
  NamedFiles named;
  named.add(command);
  std::string sums = named.checksum_of_scripts();
  for (const fs::path& path : files) sums += checksum_of_files(path);
  return fmt::format("{:016x}", checksum(sums));
}

}  // namespace searchlab
