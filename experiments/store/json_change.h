// Tells how two stored configs differ.
#pragma once

#include <string>

#include "experiments/json/fields.h"

namespace searchlab {

/// In words, the first difference below the key `where`, or nothing. Titles and the like don't count.
std::string describe_change(const Json& before, const Json& now, const std::string& where);

}  // namespace searchlab
