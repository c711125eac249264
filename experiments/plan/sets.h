// Turns an `[[instances]]` table of a config into instances.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "experiments/plan/config_options.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/plan.h"

namespace searchlab {

/// Its `name`, or else its file's, or else `set-1` for the first table and so on. Throws InputError on an unknown key.
std::string set_name(const ConfigValue& table, std::size_t index);

/// Reads or generates the set, for a plan that is complete but for its sets. Throws InputError.
InstanceSet load_set(const ConfigValue& table, std::string name, ConfigOptions options, const Plan& plan,
                     const std::filesystem::path& folder);

}  // namespace searchlab
