// Moves up, down, left and right, as the option `order` names them and as students print them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/options.h"

namespace searchlab::paths {

/// The letters U, D, L and R in the order in which their moves are tried, or `otherwise` if the option isn't given.
/// It may be written as `UDLR`, `NSWE` or `up, down, left, right`. Throws OptionError.
std::string order_option(const Options& options, std::string_view otherwise);

/// The moves in a text such as `Up Left`, `['U', 'L']` or `U -> L`, in the letters U, D, L and R. With `has_compass`,
/// N, E, S and W count. Nothing, if there is other talk among them. A tile's number may stand beside one move.
std::optional<std::string> directions_in(std::string_view text, bool has_compass = false);

/// The same for the items of a list, each of which has to be moves.
std::optional<std::string> directions_in(std::span<const std::string> items, bool has_compass = false);

/// Each sequence of moves in the lines. One is all on a line, or has one move to a line, perhaps as numbered steps.
std::vector<std::string> printed_directions(std::span<const std::string_view> lines, bool has_compass = false);

/// Whether a word only goes with a move, as `blank` and `to` do. It is in lower case.
bool is_filler(std::string_view word);

}  // namespace searchlab::paths
