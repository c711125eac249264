#include "experiments/kinds/table/kind.h"

#include <algorithm>

#include <fmt/format.h>

#include "solvers/text/text.h"

namespace searchlab {

Workload TableKind::workload(const Plan& plan) const {
  const double sample = plan.limits.seconds + plan.timing.min_time;
  return {"sample", "solve",
          fmt::format("{}, and up to {}.", count_of(plan.run_count(), "run"),
                      count_of(plan.run_count() * plan.timing.repetitions, "sample")),
          plan.run_count(),
          static_cast<double>(plan.solvers.size()) *
              std::min(plan.timing.repetitions * sample, plan.timing.max_total + sample)};
}

std::uint64_t TableKind::reuse(const StoredPlan& earlier, const Unchanged& unchanged, const Plan& plan,
                               Journal& journal) const {
  ByRun<Tally> tallies(plan);
  Damage damage;
  read_journal(journal.path(), plan, damage, [&](const JournalEntry& entry) { tallies[entry.run].add(entry); });
  std::uint64_t count = 0;
  for (const std::filesystem::path& file : earlier.journal_files) {
    read_journal(file, earlier.plan, damage, [&](JournalEntry entry) {
      const std::optional<RunId> run = unchanged.run(entry.run);
      if (!run || entry.repetition > plan.timing.repetitions || !tallies[*run].add(entry)) return;
      entry.run = *run;
      journal.append(journal_line(plan, entry));
      ++count;
    });
  }
  return count;
}

// A table has no keys but those that every plan has fields for.
KindKeys table_keys() {
  const auto load = [](const ConfigValue& sets, const ConfigOptions& /*options*/, Plan& /*plan*/) {
    if (sets.items().empty()) sets.fail("the list is empty");
  };
  return {"table",
          {"instances", "timing"},
          {runs_file, summary_file, improvements_file, "plots/anytime.svg", "plots/solved.svg", "plots/scatter.svg",
           "plots/quality.svg", "plots/growth.svg"},
          load,
          [](const Json& /*config*/, Plan& /*plan*/) {}};
}

}  // namespace searchlab
