// The workers of one job.
#pragma once

#include <cstddef>
#include <list>
#include <stop_token>
#include <utility>

#include "experiments/plan/plan.h"
#include "experiments/run/contestant.h"

namespace searchlab {

/// A job waits for one at a time, so the others are idle, and the longest idle may be stopped.
class Workers {
 public:
  Workers(const Plan& plan, std::stop_token stop, TableWatcher watcher)
      : plan_(plan), stop_(std::move(stop)), watcher_(std::move(watcher)) {}

  /// Throws Interrupted if the jobs are to stop.
  Contestant& of(std::size_t solver);

 private:
  const Plan& plan_;
  std::stop_token stop_;
  TableWatcher watcher_;
  std::list<std::pair<std::size_t, std::unique_ptr<Contestant>>> clients_;  // the most recently used first
};

}  // namespace searchlab
