// Which program took a journal's samples, on what machine, and when.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace searchlab {

struct Provenance {
  std::string version;
  std::string commit;
  std::string checksum;  // of the program's file
  std::string compiler;
  std::string flags;
  std::string cpu;
  std::uint64_t cores = 0;
  std::string system;
  std::uint64_t jobs = 1;
  std::string date;       // ISO 8601, in UTC
  bool was_busy = false;  // other work took half of the machine or more

  /// "AMD EPYC, 2 cores, Linux x86_64".
  [[nodiscard]] std::string machine() const;
};

std::string program_checksum(const std::filesystem::path& program);

Provenance current_provenance(std::uint64_t jobs);

/// "0.1.0 (commit 1a2b3c4)".
std::string program_version();

}  // namespace searchlab
