// Reads the scenarios and maps of the Moving AI benchmarks (Sturtevant, 2012).
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "solvers/core/domain.h"
#include "solvers/maze/map.h"

namespace searchlab::maze {

struct ScenarioQuery {
  std::shared_ptr<const Map> map;  // read once, however many queries it has
  Query query;
  Expected expected;  // with 8 moves
};

/// Whether the input starts as a scenario does. It throws InputError if it is a bare map, which has no query.
bool is_scenario(TextInput& input);

/// Throws InputError.
std::vector<ScenarioQuery> read_scenario(TextInput& input);

}  // namespace searchlab::maze
