// The paths that other programs print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solvers/graph/graph.h"
#include "solvers/kits/printed.h"

namespace searchlab::graph {

/// Each path from the start, right or wrong: a line of names, or a line for each step, as in `A to B` over `B to C`.
std::vector<std::string> printed_paths(const Graph& graph, std::string_view instance, PrintedLines lines,
                                       std::string_view reading);

}  // namespace searchlab::graph
