// `searchlab audit`
#include <initializer_list>
#include <utility>

#include <fmt/format.h>

#include "experiments/audit/audits.h"
#include "experiments/cli/command.h"
#include "experiments/cli/progress_display.h"
#include "experiments/cli/terminal.h"

namespace searchlab::cli {
namespace {

bool has_audit(const Domain& domain) {
  return parts_of(domain).read_games || parts_of(domain).lists_states || parts_of(domain).has_constraints;
}

/// None, if no file is named.
std::vector<Instance> instances_in_file(const CommandLine& line, const Domain& domain) {
  std::vector<Instance> instances;
  if (line.operands().size() == 1) return instances;
  if (line.has("count")) throw InputError({"--count"}, "takes the place of a file");
  TextInput input = TextInput::from_argument(line.operands()[1]);
  read_instances(domain, input, line.options(domain.info().options),
                 [&](Instance instance) { instances.push_back(std::move(instance)); });
  note_each(input.remarks());
  return instances;
}

Report audit_players(const CommandLine& line, const Domain& domain) {
  if (!line.has("solver")) throw InputError("name the player to audit, as in --solver 'alphabeta(depth=4)'");
  PlayerTrials held{{.domain = &domain, .seed = line.count("seed", 0).value_or(1)}, line.operands().back()};
  held.plan.limits.seconds = line.parsed("time", parse_positive_duration).value_or(Limits().seconds);
  for (const Spec& spec : line.sweeps("solver"))
    held.plan.solvers.push_back({to_string(spec), to_string(spec), std::nullopt, sources_in(spec)});
  for (Instance& instance : instances_in_file(line, domain)) held.trials.push_back({std::move(instance)});
  if (held.trials.empty())
    generate_trials(held, domain.setting(line.options(domain.info().options), ""),
                    line.count("count", 1, 1'000'000).value_or(100));
  ProgressDisplay display("position");
  hold_trials(held, {.jobs = line.jobs(), .on_progress = [&](Progress progress) { display.show(progress); }});
  return report_players(held);
}

Report audit_folder(const CommandLine& line, const KnownDomains& domains, const Domain& domain) {
  const std::string& folder = line.operands()[1];
  line.refuse({"solver", "seed"}, "is not for a tournament's folder");
  const StoredPlan stored = read_folder(folder, domains);
  if (stored.plan.domain->info().name != domain.info().name)
    throw InputError({folder}, "holds results of " + stored.plan.domain->info().name);
  if (!is_same_domain(*stored.plan.domain, domain))
    throw InputError({folder}, "is from before a change to the game's file");
  const std::uint64_t most_games = line.count("count", 1, 1'000'000).value_or(100);
  const double seconds = line.parsed("time", parse_positive_duration).value_or(Limits().seconds);
  ProgressDisplay display("game");
  const RunControl control{.jobs = line.jobs(), .on_progress = [&](Progress progress) { display.show(progress); }};
  return located({folder}, [&] { return audit_lost_games(stored, most_games, seconds, control); });
}

Report audit_solvers(const CommandLine& line, const Domain& domain) {
  std::vector<Instance> instances = instances_in_file(line, domain);
  Random random(line.count("seed", 0).value_or(1));
  if (const DomainParts& parts = parts_of(domain); instances.empty() && !parts.origin.needs_file)
    instances.push_back(parts.example(line.options(domain.info().options)).instance);
  if (instances.empty()) {
    domain.generate(line.count("count", 1, 1'000'000).value_or(5), line.options(domain.info().options), random,
                    [&](Instance instance) { instances.push_back(std::move(instance)); });
  }
  return audit_contract(domain, instances, line.sweeps("solver"));
}

Report audit_states(const CommandLine& line, const Domain& domain) {
  const DomainInfo info = domain.info();
  std::vector<TitledInstance> titled;
  for (Instance& instance : instances_in_file(line, domain))
    titled.push_back(
        {std::move(instance), fmt::format("{} {} in {}", info.instance_noun, titled.size() + 1, line.operands()[1])});
  if (titled.empty()) {
    const auto& example = parts_of(domain).example;
    if (!example) throw InputError(fmt::format("name the file to audit, as in searchlab audit {} FILE", info.name));
    titled.push_back(example(line.options(info.options)));
  }
  return audit_heuristic(titled, line.spec("heuristic").value_or(Spec{"auto"}), line.spec("against"));
}

Report audit_report(const CommandLine& line, const KnownDomains& domains) {
  const Limits limits{line.parsed("time", parse_positive_duration).value_or(Limits().seconds)};
  const Domain& domain = domains.find(line.operands().front(), limits);
  const std::string name = domain.info().name;
  if (!has_audit(domain)) throw InputError(name + " is made by no kit, so it has no audit");
  if (parts_of(domain).read_games) {
    line.refuse({"heuristic", "against", "contract"}, "is not for " + name);
    const bool is_folder = line.operands().size() > 1 && std::filesystem::is_directory(line.operands()[1]);
    return is_folder ? audit_folder(line, domains, domain) : audit_players(line, domain);
  }
  line.refuse({"jobs"}, "is not for " + name);
  if (!names_python_class(name)) line.refuse({"time"}, "is not for " + name);
  if (line.has("contract") || parts_of(domain).has_constraints) {
    line.refuse({"heuristic", "against"}, "is not for --contract");
    return audit_solvers(line, domain);
  }
  line.refuse({"solver", "count", "seed"}, fmt::format("is not for {} without --contract", name));
  return audit_states(line, domain);
}

Exit audit(const CommandLine& line, const KnownDomains& domains) {
  const Report report = audit_report(line, domains);
  print(line.has("markdown") ? to_markdown(report.document) : to_plain_text(report.document));
  return verdict(report.has_faults);
}

}  // namespace

Command audit_command() {
  return {.name = "audit",
          .operands = "DOMAIN [FILE|DIR]",
          .summary = "Holds a heuristic, a solver, a player or a tournament's lost games against the exact truth.",
          .example = "searchlab audit connect4 --solver 'alphabeta({center,threats}, depth=4)'",
          .flags = {{"heuristic", "SPEC", "paths: the heuristic (default: the domain's)"},
                    {"against", "SPEC", "paths: another, which it may dominate"},
                    {"contract", "",
                     "paths and constraints: test the solvers against an oracle, the checker and each limit"},
                    {"solver", "SPEC", "the players, or the solvers of --contract, with any sweep; may be repeated",
                     /*repeats=*/true},
                    {"count", "N",
                     "instances to generate in place of a file (default 5, or in a game 100 for each phase), or lost "
                     "games of each player (100)"},
                    {"seed", "N", "for those instances and the players' choices (default 1)"},
                    {"time", "TIME",
                     "the limit for each move of a game, for a position's scores, and for listing a Python problem's "
                     "states (default 60s)"},
                    {"jobs", "N", "games: positions at a time (default 1)"},
                    define_flag(),
                    {"markdown", "", "print Markdown"}},
          .domain_options = [](const DomainInfo& info) { return info.options; },
          .is_for = has_audit,
          .action = audit};
}

}  // namespace searchlab::cli
