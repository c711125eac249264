// One pattern database: for each placement of a pattern's tiles, the fewest moves of those tiles that bring them home.
// The other tiles move for free, so the tables of disjoint patterns add up (Korf and Felner, 2002).
#pragma once

#include <memory>

#include "solvers/system/cached_table.h"
#include "solvers/tiles/pdb/placement.h"

namespace searchlab::tiles {

/// A byte for each placement, at the set's number times size! plus the order's. It is the least over all the places of
/// the blank, which makes it admissible, but not always consistent.
std::shared_ptr<CachedTable> pattern_table(const Pattern& pattern);

}  // namespace searchlab::tiles
