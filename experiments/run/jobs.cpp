#include "experiments/run/jobs.h"

#include <mutex>

#include "experiments/define/command_domain.h"
#include "experiments/process/sandbox.h"
#include "solvers/core/judge.h"
#include "solvers/system/parallel.h"

namespace searchlab {

NamedFiles files_named_by(const Plan& plan, const PlannedSolver& solver) {
  NamedFiles files;
  for (const Command& checker : plan.checkers()) files.add(checker);
  if (solver.confinement) return files;
  if (solver.is_outside()) {
    files.add(solver.own_words());
    files.add({{find_program(solver.own_command())}});
  }
  for (const DefinitionSource& definition : solver.definitions) files.add(definition.own_words());
  return files;
}

Job::Job(const Plan& plan, std::stop_token stop, const RunControl& control, Settle settle, Pauses& pauses, Room room)
    : plan_(plan),
      pauses_(pauses),
      stop_(std::move(stop)),
      settle_(std::move(settle)),
      sources_(control.sources),
      roster_(room, [this, watcher = control.on_table](std::size_t solver) {
        std::unique_ptr<Contestant> contestant = make_contestant(plan_, plan_.solvers[solver], stop_);
        contestant->watch_tables(watcher);
        return contestant;
      }) {}

void Job::check(Roster::Member& member, const Question& question, Sample& sample) const {
  const Instance& instance = *question.instance;
  if (std::exchange(member.setting, instance.setting.get()) != instance.setting.get())
    member.claims = plan_.solvers[member.solver].claims(*instance.setting);
  sample.claimed_bound = member.claims.factor();
  if (is_command(*plan_.domain)) {
    hold_to_expected(*instance.setting, instance.text, instance.expected, member.claims, sample.outcome);
  } else {
    question.needs_move ? judge_move(instance, sample.outcome) : judge(instance, member.claims, sample.outcome);
  }
}

// The files that a command names are found before its first sample and logged after it, which tells its outputs apart.
void Job::log_sources(Roster::Member& member, const Sample& sample) const {
  std::vector<std::filesystem::path> files = std::exchange(member.named_files, {}).unwritten();
  files.insert(files.end(), sample.opened.begin(), sample.opened.end());
  if (sources_ != nullptr && !files.empty()) settle_([&] { sources_->add(plan_.solvers[member.solver].name, files); });
}

// A machine that is overloaded looks suspended again and again, so after some tries a sample stands.
void Job::ask(std::size_t solver, std::span<const Question> questions, const SampleSink& sink) {
  struct Suspended : std::exception {};
  constexpr int most_tries = 8;
  std::size_t answered = 0;
  for (int tries = 1; answered < questions.size(); ++tries) {
    const std::uint64_t pauses = pauses_.count();
    const std::size_t first =
        answered - (answered % plan_.timing.batch);  // a solver's counters may depend on its company
    if (stop_.stop_requested()) throw Interrupted();
    Roster::Member& member = roster_.call_up(solver);
    if (std::exchange(member.is_new, false) && sources_ != nullptr)
      member.named_files = files_named_by(plan_, plan_.solvers[solver]);
    if (const auto spec = specs_.find(solver); spec != specs_.end()) member.contestant->recast(spec->second);
    try {
      member.contestant->ask(questions.subspan(first), [&](std::size_t index, Sample sample) {
        if (tries < most_tries && pauses_.count() != pauses) throw Suspended();
        if (first + index < answered) return;
        member.memory_bytes = sample.memory_bytes;
        check(member, questions[answered], sample);
        log_sources(member, sample);
        sink(answered++, std::move(sample));
        if (tries < most_tries) tries = 1;
      });
    } catch (const Suspended&) {
      roster_.drop_latest();  // with the questions that it still had
    }
  }
}

Sample Job::ask_one(std::size_t solver, const Question& question) {
  Sample sample;
  ask(solver, {&question, 1}, [&](std::size_t /*index*/, Sample taken) { sample = std::move(taken); });
  return sample;
}

void run_jobs(const Plan& plan, const Agenda& agenda, const RunControl& control) {
  std::mutex mutex;
  Pauses pauses(plan.timing.shortest_pause);
  const Room room = Room::for_one_of(control.jobs);
  const auto next_task = [&] {
    const std::scoped_lock lock(mutex);
    return agenda.next();
  };
  const auto settle = [&](const std::function<void()>& change) {
    const std::scoped_lock lock(mutex);
    change();
    control.on_progress(agenda.progress());
  };
  const auto work = [&](std::size_t /*index*/, const std::stop_token& stop) {
    Job job(plan, stop, control, settle, pauses, room);
    while (const Task task = next_task()) task(job);
  };
  control.on_progress(agenda.progress());
  in_parallel(control.jobs, work, control.stop);
}

}  // namespace searchlab
