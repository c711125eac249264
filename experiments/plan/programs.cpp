#include "experiments/plan/programs.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/plan/definitions.h"
#include "experiments/plan/labels.h"
#include "experiments/plan/patterns.h"
#include "experiments/plan/placeholders.h"
#include "solvers/core/spec.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

void refuse_keys(const ConfigValue& entry, std::string_view keys, std::string_view cause) {
  for (const ConfigValue& value : entry.any_entries()) {
    if (is_among(value.key(), keys)) value.fail(cause);
  }
}

/// It is removed or written over for each sample, so it must be the program's own.
std::string own_file(const ConfigValue& entry, const char* key) {
  const std::string name = entry.text_at(key);
  if (entry.has(key) && (!std::filesystem::path(name).has_filename() || !is_within(name, ".")))
    entry.at(key).fail("expected the name of a file within the program's folder");
  return name;
}

Options read_patterns(const ConfigValue& entry) {
  Options patterns;
  if (!entry.has("parse")) return patterns;
  for (const ConfigValue& value : entry.at("parse").any_entries()) {
    value.parsed([](const std::string& text) { const Pattern checked(text); });
    patterns[value.key()] = value.text();
  }
  return patterns;
}

Program read_program(const ConfigValue& entry, const std::filesystem::path& folder) {
  Program program{.command = read_command(entry.at("command")),
                  .folder = folder,
                  .input_file = own_file(entry, "input_file"),
                  .output_file = own_file(entry, "output"),
                  .patterns = read_patterns(entry),
                  .claims_optimal = entry.flag_at("optimal"),
                  .bound = read_bound(entry),
                  .reading = lowercase(entry.text_at("answer")),
                  .lists_files = entry.has("files")};
  program.protocol = static_cast<Protocol>(entry.choice_at("protocol", protocol_names()));
  if (const ConfigValue* const options = entry.find("options")) {
    if (program.protocol != Protocol::ugi) options->fail(R"(goes only with protocol = "ugi")");
    for (const ConfigValue& option : options->any_entries())
      program.engine_options[option.spelling()] = option.as_flag();
  }
  program.input = static_cast<Input>(entry.choice_at("input", input_names()));
  if (entry.has("separator")) program.separator = entry.at("separator").text();
  if (entry.has("stdin")) program.dialog = entry.at("stdin").text();
  if (entry.has("prepare")) program.prepare = read_command(entry.at("prepare"));
  if (const ConfigValue* const codes = entry.find("exit_codes")) {
    if (codes->items().empty()) codes->fail("the list is empty");
    program.exit_codes.clear();
    for (const ConfigValue& code : codes->items()) program.exit_codes.push_back(static_cast<int>(code.integer(0, 255)));
  }
  if (program.input == Input::original) refuse_keys(entry, "separator", "would change the original");
  if (program.protocol != Protocol::one_shot)
    refuse_keys(entry, "input stdin input_file separator output parse prepare exit_codes", "is for a one-shot program");
  if (program.protocol != Protocol::worker) refuse_keys(entry, "spec", "goes with a command only if that is a worker");
  return program;
}

/// What all of a class have in common.
PlannedSolver read_assignment(const ConfigValue& entry, const std::filesystem::path& folder, const Confinement& terms) {
  refuse_keys(entry, "name", "has no place beside 'each', which names each solver for its folder");
  refuse_keys(entry, "parameters", "has no place beside 'each'");
  refuse_keys(entry, "files", "has no place beside 'each', since a submission is its folder and what 'share' lists");
  PlannedSolver model{.spec = entry.text_at("spec")};
  std::string shared;
  for (const std::filesystem::path& path : terms.shared) shared += checksum_of_files(path);
  if (!entry.has("python")) {
    model.program = read_program(entry, folder);
    model.program->checksum = shared;
    return model;
  }
  refuse_keys(entry, "command spec protocol input stdin input_file separator output parse prepare exit_codes options",
              "has no place beside 'python'");
  DefinitionSource& function = model.definitions.emplace_back(entry.at("python").parsed(submitted_function));
  function.is_optimal = entry.flag_at("optimal");
  function.bound = read_bound(entry);
  function.reading = lowercase(entry.text_at("answer"));
  function.checksum = shared;
  model.spec = function.name;
  return model;
}

/// A file that the command names outside of a submission, such as the teacher's driver, would be missing in each.
void check_is_shared(const ConfigValue& entry, const PlannedSolver& solver, const Confinement& terms) {
  const Command command = solver.program ? solver.own_command() : solver.definitions.front().own_words();
  const Sandbox sandbox(command, terms.shared, {});
  for (const std::string& word : command.arguments) {
    const std::filesystem::path path = (std::filesystem::path(command.folder) / word).lexically_normal();
    const bool is_reached =
        sandbox.shows(path) || is_within(path, command.folder) || (!terms.is_isolated && word.starts_with('/'));
    if (std::error_code missing; !is_reached && std::filesystem::is_regular_file(path, missing))
      entry.fail(fmt::format("a submission can't see {}, unless share = [...] lists it", in_quotes(word)));
  }
}

/// One solver for each folder that the pattern matches, named for it and run in a copy of it.
std::vector<ConfiguredSolver> read_class(const ConfigValue& entry, const std::filesystem::path& base) {
  const Confinement terms{entry.choice_at("isolate", {"true", "false"}) == 0, listed_paths(entry, "share", base)};
  const PlannedSolver model = read_assignment(entry, base, terms);
  std::vector<ConfiguredSolver> solvers;
  bool any_can_start = false;
  for (const std::filesystem::path& own : listed_paths(entry, "each", base)) {
    if (!std::filesystem::is_directory(own)) continue;
    ConfiguredSolver& solver = solvers.emplace_back(ConfiguredSolver{model, entry.place()});
    solver.name = valid_utf8(own.filename().string());
    (solver.program ? solver.program->folder : solver.definitions.front().folder) = own;
    solver.confinement = {terms.is_isolated, terms.shared, checksum_of_files(own)};
    any_can_start = any_can_start || can_start(solver.own_command());
    if (is_within(base, own)) entry.at("each").fail(fmt::format("matches {}, which holds the config", own.string()));
    if (std::ranges::any_of(terms.shared, [&](const auto& shared) { return is_within(own, shared); }))
      entry.at("share").fail("holds a submission, which the others could then read");
  }
  if (solvers.empty()) entry.at("each").fail("matches no folder");
  for (ConfiguredSolver& solver : solvers) solver.may_be_missing = any_can_start;
  check_is_shared(entry, solvers.front(), terms);
  return solvers;
}

/// Each choice of a value for each of the `parameters`.
std::vector<Options> choices_of(const ConfigValue& entry, const Program& program) {
  std::vector<Options> choices(1);
  if (!entry.has("parameters")) return choices;
  std::vector<std::string> words = program.words();
  words.push_back(entry.text_at("spec"));
  for (const auto& [name, value] : program.engine_options) words.push_back(value);
  for (const ConfigValue& list : entry.at("parameters").any_entries()) {
    if (is_among(list.key(), "file instance output seed time"))
      list.fail("is the name of a placeholder of searchlab's");
    if (!has_placeholder(words, list.spelling())) list.fail(fmt::format("the command has no {{{}}}", list.spelling()));
    if (list.items().empty()) list.fail("the list is empty");
    if (choices.size() * list.items().size() > largest_sweep)
      list.fail("makes more than " + count_of(largest_sweep, "solver"));
    for (const Options& choice : std::exchange(choices, {})) {
      for (const ConfigValue& value : list.items()) choices.emplace_back(choice)[list.spelling()] = value.as_flag();
    }
  }
  return choices;
}

/// A value that its name has no place for stands after that.
void fill_in(const Options& choice, PlannedSolver& solver, Program& program) {
  add_labels(solver, choice);
  if (!choice.empty()) {
    const std::string family = without_placeholders(solver.name, choice);
    solver.labels[algorithm_label] = family.empty() ? program.command.front() : family;
  }
  for (const auto& [key, value] : choice) {
    if (!has_placeholder({&solver.name, 1}, key)) solver.name += fmt::format(" {0}={{{0}}}", key);
  }
  const auto fill = [&](std::string& word) { word = filled_in(word, choice); };
  for (std::string* word : {&solver.name, &solver.spec, &program.output_file}) fill(*word);
  std::ranges::for_each(program.command, fill);
  std::ranges::for_each(program.prepare, fill);
  for (auto& [name, value] : program.engine_options) fill(value);
  if (program.dialog) fill(*program.dialog);
}

}  // namespace

std::vector<ConfiguredSolver> read_outside_entry(const ConfigValue& entry, const std::filesystem::path& folder) {
  if (entry.has("each")) return read_class(entry, folder);
  refuse_keys(entry, "python share isolate input_file", "goes only with 'each'");
  const ConfigValue* const name = entry.find("name");
  const Program program = read_program(entry, folder);
  const ConfiguredSolver model{
      {(name != nullptr ? *name : entry.at("command")).as_flag(), entry.text_at("spec"), program}, entry.place()};
  std::vector<ConfiguredSolver> solvers;
  for (const Options& choice : choices_of(entry, program)) {
    ConfiguredSolver& solver = solvers.emplace_back(model);
    Program& own = solver.program.emplace(program);
    fill_in(choice, solver, own);
    own.checksum = scripts_checksum(solver.own_words(), listed_paths(entry, "files", folder));
  }
  return solvers;
}

}  // namespace searchlab
