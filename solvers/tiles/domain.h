// The `tiles` domain: the 8-puzzle, the 15-puzzle, the 24-puzzle and every rectangle up to 32x32.
#pragma once

#include <memory>

#include "solvers/core/domain.h"
#include "solvers/tiles/heuristics/entries.h"

namespace searchlab::tiles {

using SolverCatalog = Catalog<SolverRecipe, Context>;

SolverCatalog built_in_solvers();

/// The built-in solvers and heuristics. Add a heuristic with `heuristic_recipe`.
struct Catalogs {
  SolverCatalog solvers = built_in_solvers();
  HeuristicCatalog heuristics = built_in_heuristics();
};

/// The domain with these catalogs, for `run_program`.
std::shared_ptr<const Domain> make_domain(Catalogs catalogs = {});

}  // namespace searchlab::tiles
