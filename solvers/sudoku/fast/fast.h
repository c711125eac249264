// The solver `fast`, for 9x9 puzzles.
#pragma once

#include <cstdint>
#include <memory>

#include "solvers/core/solver.h"

namespace searchlab::sudoku {

std::unique_ptr<Solver> make_fast(std::uint64_t max_solutions);

}  // namespace searchlab::sudoku
