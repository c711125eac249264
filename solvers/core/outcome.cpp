#include "solvers/core/outcome.h"

#include <algorithm>

namespace searchlab {

std::string_view to_string(Status status) {
  constexpr auto names =
      std::to_array<std::string_view>({"solved", "unsolvable", "node_limit", "timeout", "memout", "crashed", "wrong"});
  return names.at(static_cast<std::size_t>(status));
}

std::optional<Status> to_status(std::string_view name) {
  for (const Status status : all_statuses) {
    if (to_string(status) == name) return status;
  }
  return std::nullopt;
}

std::optional<double> find_count(const Counts& counts, std::string_view name) {
  const auto found = std::ranges::find(counts, name, &Count::name);
  return found == counts.end() ? std::nullopt : std::optional(found->value);
}

}  // namespace searchlab
