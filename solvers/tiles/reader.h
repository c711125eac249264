// Reads a file of boards by its grammars, and gives each board its goal if the file has one.
#pragma once

#include <vector>

#include "solvers/tiles/grammars.h"

namespace searchlab::tiles {

/// It goes by the options `size`, `legend`, `pairs` and `input_format`. Throws InputError.
std::vector<ReadBoard> read_boards(TextInput& input, const Options& options);

}  // namespace searchlab::tiles
