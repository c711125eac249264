#include "experiments/regression/take_baseline.h"

#include "experiments/report/results.h"
#include "experiments/store/temporary_folder.h"
#include "experiments/tournament/referee.h"
#include "experiments/tournament/standings.h"

namespace searchlab {
namespace {

RunFacts facts_of(const Outcome& outcome) {
  RunFacts facts{.status = outcome.answer.status, .reason = outcome.answer.reason};
  if (!is_finished(facts.status)) return facts;
  facts.answer = outcome.answer.findings;
  if (outcome.cost) facts.answer.emplace_back("cost", *outcome.cost);
  facts.work = work_counters(outcome.counters);
  return facts;
}

/// The first solver's score. A game that a fault or the clock decided gives its status to the whole tournament.
RunFacts facts_of(const Plan& plan, const Games& games) {
  RunFacts facts{.score = make_standings(plan, games, NameFilter({}, {}, {})).players.front().counts.score()};
  for (std::size_t number = 0; number < games.size(); ++number) {
    const auto& game = games[number];
    const Status status = game ? game->forfeit.value_or(Status::solved) : Status::solved;
    if (!game || status <= facts.status || (status != Status::timeout && !is_fault(status))) continue;
    facts.status = status;
    facts.reason = game->reason;
  }
  return facts;
}

void add_part(Baseline& baseline, const Part& part, const RunControl& control) {
  Plan plan = part.plan;
  plan.timing = {.repetitions = 1, .min_time = 0, .batch = plan.timing.batch};
  const TemporaryFolder folder;
  Journal journal(folder.path() / files::journal);
  if (plan.tournament) {
    run_tournament(plan, journal, control);
    baseline[{within_part(part.name, "tournament"), 0, plan.solvers.front().name}] =
        facts_of(plan, Games(plan, {journal.path()}));
    return;
  }
  run_plan(plan, journal, control);
  const Results results = read_results({.plan = plan, .journal_files = {journal.path()}});
  for_each_run(plan, [&](RunId id) {
    const RunKey key{within_part(part.name, plan.sets[id.set].name), results.instance(id).number,
                     plan.solvers[id.solver].name};
    baseline[key] = facts_of(results.runs[id].outcome);
  });
}

}  // namespace

Baseline take_baseline(const Suite& suite, const RunControl& control) {
  Baseline baseline;
  for (const Part& part : suite.parts) add_part(baseline, part, control);
  return baseline;
}

}  // namespace searchlab
