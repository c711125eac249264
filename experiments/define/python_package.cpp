#include "experiments/define/python_package.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

constexpr const char* package_start = R"(
import sys
sys.path = [sys.argv[1], *filter(None, sys.path)]
try:
    from searchlab._serving import main
except ImportError as error:
    sys.exit("the package searchlab can't be loaded (%s). To build it, install python3-dev. "
             "A copy of a build has to keep its links, as `cp -a` does." % error)
main())";

/// The folder that holds it: as it is built, as it is installed, or in a wheel. It has the program, or a link to that.
std::filesystem::path package_parent() {
  std::error_code missing;
  const std::filesystem::path home = std::filesystem::read_symlink(own_program).parent_path();
  for (const std::filesystem::path& parent : {home / "python", home / "../lib/searchlab", home / ".."}) {
    if (std::filesystem::equivalent(parent / "searchlab/searchlab", own_program, missing))
      return parent.lexically_normal();
  }
  return {};
}

}  // namespace

bool has_own_package() { return !package_parent().empty(); }

// With a fixed seed for its hashes, a set of strings has the same order in every run, and so a search the same
// counters.
Command package_command(std::vector<std::string> task) {
  task.insert(task.begin(),
              {"python3", "-B", "-c", package_start, (has_own_package() ? package_parent() : "/dev/null").string()});
  return {.arguments = std::move(task),
          .variables = {"PYTHONHASHSEED=0",
                        fmt::format("{}={}", program_variable, std::filesystem::read_symlink(own_program).string())}};
}

void copy_package_beside(const std::filesystem::path& program) {
  namespace fs = std::filesystem;
  if (!has_own_package()) return;
  const fs::path copy = program.parent_path() / "python/searchlab";
  fs::remove_all(copy);
  fs::create_directories(copy);
  for (const fs::directory_entry& entry : fs::directory_iterator(package_parent() / "searchlab")) {
    if (entry.path().has_extension()) fs::copy_file(entry, copy / entry.path().filename());
  }
  fs::create_symlink("../.." / program.filename(), copy / "searchlab");
}

void become_python_worker(std::string_view requests, const Descriptor& replies) {
  const Descriptor kept(::memfd_create("requests", 0));
  if (!kept || !kept.write(requests)) throw EnvironmentError(with_errno("can't start python3"));
  Command command = package_command({"worker", std::to_string(kept.number())});
  for (const std::string& variable : command.variables) {
    const std::size_t equals = variable.find('=');
    ::setenv(variable.substr(0, equals).c_str(), variable.substr(equals + 1).c_str(), /*replace=*/1);
  }
  ::lseek(kept.number(), 0, SEEK_SET);
  ::dup2(replies.number(), STDOUT_FILENO);
  ::execvp(command.arguments.front().c_str(), as_c_list(command.arguments).data());
  throw EnvironmentError(with_errno("can't start python3"));
}

}  // namespace searchlab
