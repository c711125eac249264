#include "experiments/kinds/duel/benchmark_duel.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "experiments/kinds/duel/benchmark_program.h"
#include "experiments/kinds/duel/fresh_code.h"
#include "experiments/stats/sequential.h"
#include "solvers/core/random.h"
#include "solvers/system/parallel.h"

namespace searchlab {
namespace {

/// Pairs of one length. The two programs take turns, until each has been seen to do nothing but compute. From then on
/// they run at once on one core, which the kernel passes between them every few milliseconds, and their CPU times
/// count. A drift of the machine then hits both alike. See Bulej et al., "Duet Benchmarking" (2020).
struct PairSeries {
  bool is_brief = false;  // or else of the benchmark's own length
  std::vector<double> in_turns;
  std::vector<double> duets;
  std::array<bool, 2> only_computes{};
  bool has_clashed = false;  // a duet failed, as when both want the same file or port

  [[nodiscard]] bool wants_duet() const { return only_computes[old_side] && only_computes[new_side] && !has_clashed; }
  [[nodiscard]] const std::vector<double>& ratios() const { return duets.empty() || has_clashed ? in_turns : duets; }
};

/// From the first quartile to the third, or all of fewer than four.
stats::Interval middle_half(std::vector<double> values) {
  std::ranges::sort(values);
  return {values[values.size() / 4], values[values.size() - 1 - (values.size() / 4)]};
}

// Brief runs give a narrow interval soon, but miss a cost that comes rarely. So that interval is widened to take in
// the full runs, and has no upper end before there are some. Where the two differ, the full runs alone decide.
stats::Estimate ratio_from(const PairSeries& brief, const PairSeries& full, double alpha) {
  stats::Estimate ratio = stats::running_median(brief.ratios(), alpha / 2);
  if (!ratio.interval) return ratio;
  const auto [low, high] = *ratio.interval;
  if (!full.ratios().empty()) ratio.value = stats::median_ratio(full.ratios()).value;
  constexpr std::size_t fewest_in_turns = 3;  // which are far noisier than a duet
  if (full.duets.empty() && full.in_turns.size() < fewest_in_turns)
    return {ratio.value, stats::Interval{std::min(low, ratio.value), std::numeric_limits<double>::infinity()}};
  const stats::Interval middle = middle_half(full.ratios());
  const stats::Interval both{std::min(low, middle.low), std::max(high, middle.high)};
  const stats::Estimate alone = stats::running_geometric_mean(full.ratios(), alpha / 2);
  if (alone.interval && alone.interval->high / alone.interval->low < both.high / both.low) return alone;
  return {ratio.value, both};
}

class BenchmarkDuel : public Duel {
 public:
  BenchmarkDuel(const std::string& name, std::array<Command, 2> programs, Gauge gauge)
      : programs_(std::move(programs)), gauge_(gauge), random_(derive_seed(1, name)) {
    result.name = name;
    for (const std::size_t side : {old_side, new_side}) {
      NamedFiles files;
      files.add(programs_[side]);
      if (gauge != Gauge::instructions) code_[side] = code_among(files, programs_[side].variables);
    }
  }

  bool take_a_pair(const DuelTurn& turn, double alpha) override {
    constexpr std::uint64_t pairs_for_a_full_one = 16;
    PairSeries& series = !is_of_time() || (result.pairs + 1) % pairs_for_a_full_one == 0 ? full_ : brief_;
    const bool is_duet = series.wants_duet();
    reload(code_, random_.below(2));
    const std::size_t first = random_.below(2);
    const std::array<BenchmarkRun, 2> runs = run_pair(series, first, turn.stop);
    constexpr std::array amounts{&BenchmarkRun::seconds, &BenchmarkRun::cpu_seconds, &BenchmarkRun::memory_bytes,
                                 &BenchmarkRun::instructions};
    const auto amount = amounts[static_cast<std::size_t>(is_duet ? Gauge::cpu : gauge_)];
    if (turn.log != nullptr)
      turn.log->add({result.name,
                     result.pairs + 1,
                     fmt::format("{}{}", series.is_brief ? "brief" : "full", is_duet ? "-duet" : ""),
                     1,
                     first == old_side,
                     {runs[old_side].answer.status, runs[new_side].answer.status},
                     {runs[old_side].*amount, runs[new_side].*amount}});
    for (const std::size_t side : {old_side, new_side}) {
      if (!is_finished(runs[side].answer.status) && !is_duet)
        (side == old_side ? result.omission : result.fault) = "a run that " + runs[side].answer.reason;
      series.only_computes[side] = series.only_computes[side] || (is_of_time() && runs[side].keeps_one_core_busy);
    }
    if (!is_finished(runs[old_side].answer.status) || !is_finished(runs[new_side].answer.status)) {
      if (runs[old_side].answer.status == Status::gave_up) result.fault.clear();
      series.has_clashed = is_duet;
      return is_duet;
    }
    (is_duet ? series.duets : series.in_turns).push_back(runs[new_side].*amount / runs[old_side].*amount);
    ++result.pairs;
    result.ratio = is_of_time()              ? ratio_from(brief_, full_, alpha)
                   : gauge_ == Gauge::memory ? stats::running_median(full_.ratios(), alpha)
                                             : stats::running_geometric_mean(full_.ratios(), alpha);
    return true;
  }

 private:
  [[nodiscard]] bool is_of_time() const { return gauge_ == Gauge::time || gauge_ == Gauge::cpu; }

  [[nodiscard]] std::array<BenchmarkRun, 2> run_pair(const PairSeries& series, std::size_t first,
                                                     const std::stop_token& stop) const {
    std::optional<double> min_seconds;
    if (series.is_brief) min_seconds = series.wants_duet() ? 0.02 : 0.002;  // a duet needs several slices of the core
    std::array<BenchmarkRun, 2> runs;
    const auto run = [&](std::size_t place, const std::stop_token& own_stop) {
      const std::size_t side = place ^ first;
      runs[side] = gauge_ == Gauge::instructions ? count_benchmark(programs_[side], result.name, own_stop)
                                                 : run_benchmark(programs_[side], result.name, min_seconds, own_stop);
    };
    if (series.wants_duet()) {
      const OneCore core;
      in_parallel(2, run, stop);
    } else {
      for (const std::size_t place : {0U, 1U}) run(place, stop);
    }
    return runs;
  }

  std::array<Command, 2> programs_;
  std::array<CodeFiles, 2> code_;
  Gauge gauge_;
  Random random_;
  PairSeries brief_{.is_brief = true};
  PairSeries full_;
};

}  // namespace

std::vector<std::string> benchmarks_matching(const Command& program, const std::vector<std::string>& filters,
                                             const std::stop_token& stop) {
  std::vector<std::string> names;
  for (const std::string& filter : filters.empty() ? std::vector<std::string>{"."} : filters) {
    for (const std::string& name : benchmarks_of(program, filter, stop)) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

std::unique_ptr<Duel> make_benchmark_duel(const std::string& name, const std::array<Version, 2>& versions,
                                          Gauge gauge) {
  return std::make_unique<BenchmarkDuel>(name, std::array{versions[old_side].gbench, versions[new_side].gbench}, gauge);
}

}  // namespace searchlab
