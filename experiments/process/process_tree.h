// What /proc tells of a process and of everything that it has started.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <span>
#include <vector>

namespace searchlab {

/// The children of `root`, their children and so on.
std::vector<pid_t> descendants(pid_t root);

/// The CPU time of a process, where 0 is this one, and that of the children that it has waited for. One that has ended
/// has neither.
double cpu_seconds_of(pid_t process);
double cpu_seconds_reaped_by(pid_t process);

/// Resident memory in bytes, now and at its peak. Both are 0 for a process that has ended.
struct Resident {
  std::uint64_t now = 0;
  std::uint64_t peak = 0;
};
Resident resident_memory(pid_t process);

/// The resident memory of some processes together, with the pages that they share counted once. It takes a while.
std::uint64_t joint_memory(std::span<const pid_t> processes);

/// Makes the peak start again from the present size.
void reset_peak_memory(pid_t process);

}  // namespace searchlab
