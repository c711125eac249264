// Patterns that may overlap, and all the partitions of the tiles that can be made of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "solvers/tiles/pdb/partition.h"
#include "solvers/tiles/pdb/zones.h"

namespace searchlab::tiles {

/// A bit for each partition.
using Partitions = std::uint32_t;

inline constexpr std::size_t most_covering_patterns = 32;

struct CoveringPattern {
  Pattern pattern;  // as the view has it. Patterns of one shape come out the same, and so share a table.
  View view;
  std::shared_ptr<const Zones> zones;
  Partitions partitions = 0;  // that it is in
};

/// Each spec is `auto`, sizes such as `7-8`, or a `group(1, 2, 3)`. Throws InputError.
std::vector<CoveringPattern> read_cover(const std::vector<Spec>& specs, bool reflects, const Puzzle& puzzle);

}  // namespace searchlab::tiles
