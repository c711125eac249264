// Picks the solver for `solve tiles`, by weighing the time to build or load tables against the search that they save.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

/// The best of those that need no tables.
std::string solver_without_tables(Shape shape);

/// The spec of the optimal solver that should finish these boards soonest, within the limit on memory.
std::string quickest_solver(std::span<const std::string_view> boards, const Limits& limits, const Context& context);

}  // namespace searchlab::tiles
