#include <map>
#include <memory>
#include <span>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "experiments/benchmarks/benchmarks.h"
#include "experiments/plan/schedule.h"
#include "experiments/run/contestant.h"
#include "solvers/core/judge.h"

namespace searchlab::bench {
namespace {

/// A built-in solver in this process, so that Google Benchmark's CPU time and a profiler both see it.
class InProcess : public Contestant {
 public:
  InProcess(const Plan& plan, const PlannedSolver& solver)
      : limits_(plan.limits), batch_(plan.timing.batch), spec_(solver.parsed_spec()) {}

  void ask(std::span<const Question> questions, const SampleSink& sink) override {
    for (std::size_t first = 0; first < questions.size(); first += texts_.size()) {
      const Setting* const setting = questions[first].instance->setting.get();
      if (std::exchange(setting_, setting) != setting) solver_ = recipe_of(*setting, spec_).build();
      texts_.clear();
      for (const Question& question : questions.subspan(first)) {
        if (texts_.size() == batch_ || question.instance->setting.get() != setting) break;
        texts_.emplace_back(question.instance->text);
      }
      outcomes_.resize(texts_.size());
      attempt_each(*solver_, texts_, limits_, outcomes_, [&](std::size_t i) { return questions[first + i].seed; });
      for (std::size_t i = 0; i < texts_.size(); ++i) sink(first + i, {.outcome = outcomes_[i]});
    }
  }

 private:
  Limits limits_;
  std::size_t batch_;
  Spec spec_;
  const Setting* setting_ = nullptr;
  std::unique_ptr<Solver> solver_;
  std::vector<std::string_view> texts_;
  std::vector<Outcome> outcomes_;
};

/// The first pass over the set is checked and not timed. The time of each later one is the sum of its solves.
void solve_set(benchmark::State& state, const Plan& plan, const InstanceSet& set, const PlannedSolver& solver) {
  const std::unique_ptr<Contestant> contestant = solver.program || solver.runs_users_code()
                                                     ? make_contestant(plan, solver, {})
                                                     : std::make_unique<InProcess>(plan, solver);
  std::vector<Question> questions;
  questions.reserve(set.instances.size());
  for (const PlannedInstance& planned : set.instances)
    questions.push_back({&planned.instance, instance_seed(plan, set, planned)});
  double nodes = 0;
  contestant->ask(questions, [&](std::size_t index, Sample sample) {
    const Instance& instance = *questions[index].instance;
    judge(instance, solver.claims(*instance.setting), sample.outcome);
    nodes += find_count(sample.outcome.counters, "expanded").value_or(0);
    if (const Answer& answer = sample.outcome.answer; !is_finished(answer.status) && !state.error_occurred()) {
      state.SkipWithError(
          fmt::format("instance {}: {}, {}", set.instances[index].number, to_string(answer.status), answer.reason)
              .c_str());
    }
  });
  while (state.KeepRunning()) {
    double seconds = 0;
    contestant->ask(questions, [&](std::size_t /*index*/, const Sample& sample) { seconds += sample.outcome.seconds; });
    state.SetIterationTime(seconds);
  }
  state.counters["expanded"] = nodes;
  state.counters["nodes_per_second"] = benchmark::Counter(nodes, benchmark::Counter::kIsIterationInvariantRate);
}

}  // namespace

Registered register_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  return benchmark::RegisterBenchmark(name.c_str(), body);
}

Suite every_solver(const Domains& domains) {
  const std::map<std::string, Options> choices{
      {"tiles", {{"depth", "20"}}}, {"maze", {{"size", "101x101"}}}, {"connect4", {{"plies", "20"}}}};
  const std::map<std::string, std::string> specs{{"tiles/dfbnb", "dfbnb(bound=31)"}};
  Suite suite;
  for (const auto& domain : domains) {
    const std::string name = domain->info().name;
    Plan plan{.domain = domain.get(), .sets = {{.name = "solver"}}};
    std::vector<PlannedInstance>& instances = plan.sets.front().instances;
    Random random(1);
    domain->generate(16, choices.contains(name) ? choices.at(name) : Options(), random,
                     [&](Instance instance) { instances.push_back({instances.size() + 1, std::move(instance)}); });
    const Listing solvers = domain->catalogs().front();
    for (const auto& [entry, claims] : solvers.entries) {
      const auto spec = specs.find(name + '/' + entry.name);
      plan.solvers.push_back({entry.name, spec != specs.end() ? spec->second : entry.name});
    }
    suite.parts.push_back({name, std::move(plan)});
  }
  return suite;
}

void register_suite(const Suite& suite) {
  for (const Part& part : suite.parts) {
    for (const InstanceSet& set : part.plan.sets) {
      for (const PlannedSolver& solver : part.plan.solvers) {
        register_benchmark(within_part(part.name, set.name + '/' + solver.name), [&](benchmark::State& state) {
          solve_set(state, part.plan, set, solver);
        })->UseManualTime();
      }
    }
  }
}

}  // namespace searchlab::bench
