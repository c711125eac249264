// Turns the `[[instances]]` tables of a config into instances.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "experiments/plan/config_options.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/plan.h"

namespace searchlab {

/// For each its `name`, or else its file's, or else `set-1` and so on. Throws InputError on an unknown key.
std::vector<std::string> set_names(std::span<const ConfigValue> tables);

/// Reads or generates the sets that `filter` keeps, for a plan that is complete but for them. Throws InputError.
void load_sets(std::span<const ConfigValue> tables, const NameFilter& filter, const ConfigOptions& options,
               const std::filesystem::path& folder, Plan& plan);

}  // namespace searchlab
