#include "experiments/report/summary.h"

#include <algorithm>
#include <functional>
#include <set>

#include "experiments/stats/branching.h"

namespace searchlab {
namespace {

/// A logarithm needs a positive number, so for the geometric mean a value counts as at least `least`.
Means means_of(std::vector<double> values, double least) {
  const double arithmetic = stats::mean(values).value;
  for (double& value : values) value = std::max(value, least);
  return {arithmetic, stats::geometric_mean(values).value};
}

std::optional<double> mean_if_any(const std::vector<double>& values) {
  return values.empty() ? std::nullopt : std::optional(stats::mean(values).value);
}

void add_means(Summary& summary, const std::vector<const Run*>& runs, const Results& results) {
  summary.compared = runs.size();
  if (runs.empty()) return;
  std::vector<double> values(runs.size());
  std::ranges::transform(runs, values.begin(), [](const Run* run) { return run->seconds.value; });
  summary.seconds = means_of(values, shortest_time);
  for (const std::string& name : figure_names(results)) {
    const auto counter = [&](const Run* run) { return run->figure(name); };
    if (std::ranges::none_of(runs, [&](const Run* run) { return counter(run).has_value(); })) continue;
    values.clear();
    for (const Run* run : runs) {
      if (counter(run) || name != "cost") values.push_back(counter(run).value_or(0));
    }
    summary.counters[name] = means_of(values, 1);
  }
}

std::optional<Spread> spread_of(const std::vector<const Run*>& runs,
                                const std::function<std::optional<double>(const Run&)>& figure) {
  std::vector<double> values;
  for (const Run* run : runs) {
    if (const auto value = figure(*run)) values.push_back(*value);
  }
  if (values.empty()) return std::nullopt;
  return Spread{stats::mean(values).value, std::ranges::min(values), std::ranges::max(values),
                stats::standard_deviation(values)};
}

void add_own_figures(Summary& summary, const std::vector<const Run*>& finished, const Results& results) {
  summary.finished = finished.size();
  summary.own_seconds = spread_of(finished, [](const Run& run) { return run.seconds.value; });
  for (const std::string& name : figure_names(results))
    summary.own_figures[name] = spread_of(finished, [&](const Run& run) { return run.figure(name); });
}

std::optional<double> mean_branching_factor(const std::vector<const Run*>& runs) {
  constexpr double deepest = 10'000;  // beyond it the factor is 1, and slow to work out
  std::vector<double> factors;
  for (const Run* run : runs) {
    const double nodes = find_count(run->outcome.counters, "generated").value_or(0);
    const double depth = run->outcome.cost.value_or(0);
    if (nodes >= 1 && depth >= 1 && depth <= deepest)
      factors.push_back(stats::effective_branching_factor(nodes, depth));
  }
  return mean_if_any(factors);
}

/// What the solvers of a set share, for each instance.
struct Yardstick {
  bool finished_by_all = false;
  std::optional<double> best_cost;
};

Summary summarize_solver(const Results& results, RunId id, const std::vector<Yardstick>& yardsticks) {
  Summary summary;
  std::vector<const Run*> compared;
  std::vector<const Run*> finished;
  std::vector<double> cost_ratios;
  std::vector<double> time_ratios;
  for (id.instance = 0; id.instance < yardsticks.size(); ++id.instance) {
    const Run& run = results.runs[id];
    if (!run.was_run()) continue;
    ++summary.statuses[run.status()];
    summary.memory_bytes = std::max(summary.memory_bytes, run.memory_bytes);
    summary.marks |= run.marks;

    const auto& [finished_by_all, best_cost] = yardsticks[id.instance];
    if (run.finished()) finished.push_back(&run);
    if (finished_by_all && run.finished()) compared.push_back(&run);
    if (const auto cost = run.outcome.cost;
        run.has(Status::solved) && cost && best_cost && (*best_cost > 0 || cost == 0)) {
      cost_ratios.push_back(*best_cost > 0 ? *cost / *best_cost : 1);
    }
    if (const Run& first = results.runs[{id.set, id.instance, 0}];
        id.solver > 0 && run.finished() && first.finished()) {
      time_ratios.push_back(std::max(run.seconds.value, shortest_time) / std::max(first.seconds.value, shortest_time));
    }
  }
  add_means(summary, compared, results);
  add_own_figures(summary, finished, results);
  if (results.plan.domain->info().cost_is_depth) summary.branching_factor = mean_branching_factor(compared);
  summary.cost_ratio = mean_if_any(cost_ratios);
  summary.paired = time_ratios.size();
  if (!time_ratios.empty()) summary.time_ratio = stats::geometric_mean(time_ratios);
  return summary;
}

std::vector<Yardstick> yardsticks_of(const Results& results, std::size_t set) {
  const std::size_t instances = results.plan.sets[set].instances.size();
  std::set<std::size_t> finishers;
  std::vector<std::size_t> counts(instances);
  for (RunId id{.set = set}; id.instance < instances; ++id.instance) {
    for (id.solver = 0; id.solver < results.plan.solvers.size(); ++id.solver) {
      if (!results.runs[id].finished()) continue;
      finishers.insert(id.solver);
      ++counts[id.instance];
    }
  }
  std::vector<Yardstick> yardsticks(instances);
  for (std::size_t i = 0; i < instances; ++i)
    yardsticks[i] = {counts[i] == finishers.size(), best_known_cost(results, set, i)};
  return yardsticks;
}

}  // namespace

std::vector<std::string> figure_names(const Results& results) {
  std::vector<std::string> names = results.counters;
  names.insert(names.end(), harness_figures.begin(), harness_figures.end());
  return names;
}

Summaries summarize(const Results& results) {
  Summaries summaries(results.plan.sets.size());
  for (std::size_t set = 0; set < summaries.size(); ++set) {
    const std::vector<Yardstick> yardsticks = yardsticks_of(results, set);
    for (std::size_t solver = 0; solver < results.plan.solvers.size(); ++solver) {
      summaries[set].push_back(summarize_solver(results, {.set = set, .solver = solver}, yardsticks));
    }
  }
  return summaries;
}

}  // namespace searchlab
