// `searchlab task`: what a batch script of `run --slurm` calls. It takes the plan from the result folder, so a later
// edit of the config doesn't reach it. Only the folder's own copy of the program calls it, so it isn't public.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "experiments/cli/interrupts.h"
#include "experiments/cli/measuring.h"
#include "experiments/cli/table_display.h"
#include "experiments/cli/terminal.h"
#include "experiments/cluster/submission.h"
#include "experiments/run/contestant.h"

namespace searchlab::cli {
namespace {

/// A set-up that fails is only noted here. The shards record it for each run.
void set_up_solvers(const Plan& plan) {
  std::map<Options, std::shared_ptr<const Setting>> settings;
  for (const InstanceSet& set : plan.sets) {
    const Setting* last = nullptr;
    for (const auto& [number, instance] : set.instances) {
      if (std::exchange(last, instance.setting.get()) != instance.setting.get())
        settings.emplace(last->options(), instance.setting);
    }
  }
  for (const PlannedSolver& solver : plan.solvers) {
    const std::unique_ptr<Contestant> contestant = make_contestant(plan, solver, {});
    contestant->watch_tables(table_display());
    for (const auto& [options, setting] : settings) {
      const std::optional<Answer> failure = contestant->get_ready(setting);
      note(fmt::format("{}: {}", solver.name, failure ? failure->reason : "ready"));
    }
  }
}

Exit do_task(const CommandLine& line, const KnownDomains& domains) {
  const RunOrder order{submitted_suite(line.operands()[0], domains), line.operands()[0], IfUsed::resume, line.jobs()};
  if (const std::string& step = line.operands()[1]; step != "set-up") {
    const std::int64_t shard = parse_integer(step, 1, static_cast<std::int64_t>(order.suite.parts.front().plan.shards));
    const StopOnInterrupt interrupt;
    return verdict(
        measure_shard(order, static_cast<std::uint64_t>(shard), current_provenance(order.jobs), interrupt.token()));
  }
  for (const Part& part : order.suite.parts) {
    make_folder(part.folder_in(order.folder) / files::shards);
    set_up_solvers(part.plan);
  }
  return Exit::done;
}

}  // namespace

Command task_command() {
  return {.name = "task",
          .operands = "DIR set-up|SHARD",
          .example = "searchlab task my-results 3",
          .flags = {{"jobs", "N", "solves at a time"}},
          .action = do_task};
}

}  // namespace searchlab::cli
