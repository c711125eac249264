// The solver `fast`, for 9x9 puzzles.
#pragma once

#include <cstdint>
#include <memory>

#include "solvers/core/solver.h"
#include "solvers/sudoku/fast/kernels.h"

namespace searchlab::sudoku {

std::unique_ptr<Solver> make_fast(std::uint64_t max_solutions, Kernel kernel = usable_kernels().front());

}  // namespace searchlab::sudoku
