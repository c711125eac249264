// The order in which a plan's samples are taken. It follows from the plan's seed alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "experiments/plan/plan.h"

namespace searchlab {

/// One solver's turn: a sample on each of a few neighboring instances.
struct Turn {
  std::size_t set = 0;
  std::size_t first = 0;  // an index into the set's instances
  std::size_t count = 0;
  std::size_t solver = 0;

  auto operator<=>(const Turn&) const = default;
};

/// Goes through each set once for each repetition. At each block of instances every solver has a turn, in a shuffled
/// order, so that the machine's drift hits all alike. A block is one instance, unless the set is large: handing over
/// to another process costs more than a quick solve.
class Schedule {
 public:
  explicit Schedule(const Plan& plan) : plan_(plan), random_(derive_seed(plan.seed, "order")) {}

  std::optional<Turn> next();

 private:
  const Plan& plan_;
  Random random_;
  std::size_t set_ = 0;
  std::uint32_t repetition_ = 0;
  std::size_t first_ = 0;
  std::vector<Turn> waiting_;
};

/// The seed of every sample on one instance. It doesn't depend on what else the plan holds.
std::uint64_t instance_seed(const Plan& plan, const InstanceSet& set, const PlannedInstance& instance);

}  // namespace searchlab
