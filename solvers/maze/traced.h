// Jump point search under a trace. It takes its heuristic through an indirect call, so it is compiled once.
#pragma once

#include "solvers/core/trace.h"
#include "solvers/maze/finder.h"

namespace searchlab::maze {

Finder traced_jump_finder(const AnyHeuristic& heuristic, double weight, const Grid& grid, PathTrace& trace);

}  // namespace searchlab::maze
