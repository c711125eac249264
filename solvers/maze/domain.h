// The `maze` domain: classroom mazes, and path finding on the Moving AI grids.
#pragma once

#include <memory>

#include "solvers/core/domain.h"
#include "solvers/maze/finder.h"

namespace searchlab::maze {

using SolverCatalog = Catalog<SolverRecipe, Context>;

SolverCatalog built_in_solvers();

/// The built-in solvers and heuristics. Add an algorithm with `paths::add_algorithm`.
struct Catalogs {
  SolverCatalog solvers = built_in_solvers();
  HeuristicCatalog heuristics = built_in_heuristics();
};

/// The domain with these catalogs, for `run_program`.
std::shared_ptr<const Domain> make_domain(Catalogs catalogs = {});

}  // namespace searchlab::maze
