// The whole searchlab program, for a `main` that may add solvers, heuristics or domains of its own.
#pragma once

#include "solvers/core/domain.h"

namespace searchlab {

Domains built_in_domains();

/// Runs the command that the arguments name, and returns the exit code. The program starts copies of itself as
/// workers, so `main` must print nothing before it calls this.
int run_program(int argc, const char* const* argv, const Domains& domains = built_in_domains());

}  // namespace searchlab
