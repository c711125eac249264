#include "experiments/regression/comparison.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "experiments/regression/speed.h"
#include "experiments/report/wording.h"

namespace searchlab {
namespace {

constexpr std::size_t fewest_repetitions = 3;
constexpr std::size_t fewest_instances = 6;
constexpr std::size_t fewest_paces = 15;
constexpr double least_seconds = 1e-15;  // stands for 0; one iteration of a benchmark may take under a nanosecond

double geometric_mean_of(std::vector<double> values, double least) {
  for (double& value : values) value = std::max(value, least);
  return stats::geometric_mean(values).value;
}

std::string text_of(std::optional<double> ratio) { return ratio ? format_ratio({*ratio}) : ""; }

/// Two versions of a subject, on the instances that both finished.
class PairedRuns {
 public:
  PairedRuns(const Subject& older, const Subject& newer) {
    for (const auto& [key, before] : older.instances) {
      const auto now = newer.instances.find(key);
      if (now == newer.instances.end() || before.seconds.empty()) continue;
      if (now->second.seconds.empty()) {
        ++lost_;
      } else {
        sides_[0].push_back(&before);
        sides_[1].push_back(&now->second);
      }
    }
  }

  /// The instances that only the old version finished.
  [[nodiscard]] std::size_t lost() const { return lost_; }
  [[nodiscard]] bool empty() const { return sides_[0].empty(); }
  [[nodiscard]] double seconds(std::size_t side) const { return geometric_mean_of(medians(side), least_seconds); }

  /// The interval comes from the repetitions, or if those are too few, from the differences between instances.
  [[nodiscard]] stats::Estimate time_ratio(double alpha) const {
    const std::array by_repetition{repetitions(0), repetitions(1)};
    if (std::min(by_repetition[0].size(), by_repetition[1].size()) >= fewest_repetitions) {
      // Its width is that of the means, but it is put around the ratio of the medians that the table shows.
      stats::Estimate ratio = stats::ratio_of_geometric_means(by_repetition[1], by_repetition[0], alpha);
      const double shift = seconds(1) / seconds(0) / ratio.value;
      if (ratio.interval) ratio.interval = {ratio.interval->low * shift, ratio.interval->high * shift};
      return {ratio.value * shift, ratio.interval};
    }
    const std::vector<double> before = medians(0);
    std::vector<double> ratios = medians(1);
    for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i] /= before[i];
    const stats::Estimate ratio = stats::geometric_mean(ratios, alpha);
    return ratios.size() >= fewest_instances ? ratio : stats::Estimate{ratio.value};
  }

  [[nodiscard]] std::optional<double> work_ratio() const {
    std::vector<double> ratios;
    for (std::size_t i = 0; i < sides_[0].size(); ++i) {
      const auto before = sides_[0][i]->work;
      const auto now = sides_[1][i]->work;
      if (before && now) ratios.push_back(std::max(*now, 1.0) / std::max(*before, 1.0));
    }
    return ratios.empty() ? std::nullopt : std::optional(stats::geometric_mean(ratios).value);
  }

  /// How much longer the machine took for the same piece of work.
  [[nodiscard]] std::optional<double> machine_ratio() const {
    std::array<std::vector<double>, 2> medians;
    std::size_t paces = 0;
    for (std::size_t i = 0; i < sides_[0].size(); ++i) {
      const std::size_t shared = std::min(sides_[0][i]->pace.size(), sides_[1][i]->pace.size());
      if (shared == 0) continue;
      paces += shared;
      for (const std::size_t side : {0U, 1U}) medians[side].push_back(stats::median(sides_[side][i]->pace).value);
    }
    if (paces < fewest_paces) return std::nullopt;
    return stats::geometric_mean(medians[1]).value / stats::geometric_mean(medians[0]).value;
  }

 private:
  [[nodiscard]] std::vector<double> medians(std::size_t side) const {
    std::vector<double> values(sides_[side].size());
    std::ranges::transform(sides_[side], values.begin(), [](const Timed* timed) {
      return std::max(stats::median(timed->seconds).value, least_seconds);
    });
    return values;
  }

  /// For each repetition that every instance has, the geometric mean of its samples.
  [[nodiscard]] std::vector<double> repetitions(std::size_t side) const {
    std::vector<double> means(
        std::ranges::min(sides_[side], {}, [](const Timed* timed) { return timed->seconds.size(); })->seconds.size());
    std::vector<double> samples(sides_[side].size());
    for (std::size_t repetition = 0; repetition < means.size(); ++repetition) {
      std::ranges::transform(sides_[side], samples.begin(),
                             [&](const Timed* timed) { return timed->seconds[repetition]; });
      means[repetition] = geometric_mean_of(samples, least_seconds);
    }
    return means;
  }

  std::array<std::vector<const Timed*>, 2> sides_;
  std::size_t lost_ = 0;
};

class SnapshotComparison {
 public:
  SnapshotComparison(const Snapshot& older, const Snapshot& newer, double threshold, double drift)
      : older_(older),
        newer_(newer),
        threshold_(threshold),
        drift_(drift),
        machines_differ_(!older.machines.empty() && !newer.machines.empty() && older.machines != newer.machines) {
    for (const std::string& name : newer.names) {
      if (older.subjects.contains(name)) shared_.push_back(name);
    }
    if (shared_.empty())
      throw InputError(
          fmt::format("{} and {} have no benchmark, or no set and solver, in common", older.label, newer.label));
    for (const std::string& name : shared_) add_row(name);
    table_.drop_empty_columns();
  }

  [[nodiscard]] Report report() const {
    std::vector<std::string> counts;
    counts.reserve(verdicts_.size());
    for (const auto& [verdict, count] : verdicts_) counts.push_back(fmt::format("{} {}", count, verdict));
    return {{Heading{2, fmt::format("{} against {}", newer_.label, older_.label)}, Paragraph{in_words(counts) + '.'},
             table_, notes()},
            verdicts_.contains("slower") || verdicts_.contains("failed")};
  }

 private:
  /// No interval of one run covers the drift between two. A change counts if the work, which doesn't drift, has gone
  /// the same way, or if it is larger than drift once the machine's own change is taken out.
  Speed judge(const stats::Estimate& ratio, double work, double machine) {
    const auto judge_exact = [](double value, double threshold) {
      return judge_speed({value, stats::Interval{value, value}}, threshold);
    };
    const auto is_change = [](Speed speed) { return speed == Speed::slower || speed == Speed::faster; };
    if (!ratio.interval) return Speed::undecided;
    const Speed own = judge_speed(
        {ratio.value / machine, stats::Interval{ratio.interval->low / machine, ratio.interval->high / machine}},
        threshold_);
    if (is_change(own) && own == judge_exact(ratio.value / machine, drift_) &&
        own == judge_exact(ratio.value, threshold_))
      return own;
    const Speed speed = judge_speed(ratio, threshold_);
    if (!is_change(speed) || judge_exact(work, threshold_) == speed) return speed;
    ++within_drift_;
    return Speed::undecided;
  }

  void add_row(const std::string& name) {
    const Subject& before = older_.subjects.at(name);
    const Subject& now = newer_.subjects.at(name);
    const PairedRuns pairing(before, now);
    std::vector<std::string> row{name, to_string(Speed::undecided)};
    if (!pairing.empty()) {
      const stats::Estimate ratio = pairing.time_ratio(verdict_alpha / static_cast<double>(shared_.size()));
      too_few_ += ratio.interval ? 0U : 1U;
      const std::optional<double> work = pairing.work_ratio();
      const std::optional<double> machine = pairing.machine_ratio();
      if (!machines_differ_) row[1] = to_string(judge(ratio, work.value_or(1), machine.value_or(1)));
      row.insert(row.end(), {format_duration(pairing.seconds(0)), format_duration(pairing.seconds(1)),
                             format_ratio(ratio), text_of(work), text_of(machine)});
    }
    row.resize(table_.columns.size() - 2);
    row.push_back(before.score && now.score ? fmt::format("{:.1f}% → {:.1f}%", 100 * *before.score, 100 * *now.score)
                                            : "");
    row.emplace_back(pairing.empty() ? "they finished no instance that is the same, with the same options" : "");
    if (pairing.lost() > 0) {
      row[1] = "failed";
      row.back() = "no longer finishes " + count_of(pairing.lost(), "run");
    }
    ++verdicts_[row[1]];
    table_.rows.push_back(std::move(row));
  }

  [[nodiscard]] List notes() const {
    List notes;
    const auto machines = [](const Snapshot& snapshot) {
      return in_words(std::vector(snapshot.machines.begin(), snapshot.machines.end()));
    };
    if (machines_differ_) {
      notes.items.push_back(fmt::format("The machines differ, so no time gets a verdict. Old: {}. New: {}.",
                                        machines(older_), machines(newer_)));
    }
    if (too_few_ > 0) {
      notes.items.push_back(
          fmt::format("Too few samples for an interval in {}: it takes {} repetitions, or {} instances.",
                      count_of(too_few_, "row"), fewest_repetitions, fewest_instances));
    }
    if (within_drift_ > 0) {
      notes.items.push_back(
          fmt::format("In {} the time changed, but by less than the {:g}% that a machine may drift between two runs. "
                      "check --against can tell, and --drift sets that allowance.",
                      count_of(within_drift_, "row"), 100 * drift_));
    }
    for (const Snapshot* snapshot : {&older_, &newer_}) {
      if (snapshot->is_unfinished)
        notes.items.push_back(snapshot->label + " is unfinished, so some of its samples are missing.");
      std::vector<std::string> own = snapshot->names;
      std::erase_if(own, [&](const std::string& name) {
        return older_.subjects.contains(name) && newer_.subjects.contains(name);
      });
      if (!own.empty()) notes.items.push_back(fmt::format("Only in {}: {}.", snapshot->label, in_words(own)));
    }
    notes.items.push_back(fmt::format(
        "Times are geometric means of medians. The intervals hold together with {:g}% confidence, but leave out any "
        "drift of the machine between the two runs. The threshold is {:g}%.",
        100 * (1 - verdict_alpha), 100 * threshold_));
    return notes;
  }

  const Snapshot& older_;
  const Snapshot& newer_;
  double threshold_;
  double drift_;
  bool machines_differ_;
  std::vector<std::string> shared_;
  Table table_{.columns = {{"Name", Align::left},
                           {"Verdict", Align::left},
                           {"Old"},
                           {"New"},
                           {"New time / old", Align::left},
                           {"New work / old"},
                           {"Machine"},
                           {"Score"},
                           {"Note", Align::left}}};
  std::map<std::string, std::size_t> verdicts_;
  std::size_t too_few_ = 0;
  std::size_t within_drift_ = 0;
};

std::string trend_cell(const Snapshot& first, const Snapshot& later, const std::string& name) {
  if (!later.subjects.contains(name)) return {};
  const PairedRuns pairing(first.subjects.at(name), later.subjects.at(name));
  return pairing.empty() ? "" : format_ratio({pairing.seconds(1) / pairing.seconds(0)});
}

void add_trend(Document& document, std::span<const Snapshot> snapshots) {
  Table table{.columns = {{"Name", Align::left}}};
  for (const Snapshot& snapshot : snapshots) table.columns.push_back({snapshot.label});
  for (const std::string& name : snapshots.front().names) {
    std::vector<std::string>& row = table.rows.emplace_back(1, name);
    for (const Snapshot& snapshot : snapshots) row.push_back(trend_cell(snapshots.front(), snapshot, name));
  }
  const bool is_one_machine = std::ranges::all_of(
      snapshots, [&](const Snapshot& snapshot) { return snapshot.machines == snapshots.front().machines; });
  document.insert(
      document.end(),
      {Heading{2, "Trend"},
       Paragraph{fmt::format("Each time over the first.{}", is_one_machine ? "" : " The machines differ.")}, table});
}

}  // namespace

Report compare_snapshots(std::span<const Snapshot> snapshots, double threshold, double drift) {
  for (const Snapshot& snapshot : snapshots) {
    if (snapshot.is_folder != snapshots.front().is_folder) {
      throw InputError("a result folder can't be compared with a JSON file; export it with report --format gbench");
    }
  }
  Report report = SnapshotComparison(snapshots.front(), snapshots.back(), threshold, drift).report();
  if (snapshots.size() > 2) add_trend(report.document, snapshots);
  return report;
}

}  // namespace searchlab
