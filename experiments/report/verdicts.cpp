#include "experiments/report/verdicts.h"

#include <algorithm>

#include <fmt/format.h>

#include "solvers/core/judge.h"
#include "solvers/text/text.h"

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

std::optional<double> finding_of(const Run& run, const std::string& name) {
  return run.finished() ? find_count(run.outcome.answer.findings, name) : std::nullopt;
}

void compare_findings(std::span<Run> runs, const std::string& name, const Plan& plan) {
  std::vector<std::optional<double>> values(runs.size());
  std::ranges::transform(runs, values.begin(), [&](const Run& run) { return finding_of(run, name); });
  const auto voters = std::ranges::count_if(values, [](const auto& value) { return value.has_value(); });
  for (std::size_t solver = 0; solver < runs.size(); ++solver) {
    const std::optional<double> own = values[solver];
    if (!own || 2 * std::ranges::count(values, own) > voters) continue;
    const auto other = std::ranges::find_if(values, [&](const auto& value) { return value && value != own; });
    const std::string& rival = plan.solvers[static_cast<std::size_t>(other - values.begin())].name;
    overrule(runs[solver].outcome.answer,
             fmt::format("says {} {}, but {} says {}", name, *own, in_quotes(rival), other->value_or(0)));
  }
}

}  // namespace

void judge_across_solvers(Results& results) {
  const std::vector<std::string> findings = results.plan.domain->info().findings;
  for_each_run(results.plan, [&](RunId id) {
    if (id.solver != 0) return;
    judge_instance(results.runs.on(id.set, id.instance), results.plan);
    for (const std::string& name : findings) compare_findings(results.runs.on(id.set, id.instance), name, results.plan);
  });
}

Unconfirmed count_unconfirmed(const Results& results) {
  const auto claims_cheapest = [](const Run& run) {
    return run.has(Status::solved) && run.claims_optimal && run.outcome.cost;
  };
  const auto claims_unsolvable = [](const Run& run) { return run.has(Status::unsolvable); };
  const std::vector<std::string> findings = results.plan.domain->info().findings;
  Unconfirmed count;
  for_each_run(results.plan, [&](RunId id) {
    if (id.solver != 0) return;
    const auto runs = results.runs.on(id.set, id.instance);
    const Instance& instance = results.instance(id).instance;
    if (!instance.expected.cost && std::ranges::count_if(runs, claims_cheapest) == 1) ++count.optimal;
    if (!instance.setting->checks_unsolvable() && instance.expected.solvable != false &&
        std::ranges::count_if(runs, claims_unsolvable) == 1)
      ++count.unsolvable;
    for (const std::string& name : findings) {
      const auto finders =
          std::ranges::count_if(runs, [&](const Run& run) { return finding_of(run, name).has_value(); });
      if (finders == 1 && !find_count(instance.expected.findings, name)) ++count.findings[name];
    }
  });
  return count;
}

}  // namespace searchlab
