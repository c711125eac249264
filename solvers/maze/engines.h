// Compiles the engines around one heuristic. A heuristic's file includes this, and ends with `heuristic_recipe`.
#pragma once

#include <vector>

#include "solvers/maze/finder.h"
#include "solvers/maze/jump_space.h"
#include "solvers/search/a_star.h"
#include "solvers/search/heap_open_list.h"
#include "solvers/search/indexed_closed_list.h"

namespace searchlab::maze {

/// A* with lists that are made once for a grid, and that forget a query without being wiped.
template <class S>
class GridSearch {
 public:
  explicit GridSearch(const Grid& grid) : closed_(grid.cell_count()) {}

  [[gnu::flatten]] Waypoints find(const S& space, Cell start, Budget& budget) {
    budget.allocate(closed_.bytes());
    open_.clear();
    closed_.clear();
    const auto arrivals = search::a_star(space, space.root(start), open_, closed_, budget);
    if (!arrivals) return std::nullopt;
    std::vector<Cell> cells(arrivals->size() + 1, space.goal());
    std::ranges::transform(*arrivals, cells.begin(), &Arrival::from);
    return cells;
  }

 private:
  search::HeapOpenList<S> open_;
  search::IndexedClosedList<S> closed_;
};

/// `heuristic(rows, columns)` estimates the Cost between two cells that are that far apart.
template <class H>
HeuristicRecipe heuristic_recipe(Claims claims, const H& heuristic) {
  const auto finder = [heuristic](Engine engine, double weight, const Grid& grid) -> Finder {
    if (engine == Engine::a_star) {
      return [=, &grid, search = GridSearch<StepSpace<H>>(grid)](Cell start, Cell goal, Budget& budget) mutable {
        return search.find({grid, goal, heuristic, weight}, start, budget);
      };
    }
    return [=, &grid, search = GridSearch<JumpSpace<H>>(grid),
            stops = StopMaps{{{grid, 0}, {grid, 1}, {grid, 2}, {grid, 3}}}](Cell start, Cell goal,
                                                                            Budget& budget) mutable {
      return search.find({{grid, goal, heuristic, weight}, stops}, start, budget);
    };
  };
  return {claims, finder, heuristic};
}

}  // namespace searchlab::maze
