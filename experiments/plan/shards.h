// How a plan is cut into blocks of instances, and how those are dealt out to its shards. All the solvers and
// repetitions of an instance are in one shard, so a paired ratio never mixes machines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/plan/plan.h"

namespace searchlab {

inline constexpr std::uint64_t most_shards = 100'000;

struct Shard {
  std::uint64_t number = 1;  // from 1
  std::uint64_t count = 1;
};

/// Reads `I/N`. Throws InputError.
Shard parse_shard(std::string_view text);

/// Neighboring instances that a solver takes in one turn. That is a batch, or else one instance, unless the set is
/// large: handing over to another process costs more than a quick solve.
struct InstanceBlock {
  std::size_t set = 0;
  std::size_t first = 0;  // an index into the set's instances
  std::size_t count = 0;

  auto operator<=>(const InstanceBlock&) const = default;
};

/// The blocks of one shard, in the plan's order. A plan that isn't split is all in shard 1.
std::vector<InstanceBlock> blocks_of(const Plan& plan, std::uint64_t shard);

/// The shards of a split plan that hold an instance for which `is_done(set, instance)` is false.
std::vector<std::uint64_t> unfinished_shards(const Plan& plan,
                                             const std::function<bool(std::size_t, std::size_t)>& is_done);

/// Rising numbers as "1-3,7".
std::string as_ranges(std::span<const std::uint64_t> numbers);

}  // namespace searchlab
