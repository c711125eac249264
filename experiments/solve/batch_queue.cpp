#include "experiments/solve/batch_queue.h"

#include <cstddef>
#include <mutex>
#include <utility>

#include "solvers/system/error.h"

namespace searchlab {

Batch BatchQueue::add(Batch batch, Hands& hands, const std::stop_token& stop) {
  constexpr std::size_t most_held = 65536;  // beyond the lookahead, behind a batch that is slow
  std::unique_lock lock(mutex_);
  untaken_instances_ += batch.size();
  held_instances_ += batch.size();
  slots_.push_back({std::move(batch)});
  changed_.notify_all();
  while (untaken_instances_ > lookahead_ && !stop.stop_requested()) solve_next(hands, lock);
  changed_.wait(lock, stop, [&] { return held_instances_ <= lookahead_ + most_held; });
  if (stop.stop_requested()) throw Interrupted();
  if (spare_.empty()) return {};
  Batch spare = std::move(spare_.back());
  spare_.pop_back();
  return spare;
}

void BatchQueue::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

void BatchQueue::serve(Hands& hands, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, stop, [&] { return taken_ < slots_.size() || is_closed_; });
    if (taken_ == slots_.size() || stop.stop_requested()) return;
    solve_next(hands, lock);
  }
}

void BatchQueue::solve_next(Hands& hands, std::unique_lock<std::mutex>& lock) {
  Slot& slot = slots_[taken_++];
  untaken_instances_ -= slot.batch.size();
  if (!hands.spare_outcomes.empty()) {
    slot.batch.outcomes = std::move(hands.spare_outcomes.back());
    hands.spare_outcomes.pop_back();
  }
  lock.unlock();
  hands.solve(slot.batch);
  lock.lock();
  slot.solved_by = &hands;

  // One job at a time hands on what is ready, and the others go on solving.
  if (std::exchange(is_in_use_, true)) return;
  while (!slots_.empty() && slots_.front().solved_by != nullptr) {
    Batch& batch = slots_.front().batch;
    lock.unlock();
    use_(batch);
    lock.lock();
    held_instances_ -= batch.size();
    slots_.front().solved_by->spare_outcomes.push_back(std::exchange(batch.outcomes, {}));
    spare_.push_back(std::move(batch));
    slots_.pop_front();
    --taken_;
  }
  is_in_use_ = false;
  changed_.notify_all();
}

}  // namespace searchlab
