#include "experiments/process/memory_meter.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "experiments/process/process_tree.h"
#include "solvers/text/quantity.h"

namespace searchlab {

namespace {

constexpr std::uint64_t working_memory = 8 * mebibyte;  // that stays with the process between runs

}  // namespace

std::int64_t count_page_faults() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_minflt + usage.ru_majflt;
}

// Left alone, the allocator keeps freed memory only once it has seen a larger solve, so that a solve would pay for
// fresh pages in one table and not in another.
MemoryMeter::MemoryMeter() {
  ::mallopt(M_MMAP_THRESHOLD, working_memory);
  ::mallopt(M_TRIM_THRESHOLD, 2 * working_memory);
}

std::uint64_t MemoryMeter::take_peak() {
  // Memory grows only by page faults, and counting those is far cheaper than reading /proc.
  if (count_page_faults() == page_faults_) return resident_;

  const Resident memory = resident_memory(::getpid());
  resident_ = memory.now;
  if (resident_ > resident_when_trimmed_ + working_memory) {
    ::malloc_trim(0);
    resident_when_trimmed_ = resident_ = resident_memory(::getpid()).now;
  }
  resident_when_trimmed_ = std::min(resident_when_trimmed_, resident_);
  reset_peak_memory(::getpid());
  page_faults_ = count_page_faults();
  return memory.peak;
}

}  // namespace searchlab
