#include "experiments/plan/config.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "experiments/define/command_domain.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/definitions.h"
#include "experiments/plan/design.h"
#include "experiments/plan/fields.h"
#include "experiments/plan/placeholders.h"
#include "experiments/plan/sets.h"
#include "experiments/plan/solvers.h"
#include "solvers/kits/parts.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

const KindKeys& kind_in(const ConfigValue& root) {
  const KindKeys* chosen = &all_kinds().front();
  for (const KindKeys& kind : all_kinds()) chosen = root.has(kind.keys.front()) ? &kind : chosen;
  for (const KindKeys& other : all_kinds()) {
    for (const std::string& key : other.keys) {
      if (&other != chosen && root.has(key)) root.at(key).fail("has no place in a " + chosen->noun);
    }
  }
  return *chosen;
}

void check_metric(const ConfigValue& metric, const Plan& plan) {
  if (std::ranges::none_of(plan.solvers, &PlannedSolver::is_outside))
    metric.parsed([&](const std::string& name) { position_of(name, plan.known_figures(), "counter"); });
}

void check_specs(const std::vector<ConfiguredSolver>& solvers, const InstanceSet& set, const Limits& limits) {
  const Setting* checked = nullptr;
  for (const PlannedInstance& planned : set.instances) {
    if (std::exchange(checked, planned.instance.setting.get()) == planned.instance.setting.get()) continue;
    for (const ConfiguredSolver& solver : solvers) check_spec(solver, *checked, limits);
  }
}

/// `first` stands for its set.
void check_command(const ConfiguredSolver& solver, const Instance& first) {
  const auto fail = [&](std::string_view cause) { throw InputError(solver.place, cause); };
  if (!solver.program) return;  // which its setting refuses
  const Program& program = *solver.program;
  if (program.protocol != Protocol::one_shot || program.input != Input::line || program.separator)
    fail("in this domain an instance is handed on as it is, so 'protocol', 'input' and 'separator' have no place");
  if (is_file(first) && has_placeholder(program.command, "instance"))
    fail("names {instance}, which is an inline text; the path of a file is {file}");
  if (first.text.empty() && (has_placeholder(program.words(), "file") || has_placeholder(program.words(), "instance")))
    fail("names an instance, and there is none; add instances = [{ file = ... }]");
}

}  // namespace

void refuse_unknown_keys(const ConfigValue& root) {
  std::vector<std::string> known = field_keys("");
  known.insert(known.end(), {"domain", "solvers", "options", "slurm", "define", "build", "table", "plot"});
  for (const KindKeys& kind : all_kinds()) known.push_back(kind.keys.front());
  root.entries(known);
}

Plan to_plan(ConfigValue root, const std::filesystem::path& config, const KnownDomains& domains,
             const ConfigChanges& changes) {
  for (const std::string& assignment : changes.overrides) root.override_with(assignment);
  Plan plan{.title = valid_utf8(config.stem().string())};
  plan.folder = std::filesystem::canonical(config.parent_path() / ".");
  refuse_unknown_keys(root);
  read_fields(root, plan);
  const ConfigValue& domain = root.at("domain");
  plan.domain = lowercase(domain.text()) == command_domain().info().name
                    ? &command_domain()
                    : located(domain.place(), [&] { return &domains.find(domain.text(), plan.limits, plan.folder); });
  ConfigOptions options;
  options.add(root.find("options"), names_of(plan.domain->info().options));

  std::vector<ConfiguredSolver> solvers =
      read_solvers(root.at("solvers"), plan.folder,
                   read_definitions(root.find("define"), plan.folder, changes.definitions), *plan.domain);
  for (ConfiguredSolver& solver : solvers) solver.add_rules_of(*plan.domain);
  const KindKeys& kind = kind_in(root);
  if (!parts_of(*plan.domain).origin.needs_file && !root.has(kind.keys.front()))
    root.override_with(fmt::format("instances=[{{name='{}', inline=['']}}]", plan.domain->info().summary));
  const ConfigValue& own_table = root.at(kind.keys.front());
  const auto tables = root.has("instances") ? root.at("instances").items() : std::span<const ConfigValue>();
  std::vector<SetSource> sets = list_sets(tables, plan.domain->info());
  const NameFilter filter(changes.only, names_of(sets), names_of(solvers));
  std::erase_if(sets, [&](const SetSource& set) { return !filter.keeps_set(set.name); });
  plan.lacks_solvers =
      std::erase_if(solvers, [&](const ConfiguredSolver& solver) { return !filter.keeps_solver(solver.name); }) > 0;
  check_programs(solvers);
  plan.solvers.assign(solvers.begin(), solvers.end());
  if (const ConfigValue* const metric = root.find("metric")) check_metric(*metric, plan);
  if (plan.seeds > 1 && !root.has("instances")) root.at("seeds").fail("is for a table; a tournament has rounds");
  kind.load(own_table, options, plan);
  load_sets(sets, options, config.parent_path(), plan);
  for (const ConfiguredSolver& solver : solvers) {
    if (solver.program && solver.program->protocol == Protocol::ugi && plan.limits.allowance == Allowance())
      throw InputError(
          solver.place,
          "an engine has to be told how long to think: it plays in a [tournament] with clock, move_time or move_nodes");
  }
  for (const InstanceSet& set : plan.sets) {
    if (is_command(*plan.domain)) {
      for (const ConfiguredSolver& solver : solvers) check_command(solver, set.instances.front().instance);
    }
    check_specs(solvers, set, plan.limits);
  }
  plan.views = read_views(root, plan);
  return plan;
}

}  // namespace searchlab
