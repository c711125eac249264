// The catalog entry of each built-in heuristic. Each is defined in the file of its name.
#pragma once

#include "solvers/tiles/strategy.h"

namespace searchlab::tiles {

HeuristicCatalog::Entry misplaced_entry();
HeuristicCatalog::Entry manhattan_entry();
HeuristicCatalog::Entry linear_conflict_entry();
HeuristicCatalog::Entry pdb_entry();
HeuristicCatalog::Entry zpdb_entry();
HeuristicCatalog::Entry nilsson_entry();
HeuristicCatalog::Entry zero_entry();
HeuristicCatalog::Entry max_entry();

inline HeuristicCatalog built_in_heuristics() {
  return {"heuristic",
          {misplaced_entry(), manhattan_entry(), linear_conflict_entry(), pdb_entry(), zpdb_entry(), nilsson_entry(),
           zero_entry(), max_entry()}};
}

}  // namespace searchlab::tiles
