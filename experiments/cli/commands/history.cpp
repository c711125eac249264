// `searchlab history`
#include "experiments/cli/interrupts.h"
#include "experiments/cli/terminal.h"
#include "experiments/cli/tracking.h"
#include "experiments/history/history_report.h"
#include "experiments/history/survey.h"
#include "experiments/kinds/duel/benchmark_duel.h"
#include "experiments/process/process.h"

namespace searchlab::cli {
namespace {

/// Those of the last commit that builds.
std::vector<std::string> newest_benchmarks(const std::vector<Commit>& commits, const CommandLine& line,
                                           const Builder& builder) {
  Build build = builder.build(commits.back());
  version_of(builder.build(commits.front()), commits.front().brief() + ", where the range starts,");
  for (std::size_t place = commits.size() - 1; !build.failure.empty() && place > 0;)
    build = builder.build(commits[--place]);
  std::vector<std::string> names = benchmarks_matching(build.version.gbench, line.values("only"), builder.stop);
  if (names.empty()) throw InputError({builder.recipe.gbench}, "lists no benchmark, or none that --only matches");
  return names;
}

Exit history(const CommandLine& line, const KnownDomains& domains) {
  constexpr const char* last_words = "Interrupted. What was measured is kept, and the same command goes on from there.";
  const std::optional<std::string> folder = line.value("out");
  if (!folder) throw InputError("history needs a folder, as --out DIR, to which later calls add");
  DuelRules rules = duel_rules(line, 10);
  rules.wants_precision = true;
  const StopOnInterrupt interrupt(last_words);
  const Builder builder = builder_for(line.operands().front(), line, interrupt.token());
  std::vector<Commit> commits = builder.repository.line_of(line.operands()[1]);
  const Suite suite = load_with_build("history", line, domains, builder);
  Ledger ledger(*folder);
  std::vector<Tracked> tracked =
      suite.parts.empty() ? tracked_benchmarks(newest_benchmarks(commits, line, builder), suite.build, rules.gauge)
                          : tracked_solvers(suite, rules.gauge);
  const Timeline timeline(std::move(commits), std::move(tracked), rules, suite.build, ledger);
  try {
    survey(timeline, line.has("bisect") ? Coverage::bisect : Coverage::every_commit, builder, ledger);
  } catch (const Interrupted&) {
    write_history(timeline, *folder, /*is_finished=*/false);
    note(last_words);
    return Exit::interrupted;
  }
  return print_report(write_history(timeline, *folder, /*is_finished=*/true));
}

}  // namespace

Command history_command() {
  return {.name = "history",
          .operands = "CONFIG RANGE",
          .summary = "Measures a range of git commits, and finds those that changed time or work.",
          .example = "searchlab history bench.toml v1..HEAD --out history --bisect",
          .flags = {{"out", "DIR", "the folder of the history; a later call adds only what it lacks"},
                    {"bisect", "", "build and measure only the commits that it takes to find the changes"},
                    measure_flag(),
                    {"budget", "TIME", "the most for one solver at one commit (default 10s, or 100s for instructions)"},
                    threshold_flag(),
                    define_flag(),
                    set_flag(),
                    only_flag()},
          .action = history};
}

}  // namespace searchlab::cli
