#include "experiments/report/exports.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "experiments/plan/suite.h"
#include "experiments/report/results.h"
#include "experiments/store/json.h"
#include "experiments/store/stored_plan.h"
#include "experiments/tournament/standings.h"

namespace searchlab {
namespace {

/// A run, or a player's mean move in a tournament.
struct Exported {
  std::string group;  // its set and solver
  std::string name;
  bool finished = true;
  SampleTimes times;
  Counts work;
};

struct Gathered {
  std::vector<Exported> runs;
  Provenance provenance;
  bool has_faults = false;
};

void gather_runs(Gathered& gathered, const StoredPart& part, StoredPlan stored, const ReportChoices& choices) {
  const NameFilter filter(choices.only, names_of(stored.plan.sets), names_of(stored.plan.solvers));
  ByRun<SampleTimes> times(stored.plan);
  const Results results = read_results(std::move(stored), &times);
  for_each_run(results.plan, [&](RunId id) {
    const std::string& set = results.plan.sets[id.set].name;
    const std::string& solver = results.plan.solvers[id.solver].name;
    if (!filter.keeps_set(set) || !filter.keeps_solver(solver)) return;
    const Run& run = results.runs[id];
    const std::string group = within_part(part.name, set + '/' + solver);
    gathered.runs.push_back({group, fmt::format("{}/{}", group, results.instance(id).number), run.finished(),
                             std::move(times[id]), work_counters(run.outcome.counters)});
    gathered.has_faults = gathered.has_faults || is_fault(run.status());
  });
}

void gather_players(Gathered& gathered, const StoredPart& part, const StoredPlan& stored,
                    const ReportChoices& choices) {
  const Plan& plan = stored.plan;
  const Games games(plan, stored.journal_files);
  for (const Standing& player :
       make_standings(plan, games, NameFilter(choices.only, {}, names_of(plan.solvers))).players) {
    const Effort& effort = player.effort;
    const std::string name = within_part(part.name, plan.solvers[player.solver].name + "/move");
    Counts work = work_counters(effort.counters);
    for (Count& count : work) count.value = effort.per_move(count.value).value_or(0);
    gathered.runs.push_back(
        {name, name, effort.moves > 0, {.wall = {effort.per_move(effort.seconds).value_or(0)}}, work});
  }
}

Gathered gather(const std::filesystem::path& folder, const Domains& domains, ReportChoices choices) {
  Gathered gathered;
  for (const StoredPart& part : stored_parts(folder, choices.only)) {
    StoredPlan stored = read_folder(part.folder, domains);
    if (!stored.journals.empty()) gathered.provenance = stored.journals.begin()->second;
    if (!part.name.empty()) choices.only.clear();
    stored.plan.tournament ? gather_players(gathered, part, stored, choices)
                           : gather_runs(gathered, part, std::move(stored), choices);
  }
  return gathered;
}

/// Starts the next object of a list.
JsonLine next_item(std::string& list) {
  list += list.back() == '[' ? "\n" : ",\n";
  return JsonLine(list);
}

}  // namespace

Export export_gbench(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices) {
  const Gathered gathered = gather(folder, domains, choices);
  const Provenance& made = gathered.provenance;
  std::string text;
  JsonLine(text)
      .open("context")
      .text("date", made.date)
      .text("executable", "searchlab")
      .text("commit", made.commit)
      .text("cpu", made.cpu)
      .count("num_cpus", made.cores)
      .close();
  text += R"(,"benchmarks":[)";
  for (const auto& [group, name, finished, times, work] : gathered.runs) {
    for (std::size_t sample = 0; finished && sample < times.wall.size(); ++sample) {
      JsonLine line = next_item(text);
      line.text("name", name).text("run_name", name).text("run_type", "iteration");
      line.count("repetitions", times.wall.size()).count("repetition_index", sample).count("iterations", 1);
      const double cpu = (times.cpu.size() == times.wall.size() ? times.cpu : times.wall)[sample];
      line.seconds("real_time", 1e9 * times.wall[sample]).seconds("cpu_time", 1e9 * cpu).text("time_unit", "ns");
      for (const Count& count : work) line.real("counter_" + count.name, count.value);
      line.close();
    }
  }
  return {text + "\n]}\n", gathered.has_faults};
}

Export export_github(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices) {
  const Gathered gathered = gather(folder, domains, choices);
  std::map<std::string, std::vector<const Exported*>> groups;
  for (const Exported& run : gathered.runs) groups[run.group].push_back(&run);
  std::string text = "[";
  for (const auto& [group, runs] : groups) {
    if (!std::ranges::all_of(runs, &Exported::finished)) continue;
    Effort total;
    double margin = 0;
    for (const Exported* run : runs) {
      const auto [median, interval] = stats::median(run->times.wall);
      total.add({1, median, run->work});
      if (interval) margin += (interval->high - interval->low) / 2;
    }
    const auto count = static_cast<double>(runs.size());
    const std::string extra = fmt::format("mean of {} on {}", count_of(runs.size(), "run"), gathered.provenance.cpu);
    JsonLine line = next_item(text);
    line.text("name", group).seconds("value", 1e6 * total.seconds / count).text("unit", "us");
    if (margin > 0) line.text("range", fmt::format("± {:.3g}", 1e6 * margin / count));
    line.text("extra", extra).close();
    for (const auto& [name, sum] : total.counters) {
      next_item(text)
          .text("name", fmt::format("{}/{}", group, name))
          .real("value", sum / count)
          .text("unit", name)
          .text("extra", extra)
          .close();
    }
  }
  return {text + "\n]\n", gathered.has_faults};
}

}  // namespace searchlab
