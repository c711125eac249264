// The `[slurm]` table of a config. It is no part of the plan, so it may change when a run is resumed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace searchlab {

struct SlurmChoices {
  std::string partition;
  std::string account;
  std::optional<std::uint64_t> tasks;
  std::optional<double> seconds;  // for each task
  std::optional<std::uint64_t> memory_bytes;
  std::vector<std::string> options;  // for sbatch, as they would follow `#SBATCH`
};

/// Of `overrides`, it takes those of `slurm`. Throws InputError.
SlurmChoices load_slurm_choices(const std::filesystem::path& config, std::vector<std::string> overrides);

}  // namespace searchlab
