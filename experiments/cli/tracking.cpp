#include "experiments/cli/tracking.h"

#include <unistd.h>

#include <cstdlib>

#include <fmt/format.h>

#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"

namespace searchlab::cli {
namespace {

constexpr const char* handed_over = "SEARCHLAB_HANDED_OVER";

[[noreturn]] void hand_over(const std::filesystem::path& program, const std::string& command, const CommandLine& line) {
  std::vector<std::string> words{program.string(), command};
  words.insert(words.end(), line.arguments().begin(), line.arguments().end());
  ::setenv(handed_over, "1", /*replace=*/1);
  ::execv(program.c_str(), as_c_list(words).data());
  throw EnvironmentError(with_errno("can't start " + words[0]));
}

}  // namespace

DuelRules duel_rules(const CommandLine& line, double usual_budget) {
  const auto gauge = static_cast<Gauge>(line.choice("measure").value_or(0));
  const bool counts = gauge == Gauge::instructions;
  const double usual_threshold = counts ? 0.005 : gauge == Gauge::memory ? 0.05 : 0.02;
  return {gauge, line.parsed("budget", parse_positive_duration).value_or(counts ? 10 * usual_budget : usual_budget),
          line.parsed("threshold", parse_share).value_or(usual_threshold)};
}

Suite load_checkable(const CommandLine& line, const KnownDomains& domains) {
  const std::string config = find_config(line.operands().front());
  Suite suite =
      load_suite(config, domains, {line.values("set"), line.values("only"), line.definitions(), /*takes_gbench=*/true});
  for (const auto& [name, plan] : suite.parts) {
    if (plan.limits.allowance.most_seconds())
      throw InputError({config}, "its games are timed, so their results can't be checked; use move_nodes");
    for (const PlannedSolver& solver : plan.solvers) {
      if (!solver.claims(*plan.sets.front().instances.front().instance.setting).follows_clock) continue;
      throw InputError({config},
                       fmt::format("{} has time=, so its results depend on the clock and can't be checked; give it a "
                                   "fixed amount of work, such as a depth",
                                   in_quotes(solver.name)));
    }
    note_each(plan.remarks);
  }
  return suite;
}

Builder builder_for(const std::optional<std::string>& config, const CommandLine& line, const std::stop_token& stop) {
  const std::filesystem::path file = config ? find_config(*config) : std::filesystem::current_path() / "";
  BuildRecipe recipe = to_build_recipe(config ? ConfigValue::load(file) : ConfigValue(), line.values("set"));
  Repository repository(file, stop);
  if (const auto command = line.value("build")) recipe.command = {"sh", "-c", *command};
  if (const auto program = line.value("gbench")) {
    const std::filesystem::path path = std::filesystem::absolute(*program).lexically_normal();
    if (!is_within(path, repository.root()))
      throw InputError({"--gbench"}, "has to be within the repository, so that each commit has its own");
    recipe.gbench = path.lexically_relative(repository.root());
  }
  return {std::move(repository), std::move(recipe), std::filesystem::canonical(file.parent_path() / "."), stop, note};
}

Commit old_commit(const CommandLine& line, const Builder& builder) {
  return located({"--against-ref"}, [&] { return builder.repository.find(line.value("against-ref").value_or("")); });
}

std::array<Version, 2> build_both(const Commit& old, const Builder& builder) {
  Version today = version_of(builder.build_today(), "the working tree");
  return {version_of(builder.build(old), old.brief()), std::move(today)};
}

void show(const Report& report, const CommandLine& line) {
  print((line.has("markdown") ? to_markdown : to_plain_text)(report.document) + '\n');
  flush_output();
}

Suite load_with_build(const std::string& command, const CommandLine& line, const KnownDomains& domains,
                      const Builder& builder) {
  try {
    return load_checkable(line, domains);
  } catch (const InputError&) {
    if (std::getenv(handed_over) != nullptr) throw;
  }
  const Version today = version_of(builder.build_today(), "the working tree");
  if (!today.program.empty()) hand_over(today.program, command, line);
  return load_checkable(line, domains);
}

}  // namespace searchlab::cli
