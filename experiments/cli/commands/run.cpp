// `searchlab run` and `searchlab tune`
#include <cerrno>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "experiments/cli/command.h"
#include "experiments/cli/interrupts.h"
#include "experiments/cli/measuring.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"
#include "experiments/cluster/submission.h"
#include "experiments/kinds/kind.h"
#include "experiments/kinds/tuning/kind.h"
#include "experiments/plan/shards.h"
#include "experiments/plan/suite.h"
#include "experiments/process/process.h"
#include "experiments/results/wording.h"
#include "experiments/store/folder.h"
#include "experiments/store/shard_folders.h"
#include "solvers/text/text.h"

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
  const Workload workload = workload_of(plan);
  List notes{{workload.in_words}};
  add_conditions(notes, plan, workload.question_noun, {});
  document.insert(document.end(), {solvers, sets, notes});
  return document;
}

/// results/runs/NAME-TIMESTAMP, with a number after it if another run began in the same second.
fs::path new_folder(const fs::path& config, bool is_dry_run) {
  const fs::path parent = "results/runs";
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  const std::string name = fmt::format("{}-{:%Y%m%d-%H%M%S}", config.stem().string(), *::localtime_r(&now, &local));
  fs::path folder = parent / name;
  if (is_dry_run) return folder;
  make_folder(parent);
  for (int number = 2; !fs::create_directory(folder); ++number) folder = parent / fmt::format("{}-{}", name, number);
  return folder;
}

void check_flags(const CommandLine& line) {
  for (const auto& [one, other] :
       {std::pair("resume", "force"), {"shard", "slurm"}, {"reuse", "shard"}, {"reuse", "slurm"}}) {
    if (line.has(one) && line.has(other)) throw InputError(fmt::format("--{} and --{} exclude each other", one, other));
  }
  if (line.has("resume") && !line.has("out"))
    throw InputError({"--resume"}, "needs the folder to go on in, as --out DIR");
  if (line.has("shard") && !line.has("out"))
    throw InputError({"--shard"}, "needs the folder of all the shards, as --out DIR");
  if (line.has("wait") && !line.has("slurm")) throw InputError({"--wait"}, "goes only with --slurm");
}

IfUsed if_used(const CommandLine& line) {
  return line.has("resume") ? IfUsed::resume : line.has("force") ? IfUsed::replace : IfUsed::refuse;
}

std::string resume_command(const std::string& name, const CommandLine& line, const fs::path& folder) {
  std::string command = shell_word(program_invocation_name) + ' ' + name;
  for (const std::string& argument : line.arguments()) {
    if (argument != "--force" && argument != "--resume") command += ' ' + shell_word(argument);
  }
  if (!line.has("out")) command += " --out " + shell_word(folder.string());
  return command + " --resume";
}

void refuse_if_queued(const fs::path& folder) {
  const SlurmJobs tasks = live_tasks(folder);
  if (tasks.ids.empty()) return;
  throw InputError({folder.string()},
                   fmt::format("still has jobs in Slurm's queue; let them end, or end them with `{}`",
                               fmt::join(cancel_command(tasks), " ")));
}

Exit run_one_shard(const RunOrder& order, Shard shard, const std::stop_token& stop) {
  ready_suite_folder(order, IfUsed::resume);  // other shards may have begun
  for (const Part& part : order.suite.parts) share_folder(part.folder_in(order.folder), part.plan, order.if_used);
  const bool has_faults = measure_shard(order, shard.number, current_provenance(order.jobs), stop);
  note(fmt::format("Shard {} of {} is finished{}. `searchlab report {}` joins the shards.", shard.number, shard.count,
                   has_faults ? ", with faults" : "", shell_word(order.folder.string())));
  return verdict(has_faults);
}

/// For each part, its results in the folder of `--reuse`, if that has any.
std::vector<std::optional<StoredPlan>> earlier_results(const RunOrder& order, const KnownDomains& domains) {
  std::vector<std::optional<StoredPlan>> earlier(order.suite.parts.size());
  if (order.reused.empty()) return earlier;
  if (std::error_code missing; fs::equivalent(order.reused, order.folder, missing))
    throw InputError({"--reuse"}, "must not be the folder of --out");
  if (!fs::is_directory(order.reused)) throw InputError({order.reused.string()}, "is not a result folder");
  for (std::size_t i = 0; const Part& part : order.suite.parts) {
    if (fs::exists(part.folder_in(order.reused))) earlier[i] = read_folder(part.folder_in(order.reused), domains);
    ++i;
  }
  return earlier;
}

Exit run_whole(RunOrder& order, const KnownDomains& domains, const std::stop_token& stop) {
  const std::vector<std::optional<StoredPlan>> earlier = earlier_results(order, domains);
  ready_suite_folder(order, order.if_used);
  const Provenance provenance = current_provenance(order.jobs);
  std::vector<Journal> journals;  // they keep other programs out until the tables are written
  if (const auto unfinished = resume_shards(order, domains, provenance.checksum)) {
    for (const std::uint64_t shard : *unfinished) measure_shard(order, shard, provenance, stop);
  } else {
    journals.reserve(order.suite.parts.size());
    for (const Part& part : order.suite.parts)
      journals.push_back(prepare_folder(part.folder_in(order.folder), part.plan, provenance, order.if_used));
    for (std::size_t i = 0; const Part& part : order.suite.parts) {
      if (const auto& results = earlier[i]) note(reuse(*results, part.plan, part.folder_in(order.folder), journals[i]));
      measure(part.plan, journals[i++], order.jobs, stop);
    }
  }
  const Exit exit = print_report(report_on(order, domains));
  flush_output();
  note(fmt::format("\nThe results are in {}", order.folder.string()));
  return exit;
}

Exit run_as(const std::string& name, const CommandLine& line, const KnownDomains& domains) {
  check_flags(line);
  const std::optional<Shard> shard = line.parsed("shard", parse_shard);
  const fs::path config = find_config(line.operands().front());
  RunOrder order{.suite = load_suite(config, domains, {line.values("set"), line.values("only"), line.definitions()}),
                 .if_used = if_used(line),
                 .jobs = line.jobs(),
                 .reused = line.value("reuse").value_or("")};
  for (const Part& part : order.suite.parts) note_each(part.plan.remarks);
  if (name == "tune" && tuning_of(order.suite.parts.front().plan) == nullptr)
    throw InputError({config.string()}, "has no table [tune], with the parameters and their ranges");
  if (shard) split_into_shards(order.suite, shard->count);
  if (line.has("dry-run") && !line.has("slurm")) {
    for (const Part& part : order.suite.parts) print(to_plain_text(describe_plan(part.plan)));
    return Exit::done;
  }

  order.folder = line.has("out") ? fs::path(line.values("out").front()) : new_folder(config, line.has("dry-run"));
  for (Part& part : order.suite.parts) part.plan.result_folders = {order.folder, order.reused};
  order.resume_command = resume_command(name, line, order.folder);
  if (line.has("slurm") && !line.has("dry-run")) refuse_if_queued(order.folder);
  if (line.has("slurm")) return run_on_slurm(std::move(order), line, domains);
  if (line.has("resume") && !fs::exists(order.folder))
    note(fmt::format("There is no {} yet, so this starts afresh.", order.folder.string()));
  const std::string how_to_go_on = "What was measured is kept. To go on:\n  " + order.resume_command;
  const StopOnInterrupt interrupt("Interrupted. " + how_to_go_on);
  try {
    return shard ? run_one_shard(order, *shard, interrupt.token()) : run_whole(order, domains, interrupt.token());
  } catch (const Interrupted&) {
    note("Interrupted. " + how_to_go_on);
    return Exit::interrupted;
  } catch (const EnvironmentError& error) {
    if (std::error_code missing; fs::is_empty(order.folder, missing) || missing) throw;
    throw EnvironmentError(fmt::format("{}\n{}", error.what(), how_to_go_on));
  }
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .operands = "CONFIG",
          .summary = "Runs a config file, or a shipped config by its name, and prints its tables.",
          .example = "searchlab run 8-puzzle --only blank-last --set 'author=My Name' --out my-results",
          .flags = {{"out", "DIR", "the result folder (default: results/runs/NAME-TIMESTAMP)"},
                    {"jobs", "N", "solves at a time (default 1, which times best)"},
                    define_flag(),
                    set_flag(),
                    only_flag(),
                    {"resume", "", "go on with the run in the result folder"},
                    {"reuse", "DIR", "take over what is unchanged from an earlier result folder"},
                    {"force", "", "replace searchlab's own files in the result folder"},
                    {"dry-run", "", "check the config and print the plan"},
                    {"shard", "I/N", "run only the Ith of N shares of the instances"},
                    {"slurm", "", "submit the shards to a Slurm cluster, or with --dry-run print the scripts"},
                    {"wait", "", "with --slurm: show the progress, and then the tables"}},
          .action = [](const CommandLine& line, const KnownDomains& domains) { return run_as("run", line, domains); }};
}

Command tune_command() {
  Command command = run_command();
  command.name = "tune";
  command.summary = "Tunes the numbers in a player's spec by self-play, and says whether that was a gain.";
  command.example = "searchlab tune connect4-tune --set tune.games=20000 --out my-tuning";
  std::erase_if(command.flags, [](const Flag& flag) { return is_among(flag.name, "only reuse shard slurm wait"); });
  command.action = [](const CommandLine& line, const KnownDomains& domains) { return run_as("tune", line, domains); };
  return command;
}

}  // namespace searchlab::cli
