#include "solvers/kits/paths/show.h"

#include <cstdint>

#include <fmt/format.h>

#include "solvers/core/judge.h"

namespace searchlab::paths {

std::string show_outcome(const Setting& setting, std::string_view instance, const Outcome& outcome, bool cost_is_depth,
                         const Options& display) {
  if (outcome.answer.status != Status::solved) return fmt::format("No solution: {}\n", outcome.answer.reason);
  const double cost = outcome.cost.value_or(0);
  const std::string& solution = outcome.answer.solution;
  const auto expanded = find_count(outcome.counters, "expanded");
  const std::string work = expanded ? count_of(static_cast<std::uint64_t>(*expanded), "node") + " expanded " : "";
  std::string text = fmt::format(
      "Solved {}{}{} ({}in {})\n",
      cost_is_depth ? "in " + count_of(static_cast<std::uint64_t>(cost), "move") : "at a cost of " + format_cost(cost),
      solution.empty() ? "" : ": ", solution, work, format_duration(outcome.seconds));
  if (!display.contains("steps")) return text;
  for (const std::string& frame : setting.replay(instance, solution)) text += '\n' + frame;
  return text;
}

}  // namespace searchlab::paths
