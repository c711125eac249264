#include "experiments/plan/solvers.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/plan/definitions.h"
#include "experiments/plan/paths.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

using Solvers = std::vector<ConfiguredSolver>;

Command command_of(const Program& program) { return {program.command, program.folder.string()}; }

Program read_program(const ConfigValue& entry, const std::filesystem::path& folder) {
  Program program{.folder = std::filesystem::canonical(folder / "."),
                  .is_worker = is_second_choice(entry, "protocol", {"one-shot", "worker"}),
                  .wants_grid = is_second_choice(entry, "input", {"line", "grid"}),
                  .claims_optimal = is_second_choice(entry, "optimal", {"false", "true"}),
                  .answers_with_tiles = is_second_choice(entry, "answer", {"blank", "tiles"})};
  program.command = read_command(entry);
  program.checksum = scripts_checksum(program.command, program.folder);
  if (!program.is_worker && entry.find("spec") != nullptr)
    entry.at("spec").fail("goes with a command only if that is a worker");
  if (program.is_worker && entry.find("input") != nullptr) entry.at("input").fail("is for a one-shot program");
  return program;
}

/// One solver for each folder that the pattern matches, named for it and run in it.
Solvers for_each_folder(const ConfigValue& each, const ConfiguredSolver& model, const Program& program) {
  Solvers solvers;
  bool any_can_start = false;
  for (const auto& path :
       each.parsed([&](const std::string& pattern) { return expand_path(pattern, program.folder); })) {
    if (!std::filesystem::is_directory(path)) continue;
    Program own = program;
    own.folder = path.has_filename() ? path : path.parent_path();
    own.checksum = scripts_checksum(own.command, own.folder, /*is_own_folder=*/true);
    any_can_start = any_can_start || can_start(command_of(own));
    solvers.push_back({{valid_utf8(own.folder.filename().string()), model.spec, own}, model.place});
  }
  if (solvers.empty()) each.fail("matches no folder");
  for (ConfiguredSolver& solver : solvers) solver.may_be_missing = any_can_start;
  return solvers;
}

Solvers read_outside_entry(const ConfigValue& entry, const std::filesystem::path& folder) {
  const Program program = read_program(entry, folder);
  const ConfigValue* const name = entry.find("name");
  const ConfigValue* const spec = entry.find("spec");
  const ConfiguredSolver solver{
      {(name != nullptr ? *name : entry.at("command")).as_flag(), spec != nullptr ? spec->text() : "", program},
      entry.place()};
  const ConfigValue* const each = entry.find("each");
  if (each == nullptr) return {solver};
  if (name != nullptr) name->fail("has no place beside 'each', which names each solver for its folder");
  return for_each_folder(*each, solver, program);
}

/// A worker's spec may be any text. If it is a sweep, each solver has its own after its name.
Solvers with_specs_swept(const Solvers& solvers) {
  std::vector<Spec> specs;
  try {
    specs = parse_sweep(solvers.front().spec);
  } catch (const InputError&) {
    return solvers;
  }
  if (specs.size() == 1) return solvers;
  Solvers swept;
  for (const ConfiguredSolver& solver : solvers) {
    for (const Spec& spec : specs) {
      ConfiguredSolver& one = swept.emplace_back(solver);
      one.spec = to_string(spec);
      one.name += ' ' + one.spec;
    }
  }
  return swept;
}

Solvers read_entry(const ConfigValue& entry, const std::filesystem::path& folder,
                   const DefinitionSources& definitions) {
  const bool is_table = entry.kind() == ConfigValue::Kind::table;
  if (is_table) {
    for (const ConfigValue& value :
         entry.entries({"name", "spec", "command", "protocol", "input", "optimal", "answer", "each"})) {
      if (entry.find("command") != nullptr) return with_specs_swept(read_outside_entry(entry, folder));
      if (value.key() != "name" && value.key() != "spec") value.fail("goes only with a 'command'");
    }
  }
  const ConfigValue* const name = entry.find("name");
  const std::string& text = (is_table ? entry.at("spec") : entry).text();
  Solvers solvers;
  for (const Spec& spec : located(entry.place(), [&] { return parse_sweep(text); })) {
    if (name != nullptr && !solvers.empty()) name->fail("a sweep is several solvers, so leave it unnamed");
    const std::string spelled = to_string(bound(spec, definitions));
    solvers.push_back(
        {{name != nullptr ? name->text() : spelled, spelled, std::nullopt, used_by(spec, definitions)}, entry.place()});
  }
  return solvers;
}

}  // namespace

std::vector<ConfiguredSolver> read_solvers(const ConfigValue& list, const std::filesystem::path& folder,
                                           const DefinitionSources& definitions) {
  Solvers solvers;
  std::set<std::string> names;
  for (const ConfigValue& entry : list.items()) {
    for (ConfiguredSolver& solver : read_entry(entry, folder, definitions)) {
      claim_name(names, solver.name, entry);
      solvers.push_back(std::move(solver));
    }
    if (solvers.size() > largest_sweep) list.fail("there are more than " + count_of(largest_sweep, "solver"));
  }
  if (solvers.empty()) list.fail("the list is empty");
  return solvers;
}

void check_program(const ConfiguredSolver& solver) {
  if (solver.program && !solver.may_be_missing)
    located(solver.place, [&] { check_can_start(command_of(*solver.program)); });
}

void check_spec(const ConfiguredSolver& solver, const Setting& setting, const Limits& limits) {
  if (!solver.program)
    located(solver.place, [&] { check_tables_fit(recipe_of(setting, solver.parsed_spec()).tables, limits); });
}

void claim_name(std::set<std::string>& taken, const std::string& name, const ConfigValue& where) {
  if (trim(name).empty()) where.fail("a name can't be empty");
  if (!taken.insert(name).second) where.fail(fmt::format("two are named {}", in_quotes(name)));
}

}  // namespace searchlab
