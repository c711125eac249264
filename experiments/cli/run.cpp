// `searchlab run`
#include <cerrno>
#include <ctime>

#include <fmt/chrono.h>

#include "experiments/cli/command.h"
#include "experiments/cli/interrupts.h"
#include "experiments/cli/progress_display.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"
#include "experiments/plan/suite.h"
#include "experiments/process/process.h"
#include "experiments/report/wording.h"
#include "experiments/run/runner.h"
#include "experiments/store/folder.h"
#include "experiments/tournament/referee.h"
#include "solvers/core/text.h"

namespace searchlab::cli {
namespace {

namespace fs = std::filesystem;

Document describe_plan(const Plan& plan) {
  Document document;
  add_front_matter(document, plan);
  Table solvers{.columns = {{"Solver", Align::left}, {"Is", Align::left}}};
  for (const PlannedSolver& solver : plan.solvers) solvers.rows.push_back({solver.name, solver.describe()});
  Table sets{.columns = {{"Set", Align::left}, {"Instances"}, {"From", Align::left}}};
  for (const InstanceSet& set : plan.sets)
    sets.rows.push_back({set.name, with_commas(set.instances.size()), set.source});
  List notes{{plan.tournament
                  ? fmt::format("Up to {}.", count_of(plan.tournament->game_count(plan.solvers.size()), "game"))
                  : fmt::format("{}, and up to {}.", count_of(plan.run_count(), "run"),
                                count_of(plan.run_count() * plan.timing.repetitions, "sample"))}};
  add_conditions(notes, plan, {});
  document.insert(document.end(), {solvers, sets, notes});
  return document;
}

/// Makes results/runs/NAME-TIMESTAMP, with a number after it if another run began in the same second.
fs::path make_new_folder(const fs::path& config) {
  const fs::path parent = "results/runs";
  fs::create_directories(parent);
  const std::string name =
      fmt::format("{}-{:%Y%m%d-%H%M%S}", config.stem().string(), fmt::localtime(std::time(nullptr)));
  fs::path folder = parent / name;
  for (int number = 2; !fs::create_directory(folder); ++number) folder = parent / fmt::format("{}-{}", name, number);
  return folder;
}

IfUsed if_used(const CommandLine& line) {
  if (line.has("resume") && line.has("force")) throw InputError("--resume and --force exclude each other");
  if (line.has("resume") && !line.has("out"))
    throw InputError({"--resume"}, "needs the folder to go on in, as --out DIR");
  return line.has("resume") ? IfUsed::resume : line.has("force") ? IfUsed::replace : IfUsed::refuse;
}

std::string how_to_resume(const CommandLine& line, const fs::path& folder) {
  std::string command = shell_word(program_invocation_name) + " run";
  for (const std::string& argument : line.arguments()) {
    if (argument != "--force" && argument != "--resume") command += ' ' + shell_word(argument);
  }
  if (!line.has("out")) command += " --out " + shell_word(folder.string());
  return fmt::format("What was measured is kept. To go on:\n  {} --resume", command);
}

void measure(const Plan& plan, Journal& journal, std::size_t jobs) {
  const StopOnInterrupt interrupt;
  ProgressDisplay display(plan.tournament ? "game" : "sample");
  (plan.tournament ? run_tournament : run_plan)(
      plan, journal, {jobs, interrupt.token(), [&](Progress progress) { display.show(progress); }});
}

Exit run(const CommandLine& line, const Domains& domains) {
  const IfUsed policy = if_used(line);
  const std::size_t jobs = line.jobs();
  const fs::path config = find_config(line.operands().front());
  const Suite suite = load_suite(config, domains, {line.values("set"), line.values("only")});
  if (line.has("dry-run")) {
    for (const Part& part : suite.parts) print(to_plain_text(describe_plan(part.plan)));
    return Exit::done;
  }

  const fs::path folder = line.has("out") ? fs::path(line.values("out").front()) : make_new_folder(config);
  const Provenance provenance = current_provenance(jobs);
  std::vector<Journal> journals;
  journals.reserve(suite.parts.size());
  for (const Part& part : suite.parts)
    journals.push_back(prepare_folder(part.folder_in(folder), part.plan, provenance, policy));
  try {
    for (std::size_t i = 0; i < journals.size(); ++i) measure(suite.parts[i].plan, journals[i], jobs);
    const Exit exit = print_report(write_report(folder, domains));
    note(fmt::format("\nThe results are in {}", folder.string()));
    return exit;
  } catch (const Interrupted&) {
    note("Interrupted. " + how_to_resume(line, folder));
    return Exit::interrupted;
  } catch (const EnvironmentError& error) {
    throw EnvironmentError(fmt::format("{}\n{}", error.what(), how_to_resume(line, folder)));
  }
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .operands = "CONFIG",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "Runs a config file, or a shipped config by its name, and prints its tables.",
          .example = "searchlab run 8-puzzle --only blank-last --set 'author=My Name' --out my-results",
          .flags = {{"out", "DIR", "the result folder (default: results/runs/NAME-TIMESTAMP)"},
                    {"jobs", "N", "solves at a time (default 1, which times best)"},
                    set_flag(),
                    only_flag(),
                    {"resume", "", "go on with the run in the result folder"},
                    {"force", "", "replace searchlab's own files in the result folder"},
                    {"dry-run", "", "check the config and print the plan"}},
          .action = run};
}

}  // namespace searchlab::cli
