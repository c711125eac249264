// The batch scripts of an experiment on Slurm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/cluster/limits.h"
#include "experiments/plan/slurm_choices.h"
#include "experiments/plan/suite.h"

namespace searchlab {

struct BatchScript {
  std::string name;
  std::string text;
};

struct BatchScripts {
  BatchScript set_up;
  std::vector<BatchScript> arrays;  // several, if the shards are more than an array can hold
  BatchScript report;
  std::vector<std::string> notes;  // on requests that were cut down to what the partition has
};

struct SlurmRun {
  std::filesystem::path folder;       // absolute
  std::vector<std::uint64_t> shards;  // those to run, rising
  std::size_t jobs = 1;
  SlurmChoices choices;
};

/// Throws InputError if the cluster takes no arrays.
BatchScripts batch_scripts(const Suite& suite, const SlurmRun& run, const ClusterLimits& limits);

}  // namespace searchlab
