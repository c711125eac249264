#include "experiments/view/reuse.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/store/error_log.h"
#include "experiments/store/output_file.h"
#include "experiments/view/kind.h"

namespace searchlab {
namespace {

/// Its scripts tell what a solver is, and not where they are.
PlannedSolver without_folders(PlannedSolver solver) {
  if (solver.program) solver.program->folder.clear();
  for (DefinitionSource& definition : solver.definitions) definition.folder.clear();
  return solver;
}

std::string change_of_conditions(const Plan& before, const Plan& now) {
  if (before.domain != now.domain || &kind_of(before) != &kind_of(now)) return "the kind of experiment";
  if (before.limits != now.limits || before.setup_seconds != now.setup_seconds) return "a limit";
  if (before.seed != now.seed) return "the seed";
  return before.timing.min_time != now.timing.min_time || before.timing.batch != now.timing.batch ? "the timing" : "";
}

bool is_same_instance(const Instance& one, const Instance& other) {
  return one.text == other.text && one.expected == other.expected &&
         one.setting->options() == other.setting->options() && one.setting->shared() == other.setting->shared();
}

}  // namespace

Unchanged::Unchanged(const StoredPlan& earlier, const Plan& plan, const std::string& build)
    : earlier_(earlier.plan), plan_(plan), solvers_(earlier.plan.solvers.size()) {
  if (const std::string change = change_of_conditions(earlier_, plan); !change.empty()) {
    changes_.push_back(change);
    return;
  }
  const bool is_same_build =
      std::ranges::all_of(earlier.journals, [&](const auto& made) { return made.second.checksum == build; });
  for (std::size_t i = 0; i < solvers_.size(); ++i) {
    const PlannedSolver& before = earlier_.solvers[i];
    const auto now = std::ranges::find(plan.solvers, before.name, &PlannedSolver::name);
    if (now == plan.solvers.end()) continue;
    if (without_folders(before) == without_folders(*now) && (is_same_build || before.is_outside())) {
      solvers_[i] = static_cast<std::size_t>(now - plan.solvers.begin());
    } else {
      changes_.push_back(before.name + (is_same_build || before.is_outside() ? "" : " (with searchlab's build)"));
    }
  }
}

std::optional<RunId> Unchanged::run(RunId earlier) const {
  const PlannedInstance& before = earlier_.sets[earlier.set].instances[earlier.instance];
  const auto set = std::ranges::find(plan_.sets, earlier_.sets[earlier.set].name, &InstanceSet::name);
  const auto own_solver = solvers_[earlier.solver];
  const auto instance = set != plan_.sets.end() ? set->find(before.number) : std::nullopt;
  if (!own_solver || !instance || !is_same_instance(before.instance, set->instances[*instance].instance))
    return std::nullopt;
  return RunId{static_cast<std::size_t>(set - plan_.sets.begin()), *instance, *own_solver};
}

std::string reuse(const StoredPlan& earlier, const Plan& plan, const std::filesystem::path& folder, Journal& journal) {
  Provenances journals = read_provenances(folder / files::manifest);
  const Unchanged unchanged(earlier, plan, journals[std::string(files::journal)].checksum);
  const std::uint64_t count =
      &kind_of(earlier.plan) == &kind_of(plan) ? kind_of(plan).reuse(earlier, unchanged, plan, journal) : 0;
  if (count > 0) {
    for (const auto& [name, made] : earlier.journals) journals["reused " + name] = made;
    write_file(folder / files::manifest, manifest_text(plan, journals));
    std::vector<std::string> kept;
    for (std::size_t i = 0; i < earlier.plan.solvers.size(); ++i) {
      if (unchanged.solver(i)) kept.push_back(earlier.plan.solvers[i].name);
    }
    ErrorLog errors(folder / files::errors);
    for (const std::filesystem::path& file : earlier.journal_files) errors.take_over(file, kept);
  }
  const std::string changes =
      unchanged.changes().empty() ? "" : fmt::format(" What has changed: {}.", in_words(unchanged.changes()));
  return fmt::format("Reused {}.{}", count_of(count, workload_of(plan).entry_noun), changes);
}

}  // namespace searchlab
