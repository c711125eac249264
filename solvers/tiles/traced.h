// IDA* with pruning under a trace. It takes its heuristic through an indirect call, so it is compiled once.
#pragma once

#include "solvers/core/trace.h"
#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

Strategy traced_ida_star(const Puzzle& puzzle, Engine engine, AnyHeuristic heuristic, PathTrace& trace);

}  // namespace searchlab::tiles
