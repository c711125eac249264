// The catalog of sliding-tile solvers.
#pragma once

#include "solvers/core/solver.h"
#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

using SolverCatalog = Catalog<SolverRecipe, Context>;

SolverCatalog built_in_solvers();

}  // namespace searchlab::tiles
