// The solver `perfect`.
#pragma once

#include <string>

#include "solvers/connect4/solvers.h"

namespace searchlab::connect4 {

SolverCatalog::Entry perfect_entry();

/// The finding for a column's score: `score_1` to `score_7`.
std::string score_name(int column);

}  // namespace searchlab::connect4
