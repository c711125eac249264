#include "solvers/kits/paths/defined.h"

#include <memory>
#include <stdexcept>
#include <utility>

#include <fmt/ranges.h>

namespace searchlab::paths {

std::string one_or_list(const std::vector<std::string>& values) {
  return values.size() == 1 ? values.front() : fmt::format("[{}]", fmt::join(values, ","));
}

double checked_call(const NumberFunction& function, std::string_view state, std::string_view goal, Budget& budget) {
  const std::string arguments = fmt::format("[{},{}]", state, goal);
  const double value = function(arguments, budget);
  if (value >= 0) return value;
  throw std::runtime_error(
      fmt::format("the heuristic gave {}, which is negative, for the state and the goal {}", value, arguments));
}

}  // namespace searchlab::paths
