// The goals that have names.
#pragma once

#include <string>
#include <vector>

#include "solvers/tiles/board.h"

namespace searchlab::tiles {

struct NamedGoal {
  std::string name;
  Board board;
};

/// The default comes first. Only a shape with a middle cell has `blank-center`.
std::vector<NamedGoal> named_goals(Shape shape);

/// Why `board` can't reach its goal, and which named goals it could reach.
std::string why_unsolvable(const Board& board, Shape shape);

}  // namespace searchlab::tiles
