#include "experiments/plan/plan.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "experiments/define/command_domain.h"
#include "solvers/kits/parts.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

std::string without_spaces_or_case(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase_if(plain, is_space);
  return plain;
}

bool keeps(const std::vector<std::string>& kept, std::string_view name) {
  return kept.empty() || std::ranges::find(kept, name) != kept.end();
}

}  // namespace

std::optional<std::string> name_meant(const std::string& typed, const std::vector<std::string>& names) {
  auto found = std::ranges::find(names, typed);
  if (found == names.end()) found = std::ranges::find(names, without_spaces_or_case(typed), without_spaces_or_case);
  return found != names.end() ? std::optional(*found) : std::nullopt;
}

std::vector<std::string> Program::words() const {
  std::vector<std::string> all = command;
  all.insert(all.end(), prepare.begin(), prepare.end());
  if (dialog) all.push_back(*dialog);
  return all;
}

Claims PlannedSolver::claims(const Setting& setting) const {
  if (!program || program->is_searchlab) return recipe_of(setting, parsed_spec()).claims;
  return {.optimal = program->claims_optimal,
          .follows_clock = without_spaces_or_case(spec).find("time=") != std::string::npos,
          .bound = program->bound};
}

void PlannedSolver::for_each_path(const std::function<void(std::filesystem::path&)>& use) {
  if (program) use(program->folder);
  for (DefinitionSource& definition : definitions) use(definition.folder);
  if (confinement) std::ranges::for_each(confinement->shared, use);
}

void PlannedSolver::add_rules_of(const Domain& domain) {
  const ClassOrigin& origin = parts_of(domain).origin;
  if (!program && !origin.description.empty() && std::ranges::none_of(definitions, &DefinitionSource::is_rules))
    definitions.push_back({.python = domain.info().name, .folder = origin.folder});
}

std::string PlannedSolver::describe() const {
  if (!program) {
    std::string text = spec;
    for (const DefinitionSource& definition : definitions) {
      if (!definition.is_rules()) text += ", where " + definition.name + " is " + definition.describe();
    }
    return text;
  }
  std::string text =
      std::array{"the program", "the worker", "the engine"}.at(static_cast<std::size_t>(program->protocol));
  for (const std::string& word : program->command) text += ' ' + word;
  for (const auto& [key, value] : program->engine_options) text += fmt::format(", {} {}", key, value);
  if (!program->prepare.empty()) text += fmt::format(", after {}", fmt::join(program->prepare, " "));
  return spec.empty() ? text : text + ", with " + spec;
}

std::optional<std::size_t> InstanceSet::find(std::uint64_t number) const {
  const auto found = std::ranges::lower_bound(instances, number, {}, &PlannedInstance::number);
  if (found == instances.end() || found->number != number) return std::nullopt;
  return static_cast<std::size_t>(found - instances.begin());
}

SolverRecipe Plan::known_recipe(const PlannedSolver& solver) const {
  if (solver.is_outside() || sets.empty() || sets.front().instances.empty()) return {};
  try {
    return recipe_of(*sets.front().instances.front().instance.setting, solver.parsed_spec());
  } catch (const InputError&) {
    return {};
  }
}

std::string Plan::label_of(const PlannedInstance& planned) const {
  return seeds == 1 ? std::to_string(planned.number)
                    : fmt::format("{} (seed {})", number_of(planned), seed_of(planned));
}

bool Plan::needs_originals() const {
  return std::ranges::any_of(
      solvers, [](const PlannedSolver& solver) { return solver.program && solver.program->input == Input::original; });
}

bool Plan::cost_is_depth() const {
  const auto weighs_moves = [](const InstanceSet& set) {
    return !set.instances.empty() && parts_of(*set.instances.front().instance.setting).weighs_moves;
  };
  return domain->info().cost_is_depth && std::ranges::none_of(sets, weighs_moves);
}

std::string Plan::cost_heading() const {
  return domain->info().cost_is_depth && !cost_is_depth() ? DomainInfo().cost_heading : domain->info().cost_heading;
}

std::vector<std::string> Plan::known_figures() const {
  const DomainInfo info = domain->info();
  std::vector<std::string> known = info.counters;
  known.insert(known.end(), info.peaks.begin(), info.peaks.end());
  known.insert(known.end(), harness_figures.begin(), harness_figures.end());
  return known;
}

std::vector<Command> Plan::checkers() const {
  std::vector<Command> commands;
  for (const InstanceSet& set : sets) {
    if (!is_command(*domain) || set.instances.empty()) continue;
    if (auto words = checker_of(*set.instances.front().instance.setting); !words.empty())
      commands.push_back({std::move(words), folder.string()});
  }
  return commands;
}

std::uint64_t Plan::run_count() const {
  std::uint64_t count = 0;
  for (const InstanceSet& set : sets) count += set.instances.size() * solvers.size();
  return count;
}

void check_sample_count(const Plan& plan, std::uint64_t more_instances) {
  const Uint128 runs = plan.run_count() + (Uint128{more_instances} * plan.solvers.size());
  if (runs * plan.timing.repetitions <= most_samples) return;
  throw InputError("the plan has more than the limit of " + count_of(most_samples, "sample"));
}

NameFilter::NameFilter(std::span<const std::string> only, const std::vector<std::string>& sets,
                       const std::vector<std::string>& solvers) {
  for (const std::string& name : only) {
    const std::optional<std::string> set = name_meant(name, sets);
    const std::optional<std::string> solver = name_meant(name, solvers);
    if (set) sets_.push_back(*set);
    if (solver) solvers_.push_back(*solver);
    if (set || solver) continue;
    std::vector<std::string> known = sets;
    known.insert(known.end(), solvers.begin(), solvers.end());
    throw InputError({"--only"}, unknown_name("set or solver", name, known));
  }
}

bool NameFilter::keeps_set(std::string_view name) const { return keeps(sets_, name); }
bool NameFilter::keeps_solver(std::string_view name) const { return keeps(solvers_, name); }

}  // namespace searchlab
