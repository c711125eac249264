#include "experiments/kinds/duel/solver_duel.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "experiments/define/command_domain.h"
#include "experiments/kinds/duel/fresh_code.h"
#include "experiments/kinds/duel/instructions.h"
#include "experiments/kinds/duel/trespass.h"
#include "experiments/plan/schedule.h"
#include "experiments/process/sandbox.h"
#include "experiments/run/jobs.h"
#include "experiments/stats/sequential.h"
#include "solvers/core/judge.h"

namespace searchlab {
namespace {

/// How `now` is a worse answer than `before`, if it is. Both have finished.
std::string how_worse(const Outcome& before, const Outcome& now) {
  if (before.answer.status == Status::solved && now.answer.status != Status::solved)
    return fmt::format("it was solved, and is now {}", to_string(now.answer.status));
  if (before.cost && now.cost && costs_more(*now.cost, *before.cost))
    return fmt::format("the cost was {} and is now {}", format_cost(*before.cost), format_cost(*now.cost));
  for (const auto& [name, was] : before.answer.findings) {
    if (const auto is = find_count(now.answer.findings, name); is != was)
      return fmt::format("{} was {} and is now {}", name, format_cost(was), is ? format_cost(*is) : "missing");
  }
  return {};
}

/// One that serves Python isn't copied, since it finds its package through a link to its own file.
std::vector<ProgramCopy> turn_to_copies(std::vector<PlannedSolver>& sides, std::size_t first) {
  std::vector<ProgramCopy> copies;
  for (const std::size_t place : {first, 1 - first}) {
    PlannedSolver& side = sides[place];
    if (side.is_outside() || !side.definitions.empty()) continue;
    const std::filesystem::path program = side.program ? find_program(side.own_command()) : own_program;
    side.program = searchlab_worker(copies.emplace_back(program).path());
  }
  return copies;
}

class SolverDuel : public Duel {
 public:
  SolverDuel(std::string name, const Plan& plan, const PlannedSolver& solver, const std::array<Version, 2>& versions,
             Gauge gauge)
      : sides_{.domain = plan.domain,
               .limits = plan.limits,
               .setup_seconds = plan.setup_seconds,
               .timing = plan.timing,
               .solvers = {versions[old_side].of(solver), versions[new_side].of(solver)},
               .folder = plan.folder},
        trespass_(versions, plan),
        old_tree_(versions[old_side].folder),
        gauge_(gauge),
        random_(derive_seed(plan.seed, name)) {
    // Many brief samples cancel more of the machine's drift than a few long ones.
    constexpr double longest_loop = 50e-6;
    sides_.timing.min_time = std::min(plan.timing.min_time, longest_loop);
    sides_.timing.stands_alone = false;
    result.name = std::move(name);
    for (const InstanceSet& set : plan.sets) {
      for (const PlannedInstance& planned : set.instances)
        entries_.push_back({set.name, planned.number, {&planned.instance, instance_seed(plan, set, planned)}});
    }
  }

  // The answers are checked in the timed rounds, so a count of instructions begins with those too.
  bool take_a_pair(const DuelTurn& turn, double alpha) override {
    std::optional<double> ratio = time_all(turn);
    if (is_broken_) return false;
    note_worse_answers();
    if (ratio && gauge_ == Gauge::instructions) ratio = count_all(turn);
    if (ratio) {
      note_work();
      ratios_.push_back(*ratio);
      result.pairs = ratios_.size();
      result.ratio = gauge_ == Gauge::instructions ? stats::running_geometric_mean(ratios_, alpha)
                                                   : stats::running_median(ratios_, alpha);
    }
    // A solver that goes by chance is sometimes worse than itself, but not in each of so many pairs.
    constexpr std::size_t pairs_to_be_sure = 16;
    return !entries_.empty() && (result.fault.empty() || result.pairs < pairs_to_be_sure);
  }

 private:
  struct Entry {
    std::string_view set;
    std::uint64_t number = 0;
    Question question;
    std::array<Counts, 2> counters;
    bool left_out = false;
    std::string worse;  // how the new answer was worse, in the last round
    bool was_always_worse = true;
  };

  static std::string about(const Entry& entry, std::string_view what) {
    return fmt::format("instance {} of {}: {}", entry.number, entry.set, what);
  }

  void note_worse_answers() {
    const auto worse = std::ranges::find_if(
        entries_, [](const Entry& entry) { return entry.was_always_worse && !entry.worse.empty(); });
    result.fault = worse == entries_.end() ? "" : about(*worse, worse->worse);
  }

  /// The geometric mean over the instances of the new amount over the old.
  std::optional<double> time_all(const DuelTurn& turn) {
    std::vector<double> ratios;
    auto next = entries_.begin();
    const auto next_task = [&]() -> Task {
      if (next == entries_.end() || Clock::now() > turn.deadline || is_broken_) return nullptr;
      return [&, &entry = *next++](Job& job) {
        if (const auto ratio = time_instance(job, entry, gauge_ == Gauge::instructions ? nullptr : turn.log))
          ratios.push_back(*ratio);
      };
    };
    Plan pair = sides_;
    const std::vector<ProgramCopy> copies = freshen_code(pair.solvers);
    trespass_.begin_pair();
    run_jobs(pair, {next_task}, {.stop = turn.stop});
    trespass_.end_pair(result.name);
    if (next != entries_.end() || is_broken_) return std::nullopt;
    std::erase_if(entries_, [](const Entry& entry) { return entry.left_out; });
    if (!ratios.empty()) refuse_unused_version();
    return ratios.empty() ? std::nullopt : std::optional(stats::geometric_mean(ratios).value);
  }

  /// The copies must live as long as the pair.
  std::vector<ProgramCopy> freshen_code(std::vector<PlannedSolver>& sides) {
    if (gauge_ == Gauge::instructions) return {};
    for (const std::size_t side : {old_side, new_side}) {
      if (result.pairs < 2)  // `prepare` may make a program in the first pair
        code_[side] = code_among(files_named_by(sides_, sides[side]), sides[side].variables);
    }
    const std::size_t first = random_.below(2);
    reload(code_, first);
    return turn_to_copies(sides, first);
  }

  // A coin picks the side that goes first. A round is one brief sample of each side, so that both meet the machine in
  // the same state, and the median over the rounds drops those that a neighbor disturbed.
  std::optional<double> time_instance(Job& job, Entry& entry, DuelLog* log) {
    constexpr double seconds_for_a_pair = 0.015;
    constexpr std::size_t most_rounds = 15;
    const double share = seconds_for_a_pair / static_cast<double>(entries_.size());
    const std::size_t first = random_.below(2);
    std::vector<double> ratios;
    for (const auto start = Clock::now();
         ratios.empty() || (ratios.size() < most_rounds && seconds_since(start) < share);) {
      std::array<Outcome, 2> outcomes;
      std::array<double, 2> amounts{};
      for (const std::size_t side : {first, 1 - first}) {
        Sample sample = job.ask_one(side, entry.question);
        amounts[side] = amount_of(sample);
        outcomes[side] = std::move(sample.outcome);
        trespass_.lay_to(side);
      }
      const auto& [before, now] = outcomes;
      if (log != nullptr)
        log->add({result.name,
                  result.pairs + 1,
                  entry.set,
                  entry.number,
                  first == old_side,
                  {before.answer.status, now.answer.status},
                  amounts});
      if (!are_comparable(before, now, entry)) return std::nullopt;
      entry.counters = {before.counters, now.counters};
      entry.worse = how_worse(before, now);
      entry.was_always_worse = entry.was_always_worse && !entry.worse.empty();
      ratios.push_back(std::max(amounts[new_side], shortest_time) / std::max(amounts[old_side], shortest_time));
    }
    return stats::median_ratio(ratios).value;
  }

  [[nodiscard]] double amount_of(const Sample& sample) const {
    if (gauge_ == Gauge::memory) return static_cast<double>(sample.memory_bytes);
    if (gauge_ != Gauge::cpu) return sample.outcome.seconds;
    if (!sample.cpu_seconds && is_finished(sample.outcome.answer.status))
      throw InputError({"--measure"},
                       fmt::format("the worker {} gives no cpu_seconds in its replies", in_quotes(result.name)));
    return sample.cpu_seconds.value_or(0);
  }

  /// Hidden folders aren't watched, so a program in one of those goes by its path.
  void refuse_unused_version() const {
    if (!is_command(*sides_.domain) || !trespass_.found_old_side_unused() ||
        is_within(std::filesystem::absolute(find_program(sides_.solvers[old_side].own_command())), old_tree_))
      return;
    throw InputError(fmt::format(
        "{} reads no file of the old version, so both sides would run the same code. Name the program or the script "
        "by its path in the project, and not an installed copy",
        in_quotes(result.name)));
  }

  /// If they aren't, this notes the fault or the omission.
  bool are_comparable(const Outcome& before, const Outcome& now, Entry& entry) {
    const auto describe = [&](const Answer& answer) {
      return about(entry, fmt::format("{}, {}", to_string(answer.status), answer.reason));
    };
    const bool old_finished = is_finished(before.answer.status);
    const Status status = now.answer.status;
    // A timeout beside a time that was close to the limit may be noise, so it counts only as a time.
    const bool is_close_call = status == Status::timeout && 2 * before.seconds > sides_.limits.seconds;
    if (is_fault(status) || (old_finished && !is_finished(status) && !is_close_call)) {
      result.fault = describe(now.answer);
      is_broken_ = true;
    }
    if (!old_finished) {
      result.omission = describe(before.answer);
      entry.left_out = true;
    }
    return !is_broken_ && old_finished;
  }

  [[nodiscard]] double count_all(const DuelTurn& turn) const {
    std::vector<Question> questions(entries_.size());
    std::ranges::transform(entries_, questions.begin(), &Entry::question);
    for (Question& question : questions) question.runs_checker = false;
    const std::vector<double> counts = count_instructions(sides_, questions, turn.stop);
    if (turn.log != nullptr)
      turn.log->add({result.name, result.pairs + 1, "all", 0, true, {}, {counts[old_side], counts[new_side]}});
    return counts[new_side] / counts[old_side];
  }

  void note_work() {
    for (const std::size_t side : {old_side, new_side}) {
      Counts total;
      for (const Entry& entry : entries_) add_counts(total, work_counters(entry.counters[side]));
      if (ratios_.empty()) result.work[side] = total;
      std::erase_if(result.work[side],
                    [&](const Count& count) { return find_count(total, count.name) != count.value; });
    }
  }

  Plan sides_;  // its solvers are the old side and the new one
  std::array<CodeFiles, 2> code_;
  Trespass trespass_;
  std::filesystem::path old_tree_;
  Gauge gauge_;
  Random random_;
  std::vector<Entry> entries_;
  std::vector<double> ratios_;
  bool is_broken_ = false;  // by a fault that no further pair can undo
};

}  // namespace

std::unique_ptr<Duel> make_solver_duel(std::string name, const Plan& plan, const PlannedSolver& solver,
                                       const std::array<Version, 2>& versions, Gauge gauge) {
  if (gauge == Gauge::instructions && !solver.definitions.empty())
    throw InputError({"--measure"},
                     fmt::format("{} runs a definition or a Python class in a process that is started anew for each "
                                 "solve, so its instructions aren't counted; measure its time",
                                 in_quotes(name)));
  return std::make_unique<SolverDuel>(std::move(name), plan, solver, versions, gauge);
}

}  // namespace searchlab
