#include "solvers/tiles/goals.h"

#include <numeric>

#include "solvers/text/text.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {
namespace {

Tiles in_order_around(int blank_cell, Shape shape) {
  Tiles tiles(static_cast<std::size_t>(shape.cells() - 1));
  std::iota(tiles.begin(), tiles.end(), 1);
  tiles.insert(tiles.begin() + blank_cell, blank);
  return tiles;
}

Tiles spiral(Shape shape) {
  constexpr std::string_view clockwise = "RDLU";
  Tiles tiles(static_cast<std::size_t>(shape.cells()));
  std::size_t turns = 0;
  int cell = 0;
  for (std::uint16_t tile = 1; tile < shape.cells();) {
    const auto ahead = neighbor(shape, cell, clockwise[turns % clockwise.size()]);
    if (ahead && tiles.begin()[*ahead] == blank) {
      tiles.begin()[std::exchange(cell, *ahead)] = tile++;
    } else {
      ++turns;
    }
  }
  return tiles;
}

}  // namespace

std::vector<NamedGoal> named_goals(Shape shape) {
  std::vector<NamedGoal> goals{{"blank-last", in_order_around(shape.cells() - 1, shape)},
                               {"blank-first", in_order_around(0, shape)}};
  if (shape.cells() % 2 == 1) goals.push_back({"blank-center", in_order_around(shape.cells() / 2, shape)});
  goals.push_back({"spiral", spiral(shape)});
  return goals;
}

Tiles homes_in(const Tiles& goal) {
  Tiles homes(goal.size());
  for (std::uint16_t cell = 0; const std::uint16_t tile : goal) homes[tile] = cell++;
  return homes;
}

std::string why_unsolvable(const Tiles& tiles, Shape shape) {
  std::vector<std::string> reachable;
  for (const NamedGoal& goal : named_goals(shape)) {
    if (can_reach_homes(tiles, homes_in(goal.tiles), shape)) reachable.push_back(goal.name);
  }
  return "the board has the wrong parity for this goal; " +
         (reachable.empty() ? "no named goal fits it either"
                            : "it would be solvable with the goal " + in_words(reachable, "or"));
}

}  // namespace searchlab::tiles
