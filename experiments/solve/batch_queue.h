// Batches of instances on their way from the job that reads them, through the jobs that solve them, to the output.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <utility>
#include <vector>

#include "experiments/solve/batch.h"

namespace searchlab {

class BatchQueue {
 public:
  /// What one job keeps between its batches. It must outlive the other jobs.
  struct Hands {
    std::function<void(Batch&)> solve;
    std::vector<std::vector<Outcome>> spare_outcomes;  // that it has filled before, and so has in its own core's cache
  };

  /// `use` gets the solved batches in order, one at a time.
  BatchQueue(std::size_t jobs, std::function<void(const Batch&)> use)
      : lookahead_((jobs - 1) * 1024), use_(std::move(use)) {}

  /// For the job that reads: adds a batch, and solves some itself while enough are left for the others. It gets back
  /// a batch that has been used, whose memory may serve again.
  Batch add(Batch batch, Hands& hands, const std::stop_token& stop);

  void close();

  /// Solves batches until the queue is closed and has none left.
  void serve(Hands& hands, const std::stop_token& stop);

 private:
  struct Slot {
    Batch batch;
    Hands* solved_by = nullptr;
  };

  void solve_next(Hands& hands, std::unique_lock<std::mutex>& lock);

  std::size_t lookahead_;
  std::function<void(const Batch&)> use_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Slot> slots_;  // up to `taken_` they are solved or being solved
  std::size_t taken_ = 0;
  std::size_t untaken_instances_ = 0;
  std::size_t held_instances_ = 0;
  std::vector<Batch> spare_;
  bool is_in_use_ = false;
  bool is_closed_ = false;
};

}  // namespace searchlab
