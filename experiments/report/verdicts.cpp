#include "experiments/report/verdicts.h"

#include <algorithm>

#include <fmt/core.h>

#include "solvers/core/judge.h"
#include "solvers/core/text.h"

namespace searchlab {
namespace {

/// A run that is `wrong` only for missing an expected cost still has a valid solution, and so a cost.
bool has_valid_solution(const Run& run) { return run.has(Status::solved) || run.outcome.cost.has_value(); }

void judge_instance(std::span<Run> runs, const Plan& plan) {
  const Run* best = nullptr;
  for (const Run& run : runs) {
    if (has_valid_solution(run) && (best == nullptr || run.outcome.cost < best->outcome.cost)) best = &run;
  }
  if (best == nullptr) return;
  const std::string& finder = plan.solvers[static_cast<std::size_t>(best - runs.data())].name;
  const std::optional<double> lowest = best->outcome.cost;
  for (Run& run : runs) {
    if (run.has(Status::unsolvable)) {
      overrule(run.outcome.answer, fmt::format("says unsolvable, but {} found a solution", in_quotes(finder)));
    } else if (run.has(Status::solved) && run.claims_optimal && lowest && run.highest_cost &&
               costs_more(*run.highest_cost, *lowest)) {
      overrule(run.outcome.answer,
               fmt::format("claims that a cost of {} is optimal, but {} found {}", format_cost(*run.highest_cost),
                           in_quotes(finder), format_cost(*lowest)));
    }
  }
}

}  // namespace

void judge_across_solvers(Results& results) {
  for_each_run(results.plan, [&](RunId id) {
    if (id.solver == 0) judge_instance(results.runs.on(id.set, id.instance), results.plan);
  });
}

Unconfirmed count_unconfirmed(const Results& results) {
  const auto claims_cheapest = [](const Run& run) {
    return run.has(Status::solved) && run.claims_optimal && run.outcome.cost;
  };
  const auto claims_unsolvable = [](const Run& run) { return run.has(Status::unsolvable); };
  Unconfirmed count;
  for_each_run(results.plan, [&](RunId id) {
    if (id.solver != 0) return;
    const auto runs = results.runs.on(id.set, id.instance);
    const Instance& instance = results.instance(id).instance;
    if (!instance.expected.cost && std::ranges::count_if(runs, claims_cheapest) == 1) ++count.optimal;
    if (!instance.setting->checks_unsolvable() && std::ranges::count_if(runs, claims_unsolvable) == 1)
      ++count.unsolvable;
  });
  return count;
}

}  // namespace searchlab
