// Moves up, down, left and right, as the option `order` names them and as students print them.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solvers/core/options.h"

namespace searchlab::paths {

/// The letters U, D, L and R in the order in which their moves are tried, or `otherwise` if the option isn't given.
/// It may be written as `UDLR`, `NSWE` or `up, down, left, right`. Throws OptionError.
std::string order_option(const Options& options, std::string_view otherwise);

/// The moves that end with the last of the lines, in the letters U, D, L and R. They are all on that line, as in `Up
/// Left`, `['U', 'L']` or `U -> L`, or one to a line, perhaps as numbered steps. With `has_compass`, N, E, S and W
/// count.
std::optional<std::string> printed_directions(std::span<const std::string_view> lines, bool has_compass = false);

/// `line` without a `Step 3:` or a `3.` before it. `number` gets that number, if there is one.
std::string_view without_step_number(std::string_view line, std::optional<std::int64_t>& number);

/// Whether a word only goes with a move, as `blank` and `to` do. It is in lower case.
bool is_filler(std::string_view word);

}  // namespace searchlab::paths
