// Turns the `[tournament]` table of a config into a plan's tournament and its openings.
#pragma once

#include "experiments/plan/config_options.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/plan.h"

namespace searchlab {

/// For a plan that has its solvers. Throws InputError.
void load_tournament(const ConfigValue& table, const ConfigOptions& options, Plan& plan);

}  // namespace searchlab
