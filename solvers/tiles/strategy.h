// A search with its heuristic and its puzzle bound, and the recipes that the catalogs hand out for making one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/kits/paths/heuristics.h"
#include "solvers/search/space.h"
#include "solvers/tiles/heuristic.h"
#include "solvers/tiles/part.h"
#include "solvers/tiles/problem.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

using Path = std::optional<std::vector<Move>>;
using Strategy = std::function<Path(const Board&, Budget&)>;

struct Engine {
  enum class Kind : std::uint8_t { a_star, ida_star, greedy };
  Kind kind = Kind::a_star;
  double weight = 1;
  bool prunes = false;      // move sequences that repeat others, in IDA*
  std::size_t threads = 1;  // of IDA*
  bool reopens = true;      // a state that a best-first search has expanded

  [[nodiscard]] search::WeightedCost f() const { return {kind == Kind::greedy ? 0.0 : 1.0, weight}; }
};

/// Builds the heuristic that `build()` returns, as the plain algorithms call it. Each move that it counts costs as much
/// as the cheapest.
template <class Build, class H = std::invoke_result_t<Build>>
std::function<paths::Heuristic<Problem>()> for_plain_search(const Build& build) {
  return [build]() -> paths::Heuristic<Problem> {
    return [heuristic = std::make_shared<const H>(build())](const Problem& problem, Budget& /*budget*/) {
      const H& h = *heuristic;
      const double least = least_cost(problem.puzzle().move_cost(), problem.puzzle().cells());
      paths::Estimator<Problem> estimator{
          [&, least](LargeWord state) { return least * estimate(h, problem.board(state)); }};
      if constexpr (IncrementalHeuristic<H>)
        estimator.after = [&h, least](LargeWord before, double old, Move move) {
          return old + (least * h.change(before, move));
        };
      return estimator;
    };
  };
}

struct World {
  /// Each function builds the heuristic, tables and all.
  struct Engines {
    std::function<Strategy(Engine)> strategy;  // with it inlined into the engine
    std::function<AnyHeuristic()> build;
    std::function<void(Parts&)> join;  // the parts of a `max`
  };

  const Puzzle& puzzle;

  [[nodiscard]] auto loader() const {
    return [&rules = puzzle](std::string_view text) { return Problem(rules, parse_board(text, rules.shape())); };
  }
  [[nodiscard]] paths::Facts facts() const { return facts_of(puzzle.move_cost(), puzzle.cells()); }
  static std::string default_heuristic() { return "manhattan"; }
};

using Context = paths::Context<Problem>;
using HeuristicRecipe = paths::HeuristicRecipe<Problem>;
using HeuristicCatalog = paths::HeuristicCatalog<Problem>;

}  // namespace searchlab::tiles
