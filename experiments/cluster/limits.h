// What a cluster allows a job, as Slurm's commands print it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace searchlab {

struct ClusterLimits {
  std::uint64_t largest_array = 1000;         // its indexes go from 1 to this
  std::optional<double> seconds;              // the longest job in the partition
  std::optional<std::uint64_t> memory_bytes;  // of its largest node
};

/// `config` is the output of `scontrol show config`, and `nodes` that of `sinfo --format="%P %l %m"`. With no
/// `partition`, it takes the default one. What they don't say has Slurm's default.
ClusterLimits parse_cluster_limits(std::string_view config, std::string_view nodes, std::string_view partition);

}  // namespace searchlab
