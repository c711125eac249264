#include "experiments/cli/measuring.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "experiments/cli/interrupts.h"
#include "experiments/cli/progress_display.h"
#include "experiments/cli/table_display.h"
#include "experiments/report/results.h"
#include "experiments/tournament/games.h"
#include "experiments/tournament/referee.h"

namespace searchlab::cli {

bool measure(const Plan& plan, Journal& journal, std::size_t jobs, std::uint64_t shard) {
  const StopOnInterrupt interrupt;
  ProgressDisplay display(plan.tournament ? "game" : "sample");
  return (plan.tournament ? run_tournament : run_plan)(
      plan, journal,
      {jobs, interrupt.token(), [&](Progress progress) { display.show(progress); }, shard, table_display()});
}

void split_into_shards(Suite& suite, std::uint64_t count) {
  for (auto& [name, plan] : suite.parts) {
    if (plan.tournament && plan.tournament->sprt)
      throw InputError("an SPRT reads its games in order, so it can't be split into shards");
    plan.shards = count;
  }
}

std::optional<std::vector<std::uint64_t>> resume_shards(RunOrder& order, const Domains& domains,
                                                        const std::string& checksum) {
  const std::filesystem::path manifest = order.suite.parts.front().folder_in(order.folder) / files::manifest;
  if (order.if_used != IfUsed::resume || !std::filesystem::exists(manifest)) return std::nullopt;
  const std::uint64_t count = read_manifest(manifest, domains).plan.shards;
  if (count == 0) return std::nullopt;
  split_into_shards(order.suite, count);

  std::set<std::uint64_t> unfinished;
  for (const Part& part : order.suite.parts) {
    const std::filesystem::path folder = part.folder_in(order.folder);
    check_same_plan(folder, part.plan);
    StoredPlan stored = read_folder(folder, domains);
    for (const auto& [journal, made] : stored.journals) check_same_build(folder, made, checksum);
    const std::vector<std::uint64_t> own = part.plan.tournament
                                               ? Games(stored.plan, stored.journal_files).unfinished_shards()
                                               : read_results(std::move(stored)).unfinished_shards;
    unfinished.insert(own.begin(), own.end());
  }
  return std::vector(unfinished.begin(), unfinished.end());
}

}  // namespace searchlab::cli
