// The catalog of maze solvers.
#pragma once

#include "solvers/core/solver.h"
#include "solvers/maze/finder.h"

namespace searchlab::maze {

using SolverCatalog = Catalog<SolverRecipe, Context>;

SolverCatalog built_in_solvers();

}  // namespace searchlab::maze
