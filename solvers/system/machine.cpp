#include "solvers/system/machine.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "solvers/system/descriptor.h"

namespace searchlab {
namespace {

/// The folders of this process's control groups and of those above them, whose limits all hold. In version 1 each
/// controller has a tree of its own, and in version 2 there is one tree with no name; see cgroups(7).
std::vector<std::filesystem::path> control_groups(const std::filesystem::path& root) {
  std::vector<std::filesystem::path> folders;
  std::ifstream lines(root / "proc/self/cgroup");
  for (std::string number, tree, group;
       std::getline(lines, number, ':') && std::getline(lines, tree, ':') && std::getline(lines, group);) {
    folders.push_back(root / "sys/fs/cgroup" / tree);
    for (const auto& name : std::filesystem::path(group).relative_path()) folders.push_back(folders.back() / name);
  }
  return folders;
}

/// The numbers in a text, up to the first word that is none, such as `max`.
std::vector<double> leading_numbers(const std::string& text) {
  std::istringstream words(text);
  std::vector<double> numbers;
  for (double number = 0; words >> number;) numbers.push_back(number);
  return numbers;
}

}  // namespace

std::size_t usable_cores(const std::filesystem::path& root) {
  cpu_set_t allowed;
  double cores = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  for (const std::filesystem::path& group : control_groups(root)) {
    const std::vector<double> quota_and_period =
        leading_numbers(contents_or_empty(group / "cpu.max") + contents_or_empty(group / "cpu.cfs_quota_us") +
                        contents_or_empty(group / "cpu.cfs_period_us"));
    if (quota_and_period.size() == 2 && quota_and_period[0] > 0)
      cores = std::min(cores, std::floor(quota_and_period[0] / quota_and_period[1]));
  }
  return static_cast<std::size_t>(std::max(cores, 1.0));
}

std::uint64_t usable_memory(const std::filesystem::path& root) {
  auto bytes = static_cast<double>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
  for (const std::filesystem::path& group : control_groups(root)) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      for (const double limit : leading_numbers(contents_or_empty(group / file))) bytes = std::min(bytes, limit);
    }
  }
  return static_cast<std::uint64_t>(bytes);
}

std::uint64_t usable_descriptors() {
  constexpr rlim_t plenty = 65'536;  // the programs that we start inherit it, and some close every possible descriptor
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::clamp(plenty, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
  return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

}  // namespace searchlab
