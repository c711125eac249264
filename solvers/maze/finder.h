// A finder is a search that is bound to one grid, and the recipes that the catalogs hand out for making one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/core/catalog.h"
#include "solvers/maze/grid.h"

namespace searchlab::maze {

/// Cells from the start to the goal, or nothing if there is no way. From one to the next the path goes diagonally
/// first, or without diagonals vertically first, and then straight.
using Waypoints = std::optional<std::vector<Cell>>;

/// The start and the goal are open, and differ. Its grid must outlive it.
using Finder = std::function<Waypoints(Cell start, Cell goal, Budget&)>;

/// A heuristic estimates the cost between two cells that are this many rows and columns apart.
using AnyHeuristic = std::function<Cost(int rows, int columns)>;

enum class Engine : std::uint8_t { a_star, jump_points };

struct HeuristicRecipe {
  Claims claims;
  std::function<Finder(Engine, double weight, const Grid&)> finder;  // with the heuristic inlined
  AnyHeuristic heuristic;
};

struct Context;
using HeuristicCatalog = Catalog<HeuristicRecipe, Context>;

/// What a catalog entry is given besides its arguments. Its recipe may keep referring to the map.
struct Context {
  const Map& map;
  bool has_diagonals;
  const HeuristicCatalog& heuristics;
};

HeuristicCatalog built_in_heuristics();

Finder recursive_finder(const Grid& grid);

// The references, on Boost.Graph.
Finder boost_bfs_finder(const Grid& grid);
Finder boost_dijkstra_finder(const Grid& grid);
Finder boost_astar_finder(const Grid& grid, AnyHeuristic heuristic, double weight);

}  // namespace searchlab::maze
