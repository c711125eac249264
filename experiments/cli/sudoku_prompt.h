// The dialog of `solve sudoku --prompt`.
#pragma once

#include <string>

namespace searchlab::cli {

/// Asks for a puzzle row by row, and again after a slip. The first row settles the size. Returns the puzzle on one
/// line, or throws InputError if the input ends first.
std::string prompt_for_sudoku();

}  // namespace searchlab::cli
