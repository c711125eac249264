#include "experiments/process/process_tree.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <map>
#include <string>
#include <tuple>

#include <fmt/format.h>

#include "solvers/system/descriptor.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// The numbered entries of a folder in /proc, which may vanish while it is read.
std::vector<pid_t> numbers_in(const std::string& folder) {
  std::vector<pid_t> numbers;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (const auto number = to_integer(entry->path().filename().native()))
      numbers.push_back(static_cast<pid_t>(*number));
  }
  return numbers;
}

/// The number after `label` in a /proc status file.
std::int64_t proc_status_field(std::string_view status, std::string_view label) {
  const std::size_t start = status.find(label);
  if (start == std::string_view::npos) return 0;
  const std::string_view rest = trim(status.substr(start + label.size()));
  return to_integer(rest.substr(0, rest.find_first_of(" \n"))).value_or(0);
}

std::string status_of(pid_t process) { return contents_or_empty(fmt::format("/proc/{}/status", process)); }

void append_listed_children(pid_t parent, std::vector<pid_t>& found) {
  for (const pid_t thread : numbers_in(fmt::format("/proc/{}/task", parent))) {
    const std::string children = contents_or_empty(fmt::format("/proc/{}/task/{}/children", parent, thread));
    for (const std::string_view child : split(children, " \n")) {
      if (const auto number = to_integer(child)) found.push_back(static_cast<pid_t>(*number));
    }
  }
}

}  // namespace

std::vector<pid_t> descendants(pid_t root) {
  // A kernel built without the lists of children leaves the slow way: asking every process for its parent.
  static const bool kernel_lists_children = std::filesystem::exists("/proc/thread-self/children");
  std::map<pid_t, std::vector<pid_t>> children;
  if (!kernel_lists_children) {
    for (const pid_t process : numbers_in("/proc")) {
      children[static_cast<pid_t>(proc_status_field(status_of(process), "\nPPid:"))].push_back(process);
    }
  }
  std::vector<pid_t> found{root};
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (kernel_lists_children) {
      append_listed_children(found[i], found);
    } else if (const auto known = children.extract(found[i])) {
      found.insert(found.end(), known.mapped().begin(), known.mapped().end());
    }
  }
  found.erase(found.begin());
  return found;
}

double cpu_seconds_of(pid_t process) {
  clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;
  timespec time{};
  if ((process != 0 && ::clock_getcpuclockid(process, &clock) != 0) || ::clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + (1e-9 * static_cast<double>(time.tv_nsec));
}

double cpu_seconds_reaped_by(pid_t process) {
  constexpr std::size_t user_time = 13;  // cutime and then cstime, among the fields after the name; see proc(5)
  const std::string stat = contents_or_empty(fmt::format("/proc/{}/stat", process));
  const std::vector<std::string_view> fields = split(std::string_view(stat).substr(stat.rfind(')') + 1), " ");
  if (fields.size() < user_time + 2) return 0;
  const std::int64_t ticks = to_integer(fields[user_time]).value_or(0) + to_integer(fields[user_time + 1]).value_or(0);
  return static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

Resident resident_memory(pid_t process) {
  const std::string status = status_of(process);
  const auto bytes = [&](std::string_view label) {
    return static_cast<std::uint64_t>(proc_status_field(status, label)) * 1024;
  };
  return {.now = bytes("\nVmRSS:"), .peak = bytes("\nVmHWM:")};
}

// A proportional size divides each page among all that map it. Those may be others too, so no process counts as less
// than its own resident size.
std::uint64_t joint_memory(std::span<const pid_t> processes) {
  std::uint64_t sum = 0;
  std::uint64_t largest = 0;
  for (const pid_t process : processes) {
    const std::string totals = contents_or_empty(fmt::format("/proc/{}/smaps_rollup", process));
    const std::uint64_t resident = resident_memory(process).now;
    sum += totals.empty() ? resident : static_cast<std::uint64_t>(proc_status_field(totals, "\nPss:")) * 1024;
    largest = std::max(largest, resident);
  }
  return std::max(sum, largest);
}

void reset_peak_memory(pid_t process) {
  const Descriptor file(::open(fmt::format("/proc/{}/clear_refs", process).c_str(), O_WRONLY | O_CLOEXEC));
  std::ignore = file.write("5");  // see proc(5). Where it is refused, a peak also covers earlier runs.
}

}  // namespace searchlab
