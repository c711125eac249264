#include "experiments/store/join.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "experiments/store/instances_file.h"
#include "experiments/store/line_reader.h"
#include "solvers/core/text.h"

namespace searchlab {
namespace {

class JoinedPlan {
 public:
  /// Throws InputError.
  void add(const Plan& part) {
    if (part.tournament)
      throw InputError("is a tournament, which can't be joined: a late player has to meet the others");
    if (plan_.domain == nullptr) plan_ = part;
    if (part.domain != plan_.domain) throw InputError("is of another domain than the first folder");
    if (part.limits != plan_.limits)
      throw InputError("ran under other limits than the first folder, so they can't be compared");
    plan_.timing.repetitions = std::min(plan_.timing.repetitions, part.timing.repetitions);
    plan_.timing.max_total = std::min(plan_.timing.max_total, part.timing.max_total);
    plan_.timing.min_time = std::max(plan_.timing.min_time, part.timing.min_time);

    for (const PlannedSolver& solver : part.solvers) {
      const auto known = std::ranges::find(plan_.solvers, solver.name, &PlannedSolver::name);
      if (known != plan_.solvers.end() && *known != solver)
        throw InputError("has another solver by the name " + in_quotes(solver.name));
      if (known == plan_.solvers.end()) plan_.solvers.push_back(solver);
    }
    for (const InstanceSet& set : part.sets) add_set(set, part.solvers);
  }

  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  void add_set(const InstanceSet& set, const std::vector<PlannedSolver>& solvers) {
    const auto known = std::ranges::find(plan_.sets, set.name, &InstanceSet::name);
    if (known == plan_.sets.end()) {
      plan_.sets.push_back(set);
    } else if (set_checksum(*known) != set_checksum(set)) {
      throw InputError("has other instances, options or expected answers in the set " + in_quotes(set.name));
    }
    for (const PlannedSolver& solver : solvers) {
      if (runs_.emplace(set.name, solver.name).second) continue;
      throw InputError(
          fmt::format("has {} on the set {}, as an earlier folder does", in_quotes(solver.name), in_quotes(set.name)));
    }
  }

  Plan plan_;
  std::set<std::pair<std::string, std::string>> runs_;
};

}  // namespace

void join_folders(std::span<const std::string> folders, const std::filesystem::path& joined, IfUsed if_used,
                  const Domains& domains) {
  JoinedPlan whole;
  Provenances journals;
  for (std::size_t number = 1; const std::filesystem::path folder : folders) {
    if (std::error_code missing; std::filesystem::equivalent(folder, joined, missing)) {
      throw InputError({"--out"}, "must not be one of the folders that are joined");
    }
    const StoredPlan part = read_folder(folder, domains);
    read_journal(folder / files::journal, part.plan, [](const JournalEntry& /*entry*/) {});
    located({folder.string()}, [&] { whole.add(part.plan); });
    for (const auto& [name, provenance] : part.journals)
      journals[fmt::format("{} of folder {}", name, number)] = provenance;
    ++number;
  }
  Journal journal = start_folder(joined, whole.plan(), journals, if_used);
  for (const std::filesystem::path folder : folders) {
    for_each_line(folder / files::journal, [&](std::string_view line) { journal.append(std::string(line) + '\n'); });
  }
  journal.sync();
}

}  // namespace searchlab
