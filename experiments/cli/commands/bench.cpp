// `searchlab bench`
#include "experiments/kinds/table/bench.h"

#include <fmt/format.h>

#include "experiments/cli/interrupts.h"
#include "experiments/cli/measuring.h"
#include "experiments/cli/terminal.h"
#include "experiments/cli/tracking.h"
#include "experiments/kinds/duel/time_check.h"
#include "experiments/kinds/write_report.h"
#include "experiments/process/temporary_folder.h"

namespace searchlab::cli {
namespace {

Plan plan_of(const CommandLine& line, const KnownDomains& domains) {
  Plan plan = bench_plan(line.operands(), line.value("prepare"), domains, {line.values("set")});
  if (plan.run_count() != plan.solvers.size())
    throw InputError({"--set"}, "bench has one instance; for more, write a config with domain = \"command\"");
  return plan;
}

Report gate(const CommandLine& line, const KnownDomains& domains, const std::stop_token& stop) {
  line.refuse({"runs", "force"}, "doesn't go with --against-ref");
  const TimeCheck check{duel_rules(line, 60), line.has("strict"), line.value("out")};
  const Builder builder = builder_for(std::nullopt, line, stop);
  const std::array<Version, 2> versions = build_both(old_commit(line, builder), builder);
  const Suite suite{.parts = {{"", plan_of(line, domains)}}};
  note(fmt::format("Measuring for up to {}.", format_duration(check.rules.budget_seconds)));
  return check_times(suite, versions, check, stop);
}

Report side_by_side(const CommandLine& line, const KnownDomains& domains, const std::stop_token& stop) {
  line.refuse({"build", "measure", "strict"}, "goes with --against-ref");
  if (line.has("runs")) line.refuse({"budget"}, "doesn't go with --runs");
  if (!line.has("out")) line.refuse({"force"}, "goes with --out");
  Plan plan = plan_of(line, domains);
  const DuelRules rules = duel_rules(line, 3 * static_cast<double>(plan.solvers.size()));
  const std::optional<std::uint64_t> runs = line.count("runs", 1, 1'000'000);
  const TemporaryFolder temporary;
  const std::filesystem::path folder = line.value("out").value_or(temporary.path());
  const IfUsed if_used = line.has("force") ? IfUsed::replace : IfUsed::refuse;
  if (if_used == IfUsed::refuse) clear_folder(folder, if_used);  // which refuses before any command has run

  const Provenance provenance = current_provenance(1);
  const std::uint32_t rounds = warm_up(plan, rules.budget_seconds, stop);
  plan.timing.repetitions = static_cast<std::uint32_t>(runs.value_or(rounds));
  Journal journal = prepare_folder(folder, plan, provenance, if_used);
  measure(plan, journal, 1, stop);
  if (line.has("out")) write_report(folder, domains);
  return bench_report(read_results(folder, domains), rules.threshold);
}

Exit bench(const CommandLine& line, const KnownDomains& domains) {
  const StopOnInterrupt interrupt;
  const Report report = (line.has("against-ref") ? gate : side_by_side)(line, domains, interrupt.token());
  show(report, line);
  return verdict(report.has_faults);
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .operands = "COMMAND...",
      .summary = "Times any commands side by side, or against an older commit.",
      .example = "searchlab bench 'gzip -1 -c README.md' 'gzip -9 -c README.md'",
      .flags = {{"runs", "N", "of each command (default: what fits into the budget, and at least 10)"},
                {"budget", "TIME", "for all of them (default 3s for each command, or 60s with --against-ref)"},
                {"prepare", "COMMAND", "runs before each sample, and isn't timed"},
                {"out", "DIR", "keep the results in this folder"},
                {"force", "", "replace searchlab's own files in that folder"},
                {"against-ref", "REF", "time each command against itself in this git commit, and fail if it is worse"},
                build_flag(),
                measure_flag(),
                threshold_flag(),
                {"strict", "", "with --against-ref: fail on `undecided` too"},
                {"markdown", "", "print Markdown"},
                set_flag()},
      .action = bench};
}

}  // namespace searchlab::cli
