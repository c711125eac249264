// The heuristic that knows nothing. With it, A* is uniform-cost search and IDA* is iterative deepening.
#include "solvers/tiles/heuristics/entries.h"
#include "solvers/tiles/heuristics/tile_sum.h"

namespace searchlab::tiles {

HeuristicCatalog::Entry zero_entry() {
  return {{.name = "zero", .summary = "always 0, for blind search"},
          [](const Arguments& /*arguments*/, const Context& context) {
            return tile_sum_recipe(context.puzzle, [](Shape /*shape*/, int /*cell*/, int /*home*/) { return 0; });
          }};
}

}  // namespace searchlab::tiles
