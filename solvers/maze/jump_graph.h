// All of a map's turning points, each with the jumps that lead on from it (after Harabor and Grastien's JPS+, 2014).
// A query then scans the map only from its start.
#pragma once

#include <memory>

#include "solvers/maze/finder.h"
#include "solvers/maze/grid.h"
#include "solvers/system/cached_table.h"

namespace searchlab::maze {

std::shared_ptr<CachedTable> jump_table(const Map& map, bool has_diagonals);

/// Jump point search on that table, which it loads.
Finder stored_jump_finder(const std::shared_ptr<CachedTable>& table, const AnyHeuristic& heuristic, double weight,
                          const Grid& grid);

}  // namespace searchlab::maze
