// The grammars of files of boards. In each, a line may give the size of the boards after it, and a label may say that
// the next board is a goal.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "solvers/core/grammar.h"
#include "solvers/tiles/board.h"

namespace searchlab::tiles {

struct ReadBoard {
  Tiles tiles;
  Shape shape;
  std::size_t line = 0;
  bool is_goal = false;  // by its label or its place
  std::optional<Tiles> goal;

  bool operator==(const ReadBoard&) const = default;
};

const std::vector<Grammar<ReadBoard, Options>>& board_grammars();

}  // namespace searchlab::tiles
