#include "experiments/process/sandbox.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <string_view>

#include <fmt/format.h>

#include "experiments/process/process.h"
#include "experiments/process/temporary_folder.h"
#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_temporary = 256 * mebibyte;  // it is held in memory

/// Of /etc, only what programs need to start: the rest may hold secrets.
std::vector<fs::path> system_paths() {
  std::vector<fs::path> paths{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"};
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unreadable)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("java") || is_among(name, "alternatives ld.so.cache mono R")) paths.push_back(entry.path());
  }
  return paths;
}

fs::path home_folder() {
  const char* const home = std::getenv("HOME");
  return home != nullptr ? home : "/";
}

/// The folder that holds a program's `bin` and its libraries, or else the file alone. A home is no installation.
fs::path installation_of(const fs::path& program, const fs::path& submission) {
  const fs::path prefix = program.parent_path().parent_path();
  std::error_code missing;
  const bool has_libraries = fs::exists(prefix / "lib", missing) || fs::exists(prefix / "libexec", missing);
  const bool holds_more = is_within(home_folder() / ".local", prefix) || is_within(submission, prefix);
  return has_libraries && !holds_more ? prefix : program;
}

}  // namespace

std::vector<std::string> sandbox_environment() {
  std::vector<std::string> variables{"HOME=/tmp", "TMPDIR=/tmp",
                                     "PYTHONUSERBASE=" + (home_folder() / ".local").string()};
  for (const char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::string_view name = variable.substr(0, variable.find('='));
    if (name.starts_with("LC_") || name.starts_with("PYTHON") || name.ends_with("_NUM_THREADS") ||
        is_among(name, "PATH LANG TZ LD_LIBRARY_PATH JAVA_HOME CLASSPATH PYENV_ROOT PYENV_VERSION"))
      variables.emplace_back(variable);
  }
  return variables;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path way = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !way.empty() && *way.begin() != "..";
}

fs::path find_program(const Command& command) {
  const std::string& name = command.arguments.front();
  const char* const variable = std::getenv("PATH");
  const std::string_view search_path = variable != nullptr ? variable : "/bin:/usr/bin";
  for (const std::string_view place : split(name.find('/') != std::string::npos ? "." : search_path, ":")) {
    const fs::path path = fs::path(command.folder) / place / name;
    if (std::error_code missing; fs::is_regular_file(path, missing) && ::access(path.c_str(), X_OK) == 0)
      return path.lexically_normal();
  }
  return {};
}

Sandbox::Sandbox(const Command& command, std::span<const fs::path> shared, std::span<const fs::path> hidden) {
  std::vector<Mount> wanted;
  for (const fs::path& path : system_paths()) wanted.push_back({path});
  wanted.push_back({home_folder() / ".local/lib"});  // where `pip install --user` puts packages
  for (const std::string& name : {command.arguments.front(), std::string("python3"), std::string("java")}) {
    const fs::path program = find_program({{name}, command.folder});
    if (program.empty() || is_within(program, command.folder)) continue;  // a submission's own link opens nothing
    for (const fs::path& path : {program, fs::canonical(program)})
      wanted.push_back({installation_of(path, command.folder)});
  }
  for (const fs::path& path : shared) wanted.push_back({path});
  for (const fs::path& path : hidden) wanted.push_back({fs::weakly_canonical(path), false});
  wanted.push_back({fs::weakly_canonical(own_program), false});  // which has the solvers
  std::ranges::sort(wanted, {}, [](const Mount& mount) { return std::pair(mount.path, !mount.is_shown); });
  for (const Mount& mount : wanted) add(mount);
}

void Sandbox::add(const Mount& mount) {
  if (std::error_code missing; fs::exists(mount.path, missing) && shows(mount.path) != mount.is_shown)
    mounts_.push_back(mount);
}

bool Sandbox::shows(const fs::path& path) const {
  bool is_shown = false;
  for (const Mount& mount : mounts_) {
    if (is_within(path, mount.path)) is_shown = mount.is_shown;
  }
  return is_shown;
}

// Each mount takes about a fifth of a millisecond, so a link stands in wherever it can.
Command Sandbox::around(const Command& command, const fs::path& copy, const fs::path& input,
                        bool has_starting_line) const {
  std::vector<std::string> words;
  if (!has_starting_line) {  // or else the warden sees to the environment
    words = sandbox_environment();
    words.insert(words.begin(), {"env", "-i"});
  }
  const auto say = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
  say({"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"});
  say({"--proc", "/proc", "--size", std::to_string(most_temporary), "--tmpfs", "/tmp", "--symlink", "/tmp",
       "/dev/shm"});
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/urandom"}) say({"--dev-bind", device, device});
  say({"--symlink", "urandom", "/dev/random", "--symlink", "/proc/self/fd", "/dev/fd"});
  say({"--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2", "/dev/stderr"});
  std::vector<std::string> emptied{"/"};
  for (const auto& [path, is_shown] : mounts_) {
    if (is_shown && path.parent_path() == "/" && fs::is_symlink(path) && shows(fs::canonical(path))) {
      say({"--symlink", fs::read_symlink(path), path});  // as /bin mostly is
    } else if (is_shown || !fs::is_directory(path)) {
      say({"--ro-bind", is_shown ? path.string() : "/dev/null", path});
    } else {
      say({"--tmpfs", emptied.emplace_back(path)});
    }
  }
  if (!input.empty()) say({"--ro-bind", input, input});
  say({"--bind", copy, command.folder, "--chdir", command.folder});
  for (const std::string& path : emptied) say({"--remount-ro", path});
  if (has_starting_line) say({"--block-fd", std::to_string(starting_line)});
  say({"--"});
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  return {words, "/", has_starting_line};
}

void check_can_isolate() {
  const TemporaryFolder folder;
  const Command nothing{{"true"}, folder.path().string()};
  std::string reason = "the package bubblewrap isn't installed";
  if (!find_program({{"bwrap"}}).empty()) {
    const Said said = run_tool(Sandbox(nothing, {}, {}).around(nothing, folder.path(), {}, false), 60);
    if (said.ending.succeeded()) return;
    reason = trim(said.errors);
  }
  throw InputError(fmt::format(
      "submissions can't be isolated on this machine ({}); with isolate = false they run with your own rights",
      reason));
}

}  // namespace searchlab
