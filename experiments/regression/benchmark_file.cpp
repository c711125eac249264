// Reads the JSON file of a Google Benchmark program.
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "experiments/regression/snapshot.h"
#include "experiments/store/json.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

double seconds_of_benchmark(const Json& benchmark) {
  const std::size_t unit = position_of(text_field(benchmark, "time_unit", "ns"),
                                       std::vector<std::string>{"ns", "us", "ms", "s"}, "time_unit");
  field(benchmark, "real_time");
  return real_field(benchmark, "real_time").value_or(0) * std::array{1e-9, 1e-6, 1e-3, 1.0}[unit];
}

/// Benchmarks that were registered under one name differ in their indices. The later ones get a number after it.
class BenchmarkNames {
 public:
  std::string of(const Json& benchmark) {
    const std::string name =
        text_field(benchmark, text_field(benchmark, "run_type", "") == "aggregate" ? "run_name" : "name");
    const std::pair index(count_field(benchmark, "family_index", 0),
                          count_field(benchmark, "per_family_instance_index", 0));
    auto& known = indices_[name];
    if (std::ranges::count(known, index) == 0) known.push_back(index);
    const auto place = std::ranges::find(known, index) - known.begin();
    return place == 0 ? name : fmt::format("{} ({})", name, place + 1);
  }

 private:
  std::map<std::string, std::vector<std::pair<std::uint64_t, std::uint64_t>>> indices_;
};

/// For a file that was written without its repetitions: samples with their count, mean and deviation, and so their
/// interval. They are evenly spaced on a scale of logarithms.
std::vector<double> samples_like(const Counts& aggregates) {
  const auto mean = find_count(aggregates, "mean");
  const auto deviation = find_count(aggregates, "stddev");
  const double count = std::min(find_count(aggregates, "repetitions").value_or(1), 10'000.0);
  if (!mean || *mean == 0 || !deviation || count < 2)
    return {find_count(aggregates, "median").value_or(mean.value_or(0))};
  const double variance = std::log1p(std::pow(*deviation / *mean, 2));
  const double step = std::sqrt(variance * 12 / (count * (count + 1)));
  std::vector<double> samples(static_cast<std::size_t>(count));
  for (double place = (1 - count) / 2; double& sample : samples)
    sample = *mean * std::exp((step * place++) - (variance / 2));
  return samples;
}

void add_benchmarks(Snapshot& snapshot, const Json& file) {
  BenchmarkNames names;
  std::map<std::string, Counts> aggregates;
  for (const Json& benchmark : field(file, "benchmarks")) {
    const std::string kind =
        text_field(benchmark, "aggregate_name", text_field(benchmark, "run_type", "") == "aggregate" ? "other" : "");
    if (flag_field(benchmark, "skipped") || !(kind.empty() || is_among(kind, "mean median stddev"))) continue;
    const std::string name = names.of(benchmark);
    Timed& timed = snapshot.subject(name).instances[0];
    if (flag_field(benchmark, "error_occurred")) continue;
    const double seconds = located({name}, [&] { return seconds_of_benchmark(benchmark); });
    if (kind.empty()) {
      timed.seconds.push_back(seconds);
    } else if (timed.seconds.empty()) {
      aggregates[name].insert(aggregates[name].end(),
                              {{kind, seconds}, {"repetitions", count_field(benchmark, "repetitions", 1)}});
    }
  }
  for (const auto& [name, figures] : aggregates) snapshot.subject(name).instances[0].seconds = samples_like(figures);
  const Json* const context = find_field(file, "context");
  if (context == nullptr) return;
  std::vector<std::string> traits;
  for (const char* key : {"host_name", "cpu", "num_cpus"}) {
    if (const Json* trait = find_field(*context, key)) traits.push_back(fmt::format("{} {}", key, as_text(*trait)));
  }
  if (!traits.empty()) snapshot.machines.insert(in_words(traits));
}

}  // namespace

Snapshot read_benchmark_file(const std::filesystem::path& path) {
  Snapshot snapshot{.label = path.string()};
  const Json file = read_json_file(path);
  try {
    add_benchmarks(snapshot, file);
  } catch (const InputError& error) {
    throw InputError({path.string()}, fmt::format("is not Google Benchmark JSON: {}", error.what()));
  }
  return snapshot;
}

}  // namespace searchlab
