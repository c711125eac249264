// A finder is a search that is bound to one grid, and the recipes that the catalogs hand out for making one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/core/trace.h"
#include "solvers/kits/paths/heuristics.h"
#include "solvers/maze/problem.h"

namespace searchlab::maze {

/// Cells from the start to the goal as `list_turns` takes them, or nothing if there is no way.
using Waypoints = std::optional<std::vector<Cell>>;

/// The start and the goal are open, and differ. Its grid must outlive it.
using Finder = std::function<Waypoints(Cell start, Cell goal, Budget&)>;

/// A heuristic estimates the cost between two cells that are this many rows and columns apart.
using AnyHeuristic = std::function<Cost(int rows, int columns)>;

enum class Engine : std::uint8_t { a_star, jump_points };

struct World {
  /// A heuristic that depends on more than how far apart two cells are has neither.
  struct Engines {
    std::function<Finder(Engine, double weight, const Grid&)> finder;  // with the heuristic inlined
    AnyHeuristic heuristic;
  };

  std::shared_ptr<const Map> map;
  bool has_diagonals = false;
  std::string order{default_order};
  Goals goals = Goals::one;

  [[nodiscard]] auto loader() const {
    return [*this, grid = std::make_shared<const Grid>(*map, has_diagonals, order)](std::string_view text) {
      return Problem(grid, *map, parse_query(text, *map), goals);
    };
  }
  [[nodiscard]] paths::Facts facts() const {
    paths::Facts facts{.least_step = 1, .greatest_step = 1};
    for (const auto& [symbol, cost] : map->costs) {
      facts.least_step = std::min(facts.least_step, cost);
      facts.greatest_step = std::max(facts.greatest_step, cost);
    }
    if (has_diagonals) facts.greatest_step *= length(diagonal_cost);
    return facts;
  }
  [[nodiscard]] std::string default_heuristic() const {
    return goals == Goals::all ? "mst" : has_diagonals ? "octile" : "manhattan";
  }
};

using Context = paths::Context<Problem>;
using HeuristicRecipe = paths::HeuristicRecipe<Problem>;
using HeuristicCatalog = paths::HeuristicCatalog<Problem>;

HeuristicCatalog built_in_heuristics();
HeuristicCatalog::Entry mst_entry();

Finder recursive_finder(const Grid& grid);
Finder traced_recursive_finder(const Grid& grid, PathTrace& trace);
Finder traced_jump_finder(const AnyHeuristic& heuristic, double weight, const Grid& grid, PathTrace& trace);

}  // namespace searchlab::maze
