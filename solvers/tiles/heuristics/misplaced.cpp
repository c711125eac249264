// The textbook's h1: each tile that isn't at home must move at least once.
#include "solvers/tiles/heuristics/entries.h"
#include "solvers/tiles/heuristics/tile_sum.h"

namespace searchlab::tiles {

HeuristicCatalog::Entry misplaced_entry() {
  return {{.name = "misplaced", .summary = "the number of tiles out of place", .aliases = {"h1"}},
          [](const Arguments& /*arguments*/, const Context& context) {
            return tile_sum_recipe(context.puzzle,
                                   [](Shape /*shape*/, int cell, int home) { return cell == home ? 0 : 1; });
          }};
}

}  // namespace searchlab::tiles
