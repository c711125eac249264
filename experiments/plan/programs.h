// The entries of `solvers` that run somebody's own code: a `command`, and a class's folders with `each`.
#pragma once

#include <filesystem>
#include <vector>

#include "experiments/plan/solvers.h"

namespace searchlab {

/// For a table with a `command` or an `each`. `folder` is the config's, from the root. Throws InputError.
std::vector<ConfiguredSolver> read_outside_entry(const ConfigValue& entry, const std::filesystem::path& folder);

}  // namespace searchlab
