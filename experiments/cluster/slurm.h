// Slurm's own commands: sbatch, squeue, scancel, scontrol and sinfo.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/cluster/limits.h"

namespace searchlab {

/// With no `partition`, of the default one. Where Slurm doesn't answer, these are its defaults.
ClusterLimits cluster_limits(std::string_view partition);

/// Returns the job's id. Throws InputError if Slurm refuses the job or isn't there, and EnvironmentError if it can't
/// be reached.
std::string submit_job(const std::filesystem::path& script, const std::vector<std::string>& options);

/// The id of its job, for each task of this user's that is waiting or running. Throws EnvironmentError.
std::vector<std::string> queued_tasks();

void cancel_jobs(const std::vector<std::string>& ids);

}  // namespace searchlab
