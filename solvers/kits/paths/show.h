// The line that tells a path problem's outcome to people.
#pragma once

#include <string>
#include <string_view>

#include "solvers/core/domain.h"

namespace searchlab::paths {

/// "Solved in 2 moves: RR (2 nodes expanded in 1.10 µs)", or where moves have costs "Solved at a cost of 7: ...". With
/// the option `steps`, the setting's replay follows.
std::string show_outcome(const Setting& setting, std::string_view instance, const Outcome& outcome, bool cost_is_depth,
                         const Options& display);

}  // namespace searchlab::paths
