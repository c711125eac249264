// A search with its heuristic and its puzzle bound, and the recipes that the catalogs hand out for making one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/core/cached_table.h"
#include "solvers/core/catalog.h"
#include "solvers/tiles/heuristic.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

using Path = std::optional<std::vector<Move>>;
using Strategy = std::function<Path(const Board&, Budget&)>;

struct Engine {
  enum class Kind : std::uint8_t { a_star, ida_star, greedy };
  Kind kind = Kind::a_star;
  double weight = 1;
  bool prunes = false;  // move sequences that repeat others, in IDA*
};

/// Both functions build the heuristic, tables and all. `strategy` has it inlined into the engine.
struct HeuristicRecipe {
  Claims claims;
  std::function<Strategy(Engine)> strategy;
  std::function<AnyHeuristic()> build;
  CachedTables tables;  // that they load
};

struct Context;
using HeuristicCatalog = Catalog<HeuristicRecipe, Context>;

/// What a catalog entry is given besides its arguments. Its recipe may keep referring to the puzzle.
struct Context {
  const Puzzle& puzzle;
  const HeuristicCatalog& heuristics;
};

}  // namespace searchlab::tiles
