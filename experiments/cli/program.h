// The whole searchlab program, for a `main` that may add solvers, heuristics or domains of its own.
#pragma once

#include "solvers/core/domain.h"

namespace searchlab {

/// tiles, sudoku, maze, graph and connect4, as `searchlab` has them. Append your own to keep these too.
Domains built_in_domains();

#ifndef SEARCHLAB_SHIPPED
#define SEARCHLAB_SHIPPED ""  // which CMake sets
#endif

/// Runs the command that the arguments name, and returns the exit code. The program starts copies of itself as
/// workers, so `main` must print nothing before it calls this. `configs` is the folder of the shipped ones, if they
/// aren't beside the program.
int run_program(int argc, const char* const* argv, const Domains& domains = built_in_domains(),
                const char* configs = SEARCHLAB_SHIPPED);

}  // namespace searchlab
