// Takes the samples that a plan asks for and its journal lacks, checks each one, and appends it to the journal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>

#include "experiments/plan/plan.h"
#include "experiments/store/journal.h"

namespace searchlab {

struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // it shrinks when a run is cut short
};

struct RunControl {
  std::size_t jobs = 1;
  std::stop_token stop;
  std::function<void(Progress)> on_progress = [](Progress) {};  // called by one job at a time
  std::uint64_t shard = 1;
  TableWatcher on_table;
};

/// Returns whether a sample in the journal is `wrong` or `crashed`. Throws Interrupted or EnvironmentError, with all
/// that was measured in the journal.
bool run_plan(const Plan& plan, Journal& journal, const RunControl& control);

}  // namespace searchlab
