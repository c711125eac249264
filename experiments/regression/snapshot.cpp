#include "experiments/regression/snapshot.h"

#include <array>

#include <fmt/format.h>

#include "experiments/plan/suite.h"
#include "experiments/report/results.h"
#include "experiments/store/json.h"
#include "experiments/store/stored_plan.h"
#include "experiments/tournament/standings.h"

namespace searchlab {
namespace {

std::optional<double> first_work_counter(const Counts& counters) {
  const Counts work = work_counters(counters);
  return work.empty() ? std::nullopt : std::optional(work.front().value);
}

std::uint64_t instance_key(const PlannedInstance& planned) {
  std::uint64_t key = derive_seed(planned.number, planned.instance.text);
  for (const auto& [name, value] : planned.instance.setting->options()) key = derive_seed(key, value);
  return key;
}

void add_tables(Snapshot& snapshot, const StoredPart& part, StoredPlan stored) {
  ByRun<SampleTimes> times(stored.plan);
  const Results results = read_results(std::move(stored), &times);
  for_each_run(results.plan, [&](RunId id) {
    const Run& run = results.runs[id];
    snapshot.is_unfinished = snapshot.is_unfinished || !run.tally.is_complete(results.plan.timing);
    if (!run.was_run()) return;
    Subject& subject = snapshot.subject(
        within_part(part.name, results.plan.sets[id.set].name + '/' + results.plan.solvers[id.solver].name));
    subject.instances[instance_key(results.instance(id))] =
        run.finished() ? Timed{times[id].wall, first_work_counter(run.outcome.counters)} : Timed{};
  });
}

/// Each game is an instance, with a player's means for a move as its one sample.
void add_tournament(Snapshot& snapshot, const StoredPart& part, const StoredPlan& stored) {
  const Plan& plan = stored.plan;
  const Games games(plan, stored.journal_files);
  const Standings standings = make_standings(plan, games, NameFilter({}, {}, {}));
  snapshot.is_unfinished = snapshot.is_unfinished || standings.missing_games > 0;
  const auto subject = [&](std::size_t solver) -> Subject& {
    return snapshot.subject(within_part(part.name, plan.solvers[solver].name));
  };
  for (const Standing& player : standings.players) subject(player.solver).score = player.counts.score();
  for (const std::size_t number : standings.games) {
    const auto [opening, players] = games.fixture(number);
    const auto& game = games[number];
    for (std::size_t side = 0; game && side < 2; ++side) {
      const Effort& effort = game->efforts[side];
      if (effort.moves == 0) continue;
      const std::uint64_t key =
          derive_seed(instance_key(plan.sets[0].instances[opening]) + side, plan.solvers[players[1 - side]].name);
      subject(players[side]).instances[key] = {{effort.seconds / static_cast<double>(effort.moves)},
                                               effort.per_move(first_work_counter(effort.counters))};
    }
  }
}

double seconds_of_benchmark(const Json& benchmark) {
  const std::size_t unit = position_of(text_field(benchmark, "time_unit", "ns"),
                                       std::vector<std::string>{"ns", "us", "ms", "s"}, "time_unit");
  field(benchmark, "real_time");
  return real_field(benchmark, "real_time").value_or(0) * std::array{1e-9, 1e-6, 1e-3, 1.0}[unit];
}

/// Of the aggregates only the median counts, and only in a file that was written without its repetitions.
void add_benchmarks(Snapshot& snapshot, const Json& file) {
  for (const Json& benchmark : field(file, "benchmarks")) {
    const bool is_aggregate = text_field(benchmark, "run_type", "") == "aggregate";
    const std::string name = text_field(benchmark, is_aggregate ? "run_name" : "name");
    if (is_aggregate && (text_field(benchmark, "aggregate_name", "") != "median" || snapshot.subjects.contains(name)))
      continue;
    if (flag_field(benchmark, "skipped")) continue;
    Timed& timed = snapshot.subject(name).instances[0];
    if (!flag_field(benchmark, "error_occurred"))
      timed.seconds.push_back(located({name}, [&] { return seconds_of_benchmark(benchmark); }));
  }
  const Json* const context = find_field(file, "context");
  if (context == nullptr) return;
  std::vector<std::string> traits;
  for (const char* key : {"host_name", "cpu", "num_cpus"}) {
    if (const Json* trait = find_field(*context, key)) traits.push_back(fmt::format("{} {}", key, as_text(*trait)));
  }
  if (!traits.empty()) snapshot.machines.insert(in_words(traits));
}

}  // namespace

Subject& Snapshot::subject(const std::string& name) {
  if (!subjects.contains(name)) names.push_back(name);
  return subjects[name];
}

Snapshot read_snapshot(const std::filesystem::path& path, const Domains& domains) {
  Snapshot snapshot{.label = path.string(), .is_folder = std::filesystem::is_directory(path)};
  if (!snapshot.is_folder) {
    const Json file = read_json_file(path);
    try {
      add_benchmarks(snapshot, file);
    } catch (const InputError& error) {
      throw InputError({path.string()}, fmt::format("is not Google Benchmark JSON: {}", error.what()));
    }
    return snapshot;
  }
  for (const StoredPart& part : stored_parts(path)) {
    StoredPlan stored = read_folder(part.folder, domains);
    for (const auto& [journal, made] : stored.journals) snapshot.machines.insert(made.machine());
    stored.plan.tournament ? add_tournament(snapshot, part, stored) : add_tables(snapshot, part, std::move(stored));
  }
  return snapshot;
}

}  // namespace searchlab
