// The solutions that other programs print or return. Each function gives the blank's moves, right or wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/definition.h"
#include "solvers/kits/printed.h"
#include "solvers/tiles/board.h"

namespace searchlab::tiles {

/// Directions are those of the blank, or by the second reading those of the tiles, which may be named by number too.
std::vector<Reading> move_readings();

/// Directions, and the boards along the way.
std::vector<std::string> printed_moves(Shape shape, std::string_view instance, PrintedLines lines,
                                       std::string_view reading);
std::optional<std::string> returned_moves(Shape shape, std::string_view instance, const Returned& value,
                                          std::string_view reading);

}  // namespace searchlab::tiles
