// The `graph` domain: the cheapest path in a graph that a file lists.
#pragma once

#include <memory>

#include "solvers/core/domain.h"
#include "solvers/graph/solvers.h"

namespace searchlab::graph {

/// The built-in solvers and heuristics. Add an algorithm with `paths::add_algorithm`.
struct Catalogs {
  SolverCatalog solvers = built_in_solvers();
  HeuristicCatalog heuristics = built_in_heuristics();
};

/// The domain with these catalogs, for `run_program`.
std::shared_ptr<const Domain> make_domain(Catalogs catalogs = {});

}  // namespace searchlab::graph
