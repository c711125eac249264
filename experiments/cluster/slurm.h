// Slurm's own commands: sbatch, squeue, scancel, scontrol and sinfo.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace searchlab {

struct ClusterLimits {
  std::uint64_t largest_array = 1000;         // its indexes go from 1 to this
  std::optional<double> seconds;              // the longest job in the partition
  std::optional<std::uint64_t> memory_bytes;  // of its largest node
};

/// With no `partition`, of the default one. Where Slurm doesn't answer, these are its defaults.
ClusterLimits cluster_limits(std::string_view partition);

/// Returns the job's id. Throws InputError if Slurm refuses the job or isn't there, and EnvironmentError if it can't
/// be reached.
std::string submit_job(const std::filesystem::path& script, const std::vector<std::string>& options);

/// The id of its job, for each task of this user's that is waiting or running. Throws EnvironmentError.
std::vector<std::string> queued_tasks();

void cancel_jobs(const std::vector<std::string>& ids);

}  // namespace searchlab
