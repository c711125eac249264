#include "experiments/plan/schedule.h"

#include <algorithm>

namespace searchlab {
namespace {

std::size_t block_size(const InstanceSet& set) {
  constexpr std::size_t fewest_blocks = 100;
  constexpr std::size_t largest_block = 128;
  return std::clamp<std::size_t>(set.instances.size() / fewest_blocks, 1, largest_block);
}

}  // namespace

std::optional<Turn> Schedule::next() {
  if (waiting_.empty()) {
    if (set_ == plan_.sets.size()) return std::nullopt;
    const InstanceSet& set = plan_.sets[set_];
    const std::size_t count = std::min(block_size(set), set.instances.size() - first_);
    for (std::size_t solver = 0; solver < plan_.solvers.size(); ++solver) {
      waiting_.push_back({set_, first_, count, solver});
    }
    random_.shuffle(waiting_);

    first_ = (first_ + count) % set.instances.size();
    if (first_ == 0 && ++repetition_ == plan_.timing.repetitions) {
      repetition_ = 0;
      ++set_;
    }
  }
  const Turn turn = waiting_.back();
  waiting_.pop_back();
  return turn;
}

std::uint64_t instance_seed(const Plan& plan, const InstanceSet& set, const PlannedInstance& instance) {
  return derive_seed(derive_seed(plan.seed, set.name), instance.number);
}

}  // namespace searchlab
