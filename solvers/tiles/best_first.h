// A* and greedy search as they go on tiles, written plainly and for any heuristic. The tuned engine expands the same
// nodes in the same order.
#pragma once

#include "solvers/algorithms/parts/search.h"
#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

/// Of nodes with the same f, the one with the lower h goes first, and then the newer. Every child goes onto the open
/// list, and a duplicate is dropped when it comes off.
Answer best_first(paths::Search<Problem>& search, const Engine& engine);

}  // namespace searchlab::tiles
