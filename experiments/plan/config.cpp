#include "experiments/plan/config.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "experiments/plan/config_value.h"
#include "experiments/plan/definitions.h"
#include "experiments/plan/sets.h"
#include "experiments/plan/solvers.h"
#include "experiments/plan/tournament.h"
#include "experiments/plan/tuning.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

void read_limits(const ConfigValue& table, Plan& plan) {
  for (const ConfigValue& value : table.entries({"time", "memory", "nodes", "setup"})) {
    if (value.key() == "time") plan.limits.seconds = value.parsed(parse_positive_duration);
    if (value.key() == "memory") plan.limits.memory_bytes = value.bytes();
    if (value.key() == "nodes") plan.limits.nodes = static_cast<std::uint64_t>(value.integer(1));
    if (value.key() == "setup") plan.setup_seconds = value.parsed(parse_positive_duration);
  }
}

void read_timing(const ConfigValue& table, Timing& timing) {
  for (const ConfigValue& value : table.entries({"repetitions", "min_time", "max_total", "batch"})) {
    if (value.key() == "repetitions") timing.repetitions = static_cast<std::uint32_t>(value.integer(1, 100'000'000));
    if (value.key() == "min_time") timing.min_time = value.duration();
    if (value.key() == "max_total") timing.max_total = value.duration();
    if (value.key() == "batch") timing.batch = static_cast<std::size_t>(value.integer(1, largest_batch));
  }
}

void read_plain_keys(const ConfigValue& root, Plan& plan) {
  for (const ConfigValue& value :
       root.entries({"title", "description", "author", "metric", "domain", "seed", "solvers", "options", "instances",
                     "tournament", "limits", "timing", "slurm", "define", "tune", "build"})) {
    if (value.key() == "title") plan.title = value.text();
    if (value.key() == "description") plan.description = trim(value.text());
    if (value.key() == "author") plan.author = value.text();
    if (value.key() == "metric") plan.metric = value.text();
    if (value.key() == "seed") plan.seed = static_cast<std::uint64_t>(value.integer(0));
    if (value.key() == "limits") read_limits(value, plan);
    if (value.key() == "timing") read_timing(value, plan.timing);
  }
}

/// Only a run tells which counters an outside program has.
void check_metric(const ConfigValue& metric, const Plan& plan) {
  const DomainInfo info = plan.domain->info();
  std::vector<std::string> known = info.counters;
  known.insert(known.end(), info.peaks.begin(), info.peaks.end());
  known.insert(known.end(), harness_figures.begin(), harness_figures.end());
  if (std::ranges::none_of(plan.solvers, &PlannedSolver::is_outside))
    metric.parsed([&](const std::string& name) { position_of(name, known, "counter"); });
}

void check_specs(const std::vector<ConfiguredSolver>& solvers, const InstanceSet& set, const Limits& limits) {
  const Setting* checked = nullptr;
  for (const PlannedInstance& planned : set.instances) {
    if (std::exchange(checked, planned.instance.setting.get()) == planned.instance.setting.get()) continue;
    for (const ConfiguredSolver& solver : solvers) check_spec(solver, *checked, limits);
  }
}

}  // namespace

Plan to_plan(ConfigValue root, const std::filesystem::path& config, const Domains& domains,
             const ConfigChanges& changes) {
  for (const std::string& assignment : changes.overrides) root.override_with(assignment);
  Plan plan{.title = valid_utf8(config.stem().string())};
  plan.folder = std::filesystem::canonical(config.parent_path() / ".");
  read_plain_keys(root, plan);
  const ConfigValue& domain = root.at("domain");
  plan.domain = located(domain.place(), [&] { return &find_domain(domains, domain.text()); });
  ConfigOptions options;
  options.add(root.find("options"), names_of(plan.domain->info().options));

  std::vector<ConfiguredSolver> solvers = read_solvers(
      root.at("solvers"), plan.folder, read_definitions(root.find("define"), plan.folder, changes.definitions));
  const ConfigValue* const tune = root.find("tune");
  const ConfigValue* const games = tune != nullptr ? tune : root.find("tournament");
  for (const char* key : {"instances", "timing", "tournament"}) {
    if (games != nullptr && root.find(key) != nullptr && root.find(key) != games)
      root.at(key).fail(tune != nullptr ? "has no place in a tuning" : "has no place in a tournament");
  }
  const auto tables = games != nullptr ? std::span<const ConfigValue>() : root.at("instances").items();
  if (games == nullptr && tables.empty()) root.at("instances").fail("the list is empty");
  std::vector<SetSource> sets = list_sets(tables, plan.domain->info());
  const NameFilter filter(changes.only, names_of(sets), names_of(solvers));
  std::erase_if(sets, [&](const SetSource& set) { return !filter.keeps_set(set.name); });
  plan.lacks_solvers =
      std::erase_if(solvers, [&](const ConfiguredSolver& solver) { return !filter.keeps_solver(solver.name); }) > 0;
  check_programs(solvers);
  plan.solvers.assign(solvers.begin(), solvers.end());
  if (const ConfigValue* const metric = root.find("metric")) check_metric(*metric, plan);
  if (games != nullptr && plan.needs_originals())
    games->fail(R"(its positions come from no file, which input = "original" needs)");
  if (games != nullptr) (tune != nullptr ? load_tuning : load_tournament)(*games, options, plan);
  load_sets(sets, options, config.parent_path(), plan);
  for (const InstanceSet& set : plan.sets) check_specs(solvers, set, plan.limits);
  return plan;
}

}  // namespace searchlab
