// The estimate that knows only whether a game is won or lost, which the engines see for themselves.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"

namespace searchlab::connect4 {

EstimateCatalog::Entry vanilla_entry() {
  return {{.name = "vanilla", .summary = "only whether the game is won or lost"},
          [](const Arguments& /*arguments*/, NoContext /*context*/) {
            return estimate_recipe([](const Position& /*position*/) { return 0; });
          }};
}

}  // namespace searchlab::connect4
