#include "experiments/results/exports.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/stats/intervals.h"

namespace searchlab {
namespace {

struct SetMeans {
  std::string subject;
  std::size_t runs = 0;
  double seconds = 0;
  double margin = 0;  // half the width of the intervals
  Counts work;
  double memory_bytes = 0;  // the peak
  std::ptrdiff_t unchecked = 0;
};

std::string exported_name(const Subject& subject) { return subject.name() + (subject.per_move ? "/move" : ""); }

Provenance first_provenance(const Results& results) {
  return results.journals.empty() ? Provenance() : results.journals.begin()->second;
}

/// Of each solver that finished a whole set, by their names.
std::vector<SetMeans> means_of(const Results& results) {
  std::vector<SetMeans> all;
  for (const Subject& subject : results.subjects) {
    const std::span<const Run> runs = subject.rows();
    if (!std::ranges::all_of(runs, &Run::is_timed)) continue;
    SetMeans& means = all.emplace_back(SetMeans{exported_name(subject), runs.size()});
    for (const Run& run : runs) {
      const auto [median, interval] = stats::median(run.times.wall);
      means.seconds += median;
      add_counts(means.work, work_counters(run.outcome.counters));
      means.memory_bytes = std::max(means.memory_bytes, static_cast<double>(run.memory_bytes));
      if (interval) means.margin += (interval->high - interval->low) / 2;
      if (run.is_unchecked()) ++means.unchecked;
    }
    const auto count = static_cast<double>(runs.size());
    means.seconds /= count;
    means.margin /= count;
    for (Count& sum : means.work) sum.value /= count;
  }
  std::ranges::sort(all, {}, &SetMeans::subject);
  return all;
}

void add_samples(JsonLine& line, const std::string& name, const Run& run) {
  const SampleTimes& times = run.times;
  const Counts work = work_counters(run.outcome.counters);
  for (std::size_t sample = 0; sample < times.wall.size(); ++sample) {
    line.open({}).text("name", name).text("run_name", name).text("run_type", "iteration");
    line.count("repetitions", times.wall.size()).count("repetition_index", sample).count("iterations", 1);
    const double cpu = (times.cpu.size() == times.wall.size() ? times.cpu : times.wall)[sample];
    line.seconds("real_time", 1e9 * times.wall[sample]).seconds("cpu_time", 1e9 * cpu).text("time_unit", "ns");
    if (run.memory_bytes > 0) line.count("max_bytes_used", run.memory_bytes);
    if (run.is_unchecked()) line.text("label", "unchecked");
    for (const Count& count : work) line.real("counter_" + count.name, count.value);
    line.close();
  }
}

/// As Google Benchmark writes it: an entry for each sample.
std::string export_gbench(const Results& results) {
  const Provenance made = first_provenance(results);
  std::string text;
  JsonLine line(text);
  line.open("context")
      .text("date", made.date)
      .text("executable", "searchlab")
      .text("commit", made.commit)
      .text("cpu", made.cpu)
      .count("num_cpus", made.cores)
      .close();
  line.open("benchmarks", JsonLine::Holder::lines);
  for (const Subject& subject : results.subjects) {
    for (const Run& run : subject.rows())
      add_samples(line, exported_name(subject) + (run.number == 0 ? "" : fmt::format("/{}", run.number)), run);
  }
  line.close().end();
  return text;
}

/// For `customSmallerIsBetter` of github-action-benchmark.
std::string export_github(const Results& results) {
  std::string text;
  JsonLine line(text, JsonLine::Holder::lines);
  for (const auto& [group, runs, seconds, margin, work, memory, unchecked] : means_of(results)) {
    const std::string extra = fmt::format("mean of {} on {}{}", count_of(runs, "run"), first_provenance(results).cpu,
                                          unchecked > 0 ? fmt::format(", {} unchecked", unchecked) : "");
    line.open({}).text("name", group).seconds("value", 1e6 * seconds).text("unit", "us");
    if (margin > 0) line.text("range", fmt::format("± {:.3g}", 1e6 * margin));
    line.text("extra", extra).close();
    for (const auto& [name, mean] : work)
      line.open({})
          .text("name", fmt::format("{}/{}", group, name))
          .real("value", mean)
          .text("unit", name)
          .text("extra", extra)
          .close();
    if (memory > 0) line.open({}).text("name", group + "/memory").real("value", memory).text("unit", "bytes").close();
  }
  line.end();
  return text;
}

/// Bencher's format, with each counter as a measure of its own.
std::string export_bmf(const Results& results) {
  std::string text;
  JsonLine line(text);
  for (const auto& [group, runs, seconds, margin, work, memory, unchecked] : means_of(results)) {
    line.open(group).open("latency").seconds("value", 1e9 * seconds);
    if (margin > 0)
      line.seconds("lower_value", 1e9 * std::max(seconds - margin, 0.0))
          .seconds("upper_value", 1e9 * (seconds + margin));
    line.close();
    for (const auto& [name, mean] : work) line.open(name).real("value", mean).close();
    if (memory > 0) line.open("memory").real("value", memory).close();
    if (unchecked > 0) line.open("unchecked").real("value", static_cast<double>(unchecked)).close();
    line.close();
  }
  line.end();
  return text;
}

/// Version 1 of that format, in which a benchmark is a list of entries with `measures`.
std::string export_bmf1(const Results& results) {
  Json benchmarks = parse_object(export_bmf(results));
  for (Json& benchmark : benchmarks) benchmark = Json::array({{{"measures", benchmark}}});
  return to_text(benchmarks) + '\n';
}

}  // namespace

const std::vector<RowExport>& row_exports() {
  static const std::vector<RowExport> exports{
      {"gbench", export_gbench}, {"github", export_github}, {"bmf", export_bmf}, {"bmf1", export_bmf1}};
  return exports;
}

}  // namespace searchlab
