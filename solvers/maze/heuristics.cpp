// The distances on a grid without walls.
#include <algorithm>

#include "solvers/maze/engines.h"

namespace searchlab::maze {
namespace {

/// A price for each step along the longer side of the way, and a surcharge for each along the shorter.
struct Distance {
  Cost per_long;
  Cost per_short;

  Cost operator()(int rows, int columns) const {
    return (per_long * std::max(rows, columns)) + (per_short * std::min(rows, columns));
  }
};

HeuristicCatalog::Entry distance_entry(const char* name, const char* summary, Distance distance) {
  return {{.name = name, .summary = summary}, [distance](const Arguments& /*arguments*/, const Context& context) {
            const bool holds = !context.has_diagonals || distance(1, 1) <= diagonal_cost;
            return heuristic_recipe({.admissible = holds, .consistent = holds}, distance);
          }};
}

}  // namespace

HeuristicCatalog built_in_heuristics() {
  return {
      "heuristic",
      {distance_entry("manhattan", "rows plus columns; it overestimates with 8 moves", {straight_cost, straight_cost}),
       distance_entry("octile", "diagonally as far as that helps, and then straight",
                      {straight_cost, diagonal_cost - straight_cost}),
       distance_entry("zero", "always 0, which makes A* Dijkstra's algorithm", {0, 0})}};
}

}  // namespace searchlab::maze
