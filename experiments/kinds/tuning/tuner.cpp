#include "experiments/kinds/tuning/tuner.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "experiments/json/fields.h"
#include "experiments/kinds/tournament/kind.h"
#include "experiments/kinds/tournament/referee.h"
#include "experiments/kinds/tuning/kind.h"
#include "experiments/store/folder.h"

namespace searchlab {
namespace {

void read_step(TuningSoFar& tuning, std::string_view text) {
  const Json line = parse_object(text);
  if (find_field(line, "step") == nullptr) return;
  const std::uint64_t step = count_field(line, "step") - 1;
  const std::uint64_t wins = count_field(line, "wins");
  const std::uint64_t losses = count_field(line, "losses");
  if (step >= tuning.spsa.steps() || std::max(wins, losses) > 2 * tuning.spsa.pairs_in_a_step())
    throw InputError("the plan has no such step");
  if (tuning.spsa.has(step)) return;
  tuning.forfeits += count_field(line, "forfeits", 0);
  if (tuning.first_forfeit.empty()) tuning.first_forfeit = text_field(line, "reason", "");
  tuning.has_faults = tuning.has_faults || flag_field(line, "fault");
  tuning.spsa.add(step, static_cast<int>(wins) - static_cast<int>(losses));
}

/// Both games of a pair have one seed, so that where the probes play alike, luck cancels.
std::vector<Encounter> encounters_of_step(const Plan& plan, std::size_t step, std::size_t pairs) {
  const std::vector<PlannedInstance>& openings = plan.sets[1].instances;
  const std::uint64_t first_game = (2 * plan.sets[0].instances.size()) + 1;  // after those of the verdict
  std::vector<Encounter> encounters;
  for (std::size_t pair = step * pairs; pair < (step + 1) * pairs; ++pair) {
    const Instance* const opening = &openings[pair % openings.size()].instance;
    const std::uint64_t seed = derive_seed(derive_seed(plan.seed, "tuning"), pair);
    encounters.insert(encounters.end(), {{opening, {0, 1}, seed, seed, first_game + (2 * pair)},
                                         {opening, {1, 0}, seed, seed, first_game + (2 * pair) + 1}});
  }
  return encounters;
}

/// Returns its line for the journal.
std::string play_step(const Plan& plan, std::size_t step, std::size_t pairs, Job& job, ErrorLog& errors) {
  const std::vector<PlayedGame> games = play_games(plan, encounters_of_step(plan, step, pairs), job, errors);
  std::array<std::uint64_t, 2> wins{};
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (games[i].result != GameResult::draw) ++wins[(i + winner_of(games[i].result)) % 2];
  }
  std::string text;
  JsonLine line(text);
  line.count("step", step + 1).count("wins", wins[0]).count("losses", wins[1]);
  if (const PlayedGame& worst = *std::ranges::max_element(games, {}, &PlayedGame::forfeit); worst.forfeit) {
    line.count("forfeits", static_cast<std::uint64_t>(std::ranges::count_if(
                               games, [](const PlayedGame& game) { return game.forfeit.has_value(); })));
    line.text("reason", worst.reason).flag("fault", is_fault(*worst.forfeit));
  }
  line.end();
  return text;
}

}  // namespace

TuningSoFar::TuningSoFar(const Plan& plan, const std::vector<std::filesystem::path>& journals)
    : spsa(*tuning_of(plan), plan.seed) {
  for (const std::filesystem::path& journal : journals)
    for_each_sound_line(journal, damage, [&](std::string_view line) { read_step(*this, line); });
}

Plan verdict_plan(Plan plan, const Spsa& spsa) {
  if (const auto values = spsa.result()) plan.solvers[0].spec = spec_with(spsa.tuning(), *values);
  return plan;
}

bool TuningKind::run(const Plan& plan, Journal& journal, const RunControl& control) const {
  TuningSoFar so_far(plan, {journal.path()});
  Spsa& spsa = so_far.spsa;
  const std::uint64_t tuning_games = spsa.games_in(spsa.steps());
  const std::uint64_t all_games = tuning_games + (2 * plan.sets[0].instances.size());
  ErrorLog errors(journal.path().parent_path() / files::errors);
  std::mutex mutex;  // for `spsa`, which changes only within a `settle` too
  std::condition_variable_any moved;

  const auto take_step = [&](std::size_t step, Job& job) {
    std::unique_lock lock(mutex);
    if (!moved.wait(lock, job.stop(), [&] { return spsa.can_probe(step); })) throw Interrupted();
    const std::array<Spsa::Values, 2> probes = spsa.probes(step);
    lock.unlock();
    for (std::size_t side = 0; side < 2; ++side) job.recast(side, spec_with(spsa.tuning(), probes[side]));
    const std::string line = play_step(plan, step, spsa.pairs_in_a_step(), job, errors);
    job.settle([&] {
      journal.append(line);
      const std::scoped_lock change(mutex);
      read_step(so_far, trim(line));
    });
    moved.notify_all();
  };
  std::size_t next = 0;
  const auto next_task = [&]() -> Task {
    while (next < spsa.steps() && spsa.has(next)) ++next;
    if (next == spsa.steps()) return nullptr;
    return [&, step = next++](Job& job) { take_step(step, job); };
  };
  run_jobs(plan, {next_task, [&] { return Progress{spsa.games_in(spsa.steps_taken()), all_games}; }}, control);

  RunControl for_verdict = control;
  for_verdict.on_progress = [&](Progress progress) { control.on_progress({tuning_games + progress.done, all_games}); };
  return TournamentKind::run(verdict_plan(plan, spsa), journal, for_verdict) || so_far.has_faults;
}

}  // namespace searchlab
