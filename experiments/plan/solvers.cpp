#include "experiments/plan/solvers.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/plan/labels.h"
#include "experiments/plan/placeholders.h"
#include "experiments/plan/programs.h"
#include "solvers/kits/parts.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

using Solvers = std::vector<ConfiguredSolver>;

/// Those of a sweep that has a name, such as "WA* {weight}". Throws InputError.
void fill_in_name(PlannedSolver& solver, Options parameters) {
  parameters.emplace(algorithm_label, parse_spec(solver.spec).name);
  const std::string pattern = std::exchange(solver.name, filled_in(solver.name, parameters));
  if (const std::string family = without_placeholders(pattern, parameters);
      solver.name != pattern && !family.empty() && !has_placeholder({&pattern, 1}, algorithm_label))
    solver.labels[algorithm_label] = family;
}

/// A worker's spec may be any text. If it is a sweep, each solver has its own after its name, or its values within it.
Solvers with_specs_swept(const Solvers& solvers) {
  Solvers swept;
  for (const ConfiguredSolver& solver : solvers) {
    std::vector<Spec> specs;
    try {
      specs = parse_sweep(solver.spec);
    } catch (const InputError&) {
      swept.push_back(solver);
    }
    for (const Spec& spec : specs) {
      ConfiguredSolver& one = swept.emplace_back(solver);
      const Options parameters = parameters_in(spec, {});
      add_labels(one, parameters);
      if (specs.size() == 1) break;
      one.spec = to_string(spec);
      one.labels.emplace(algorithm_label, solver.name);
      fill_in_name(one, parameters);
      if (one.name == solver.name) one.name += ' ' + one.spec;
    }
  }
  return swept;
}

bool is_outside_entry(const ConfigValue& entry) {
  if (entry.kind() != ConfigValue::Kind::table) return false;
  for (const ConfigValue& value :
       entry.entries({"name",      "spec",    "command",    "python",  "protocol",   "input",  "stdin", "input_file",
                      "separator", "output",  "parse",      "optimal", "bound",      "answer", "files", "each",
                      "share",     "isolate", "exit_codes", "prepare", "parameters", "options"})) {
    if (entry.has("command") || entry.has("each")) return true;
    if (value.key() == "python") value.fail("goes only with 'each'; one function is named in [define]");
    if (value.key() != "name" && value.key() != "spec") value.fail("goes only with a 'command'");
  }
  return false;
}

Solvers read_specs(const ConfigValue& entry, const DefinitionSources& definitions, const Descriptions& descriptions) {
  const ConfigValue* const name = entry.find("name");
  const std::string& text = (entry.kind() == ConfigValue::Kind::table ? entry.at("spec") : entry).text();
  Solvers solvers;
  for (const Spec& spec : located(entry.place(), [&] { return parse_sweep(text); })) {
    const std::string spelled = to_string(bound(spec, definitions));
    ConfiguredSolver& solver = solvers.emplace_back(ConfiguredSolver{
        {name != nullptr ? name->text() : spelled, spelled, std::nullopt, used_by(spec, definitions)}, entry.place()});
    add_labels(solver, descriptions);
    if (name == nullptr) continue;
    const Options parameters = parameters_in(parse_spec(spelled), descriptions);
    fill_in_name(solver, parameters);
    if (solvers.size() == 1 || solver.name != solvers.front().name) continue;
    std::vector<std::string> choices{fmt::format("{{{}}}", algorithm_label)};
    for (const auto& [parameter, value] : parameters) choices.push_back(fmt::format("{{{}}}", parameter));
    name->fail("a sweep is several solvers, so its name has to tell them apart, by " + in_words(choices, "or"));
  }
  return solvers;
}

void check_reading(const std::string& reading, const Setting& setting) {
  const std::vector<std::string> known = names_of(parts_of(setting).readings);
  if (reading.empty()) return;
  if (known.empty())
    throw InputError("this domain has no choice of 'answer'; a pattern goes in parse = { answer = '...' }");
  position_of(reading, known, "value of 'answer'");
}

}  // namespace

std::vector<ConfiguredSolver> read_solvers(const ConfigValue& list, const std::filesystem::path& folder,
                                           const DefinitionSources& definitions, const Domain& domain) {
  const Descriptions descriptions =
      with_definitions(located(list.place(), [&] { return descriptions_in(domain); }), definitions);
  Solvers solvers;
  std::set<std::string> names;
  for (const ConfigValue& entry : list.items()) {
    for (ConfiguredSolver& solver : is_outside_entry(entry) ? with_specs_swept(read_outside_entry(entry, folder))
                                                            : read_specs(entry, definitions, descriptions)) {
      claim_name(names, solver.name, entry);
      solvers.push_back(std::move(solver));
    }
    if (solvers.size() > largest_sweep) list.fail("there are more than " + count_of(largest_sweep, "solver"));
  }
  if (solvers.empty()) list.fail("the list is empty");
  return solvers;
}

void check_programs(const std::vector<ConfiguredSolver>& solvers) {
  for (const ConfiguredSolver& solver : solvers) {
    if (!solver.program || solver.may_be_missing) continue;
    const std::vector<std::string>& first =
        solver.program->prepare.empty() ? solver.program->command : solver.program->prepare;
    located(solver.place,
            [&] { check_can_start({first, solver.own_command().folder}); });  // `prepare` may make the other
  }
  const auto isolated = std::ranges::find_if(
      solvers, [](const PlannedSolver& solver) { return solver.confinement && solver.confinement->is_isolated; });
  if (isolated != solvers.end()) located(isolated->place, check_can_isolate);
}

void check_spec(const ConfiguredSolver& solver, const Setting& setting, const Limits& limits) {
  located(solver.place, [&] {
    for (const DefinitionSource& definition : solver.definitions) check_reading(definition.reading, setting);
    if (solver.program) check_reading(solver.program->reading, setting);
    if (!solver.program) check_tables_fit(recipe_of(setting, solver.parsed_spec()).tables, limits);
  });
}

void claim_name(std::set<std::string>& taken, const std::string& name, const ConfigValue& where) {
  if (trim(name).empty()) where.fail("a name can't be empty");
  if (!taken.insert(name).second) where.fail(fmt::format("two are named {}", in_quotes(name)));
}

}  // namespace searchlab
