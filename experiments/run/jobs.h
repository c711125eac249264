// The one loop that gives questions to solvers under a plan's limits: for tables, games, audits and duels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <stop_token>
#include <utility>

#include "experiments/plan/plan.h"
#include "experiments/process/pauses.h"
#include "experiments/run/roster.h"
#include "experiments/store/source_log.h"

namespace searchlab {

/// Those of the solver and of the checkers. A submission has none of its own, since its whole folder has a checksum.
NamedFiles files_named_by(const Plan& plan, const PlannedSolver& solver);

struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // it shrinks when a run is cut short
};

struct RunControl {
  std::size_t jobs = 1;
  std::stop_token stop;
  std::function<void(Progress)> on_progress = [](Progress) {};  // called by one job at a time
  std::uint64_t shard = 1;
  TableWatcher on_table;
  SourceLog* sources = nullptr;  // which is told what users' solvers consist of
};

/// One of the loop's threads, with its own contestant for each of the plan's solvers.
class Job {
 public:
  using Settle = std::function<void(const std::function<void()>&)>;

  Job(const Plan& plan, std::stop_token stop, const RunControl& control, Settle settle, Pauses& pauses, Room room);

  /// Gives each question one sample, in order, with its answer checked. One that a suspension fell into is taken
  /// again. Throws Interrupted.
  void ask(std::size_t solver, std::span<const Question> questions, const SampleSink& sink);
  Sample ask_one(std::size_t solver, const Question& question);

  /// Has one of the plan's solvers answer with another spec, in this job alone.
  void recast(std::size_t solver, std::string spec) { specs_[solver] = std::move(spec); }

  [[nodiscard]] const std::stop_token& stop() const { return stop_; }

  /// Makes a change to what the jobs share while no other does, and then tells the progress.
  void settle(const std::function<void()>& change) const { settle_(change); }

 private:
  void check(Roster::Member& member, const Question& question, Sample& sample) const;
  void log_sources(Roster::Member& member, const Sample& sample) const;

  const Plan& plan_;
  Pauses& pauses_;
  std::stop_token stop_;
  Settle settle_;
  SourceLog* sources_;
  std::map<std::size_t, std::string> specs_;
  Roster roster_;
};

using Task = std::function<void(Job&)>;

/// Its functions are called by one job at a time, and never during a `settle`.
struct Agenda {
  std::function<Task()> next;  // an empty task ends the job that asked
  std::function<Progress()> progress = [] { return Progress(); };
};

/// Throws Interrupted, and whatever a task throws.
void run_jobs(const Plan& plan, const Agenda& agenda, const RunControl& control);

/// Runs `work` on each item, in as many jobs as `control` has.
template <class Item, class Work>
void for_each_in_jobs(std::vector<Item>& items, const Plan& plan, const RunControl& control, const Work& work) {
  std::size_t begun = 0;
  Progress progress{.total = items.size()};
  const auto next = [&]() -> Task {
    if (begun == items.size()) return nullptr;
    return [&, &item = items[begun++]](Job& job) {
      work(item, job);
      job.settle([&] { ++progress.done; });
    };
  };
  run_jobs(plan, {next, [&] { return progress; }}, control);
}

}  // namespace searchlab
