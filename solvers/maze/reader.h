// Reads mazes in the native form, of `s`, `g`, `x` and `.`, and drawings with `#` for walls.
#pragma once

#include <vector>

#include "solvers/core/text_input.h"
#include "solvers/maze/map.h"

namespace searchlab::maze {

/// Throws InputError.
std::vector<Maze> read_mazes(TextInput& input);

}  // namespace searchlab::maze
