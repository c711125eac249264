// The greatest of several heuristics, which keeps each claim that they all make.
#include <algorithm>
#include <vector>

#include "solvers/tiles/engines.h"
#include "solvers/tiles/heuristics/entries.h"

namespace searchlab::tiles {
namespace {

struct Max {
  std::vector<AnyHeuristic> parts;

  int operator()(const Board& board) const {
    int greatest = 0;
    for (const AnyHeuristic& part : parts) greatest = std::max(greatest, part(board));
    return greatest;
  }
};

HeuristicRecipe max_recipe(const Arguments& arguments, const Context& context) {
  Claims claims{.admissible = true, .consistent = true};
  std::vector<HeuristicRecipe> parts;
  CachedTables tables;
  for (const Spec& spec : arguments.specs("of")) {
    parts.push_back(context.heuristics.recipe(spec, context));
    tables.insert(tables.end(), parts.back().tables.begin(), parts.back().tables.end());
    claims.admissible &= parts.back().claims.admissible;
    claims.consistent &= parts.back().claims.consistent;
  }
  HeuristicRecipe recipe = heuristic_recipe(claims, context.puzzle, [parts] {
    Max max;
    for (const HeuristicRecipe& part : parts) max.parts.push_back(part.build());
    return max;
  });
  recipe.tables = tables;
  return recipe;
}

}  // namespace

HeuristicCatalog::Entry max_entry() {
  const Parameter of{"of", "misplaced, manhattan", "any number of heuristics", /*repeats=*/true};
  return {{.name = "max", .summary = "the greatest of its heuristics", .parameters = {of}}, max_recipe};
}

}  // namespace searchlab::tiles
