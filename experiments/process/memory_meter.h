// A worker's measure of its own peak memory, run by run.
#pragma once

#include <cstdint>

namespace searchlab {

/// Of this process, so far.
std::int64_t count_page_faults();

class MemoryMeter {
 public:
  MemoryMeter();

  /// The peak resident size since the last call. It then gives back the memory that the run has freed.
  std::uint64_t take_peak();

 private:
  std::int64_t page_faults_ = -1;
  std::uint64_t resident_ = 0;
  std::uint64_t resident_when_trimmed_ = 0;
};

}  // namespace searchlab
