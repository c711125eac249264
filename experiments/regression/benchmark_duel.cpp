#include "experiments/regression/benchmark_duel.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/process/process.h"
#include "experiments/process/temporary_folder.h"
#include "experiments/regression/snapshot.h"
#include "experiments/stats/sequential.h"
#include "solvers/core/random.h"

namespace searchlab {
namespace {

constexpr double benchmark_patience = 600;

std::string filter_for(const std::string& name) {
  std::string filter = "^";
  for (const char c : name) {
    if (std::string_view(R"(\^$.|?*+()[{)").find(c) != std::string_view::npos) filter += '\\';
    filter += c;
  }
  return filter + '$';
}

/// The time of one iteration, from a brief run. Benchmarks that share the name are added up.
Outcome time_benchmark(const std::string& program, const std::string& name, const std::stop_token& stop) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "times.json";
  const Said said = run_tool({{program, "--benchmark_filter=" + filter_for(name), "--benchmark_min_time=0.002",
                               "--benchmark_out_format=json", "--benchmark_out=" + file.string()}},
                             benchmark_patience, stop);
  if (said.ran_out_of_time) return {Answer::failed(Status::timeout, "ran for " + format_duration(benchmark_patience))};
  if (!said.ending.succeeded()) return {Answer::failed(Status::crashed, said.ending.describe())};
  Outcome outcome;
  try {
    for (const auto& [run, subject] : read_benchmark_file(file).subjects) {
      const std::vector<double>& seconds = subject.instances.at(0).seconds;
      if (seconds.empty()) return {Answer::failed(Status::crashed, "reported an error")};
      outcome.seconds += stats::median(seconds).value;
    }
  } catch (const InputError&) {
    return {Answer::failed(Status::crashed, "wrote no times")};
  }
  return outcome.seconds > 0 ? outcome : Outcome{Answer::gave_up("skipped it")};
}

class BenchmarkDuel : public Duel {
 public:
  BenchmarkDuel(const std::string& name, std::array<std::string, 2> programs)
      : programs_(std::move(programs)), random_(derive_seed(1, name)) {
    result.name = name;
  }

  bool take_a_pair(const DuelTurn& turn, double alpha) override {
    const std::size_t first = random_.below(2);
    std::array<Outcome, 2> outcomes;
    for (const std::size_t side : {first, 1 - first})
      outcomes[side] = time_benchmark(programs_[side], result.name, turn.stop);
    const auto& [before, now] = outcomes;
    if (turn.log != nullptr)
      turn.log->add({result.name,
                     result.pairs + 1,
                     "",
                     1,
                     first == old_side,
                     {before.answer.status, now.answer.status},
                     {before.seconds, now.seconds}});
    for (const std::size_t side : {old_side, new_side}) {
      if (is_finished(outcomes[side].answer.status)) continue;
      (side == old_side ? result.omission : result.fault) = "a run that " + outcomes[side].answer.reason;
      return false;
    }
    ratios_.push_back(now.seconds / before.seconds);
    result.pairs = ratios_.size();
    result.ratio = stats::running_median(ratios_, alpha);
    return true;
  }

 private:
  std::array<std::string, 2> programs_;
  Random random_;
  std::vector<double> ratios_;
};

std::vector<std::string> benchmarks_of(const std::string& program, const std::vector<std::string>& filters,
                                       const std::stop_token& stop) {
  check_can_start({{program}});
  std::vector<std::string> names;
  for (const std::string& filter : filters) {
    const Said said = run_tool({{program, "--benchmark_list_tests=true", "--benchmark_filter=" + filter}}, 60, stop);
    if (!said.ending.succeeded())
      throw InputError(
          {program}, fmt::format("is no Google Benchmark program: asked for its list, it {}", said.ending.describe()));
    for (const std::string_view name : split(said.output, "\n")) {
      if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  }
  return names;
}

}  // namespace

BenchmarkDuels make_benchmark_duels(const std::array<std::string, 2>& programs, std::vector<std::string> filters,
                                    const std::stop_token& stop) {
  if (filters.empty()) filters = {"."};
  std::vector<std::string> older = benchmarks_of(programs[old_side], filters, stop);
  BenchmarkDuels made;
  for (const std::string& name : benchmarks_of(programs[new_side], filters, stop)) {
    if (std::erase(older, name) > 0) {
      made.duels.push_back(std::make_unique<BenchmarkDuel>(name, programs));
    } else {
      made.unmatched.push_back(name);
    }
  }
  made.unmatched.insert(made.unmatched.end(), older.begin(), older.end());
  if (made.duels.empty()) throw InputError("the two programs list no benchmark in common");
  return made;
}

}  // namespace searchlab
