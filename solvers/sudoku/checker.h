// Checks a finished grid, unit by unit. It shares no code with the solvers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solvers/sudoku/grid.h"

namespace searchlab::sudoku {

/// In words, the first row, column or box that has an empty cell or a digit twice. Nothing, if the grid is correct.
std::optional<std::string> first_fault(const Grid& grid);

/// The same, and besides any given of `puzzle` that `solution` has changed.
std::optional<std::string> first_fault(const Grid& solution, const Grid& puzzle);

/// The same for two one-line forms, and perhaps for the two diagonals too. Throws InputError.
std::optional<std::string> fault_of(std::string_view solution, std::string_view puzzle, Boxes boxes,
                                    bool has_diagonals);

}  // namespace searchlab::sudoku
