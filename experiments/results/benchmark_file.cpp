#include "experiments/results/benchmark_file.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// A user's counters stand among the library's own fields, and may have their names.
bool is_marked(const Json& benchmark, std::string_view key) {
  const Json* const mark = find_field(benchmark, key);
  return mark != nullptr && *mark == true;
}

double seconds_of_benchmark(const Json& benchmark, std::string_view key) {
  const std::size_t unit = position_of(text_field(benchmark, "time_unit", "ns"),
                                       std::vector<std::string>{"ns", "us", "ms", "s"}, "time_unit");
  return real_field(benchmark, key).value_or(0) * std::array{1e-9, 1e-6, 1e-3, 1.0}[unit];
}

/// Before version 1.9 the library divided a real time by the threads. It has told its version since 1.8.4.
double divisor_of_real_time(const Json& context, std::string_view name) {
  constexpr std::string_view label = "/threads:";
  const std::string version = text_field(context, "library_version", "1.8.");
  const std::size_t found = name.rfind(label);
  if (found == std::string_view::npos || !(version.starts_with("1.8.") || version.starts_with("v1.8."))) return 1;
  const std::string_view rest = name.substr(found + label.size());
  return to_real(rest.substr(0, rest.find(' '))).value_or(1);
}

std::string machine_in(const Json& context) {
  std::vector<std::string> traits;
  for (const char* key : {"host_name", "cpu", "num_cpus"}) {
    if (const Json* trait = find_field(context, key))
      traits.push_back(trait->is_number() ? fmt::format("{} {:g}", key, trait->get<double>())
                                          : fmt::format("{} {}", key, as_text(*trait)));
  }
  return in_words(traits);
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

std::uint64_t bytes_in(const Json& number) { return number.is_number_unsigned() ? number.get<std::uint64_t>() : 0; }

void add_benchmarks(Snapshot& snapshot, const Json& file) {
  const Json context = find_field(file, "context") != nullptr ? field(file, "context") : Json::object();
  if (const std::string machine = machine_in(context); !machine.empty()) snapshot.machines.insert(machine);
  snapshot.build_type = text_field(context, "library_build_type", "");
  BenchmarkNames names;
  std::map<std::string, Counts> aggregates;
  std::map<std::string, std::size_t> places;
  std::vector<Subject>& subjects = snapshot.results.subjects;
  const auto run_of = [&](const std::string& name) -> Run& {
    if (places.try_emplace(name, subjects.size()).second) subjects.push_back({"", name, {{.tally = {.samples = 1}}}});
    return subjects[places[name]].runs.front();
  };
  for (const Json& benchmark : field(file, "benchmarks")) {
    const std::string kind =
        text_field(benchmark, "aggregate_name", text_field(benchmark, "run_type", "") == "aggregate" ? "other" : "");
    if (is_marked(benchmark, "skipped") || !(kind.empty() || is_among(kind, "mean median stddev"))) continue;
    const std::string name = names.of(benchmark);
    Run& run = run_of(name);
    SampleTimes& times = run.times;
    if (is_marked(benchmark, "error_occurred")) continue;
    const double seconds = located({name}, [&] {
      field(benchmark, "real_time");
      if (times.cpu.empty() || kind.empty()) times.cpu.push_back(seconds_of_benchmark(benchmark, "cpu_time"));
      return seconds_of_benchmark(benchmark, "real_time") * divisor_of_real_time(context, name);
    });
    if (kind.empty()) {
      times.wall.push_back(seconds);
      run.outcome.answer.details = {{"iterations", real_field(benchmark, "iterations").value_or(0)}};
      run.memory_bytes = std::max(run.memory_bytes, bytes_in(benchmark.value("max_bytes_used", Json())));
    } else if (times.wall.empty()) {
      aggregates[name].insert(aggregates[name].end(),
                              {{kind, seconds}, {"repetitions", count_field(benchmark, "repetitions", 1)}});
    }
  }
  for (const auto& [name, figures] : aggregates) run_of(name).times.wall = samples_like(figures);
}

/// A command with an exit code other than 0 keeps its times, since that may be how it succeeds.
void add_commands(Snapshot& snapshot, const Json& file) {
  std::map<std::string, int> namesakes;
  for (const Json& result : field(file, "results")) {
    Run run{.tally = {.samples = 1}};
    for (const Json& time : field(result, "times")) {
      if (!time.is_number()) throw InputError("the field 'times' must be a list of numbers");
      run.times.wall.push_back(time.get<double>());
    }
    for (const Json& code : result.value("exit_codes", Json::array())) {
      if (code != 0) run.outcome.answer.status = Status::crashed;
    }
    for (const Json& bytes : result.value("memory_usage_byte", Json::array()))
      run.memory_bytes = std::max(run.memory_bytes, bytes_in(bytes));
    const std::string name = text_field(result, "command");
    const int number = ++namesakes[name];
    snapshot.results.subjects.push_back({"", number == 1 ? name : fmt::format("{} ({})", name, number), {run}});
  }
}

}  // namespace

Snapshot read_benchmark_file(const std::filesystem::path& path) {
  Snapshot snapshot{.label = path.string()};
  const Json file = read_json_file(path);
  const bool is_hyperfines = find_field(file, "results") != nullptr;
  try {
    (is_hyperfines ? add_commands : add_benchmarks)(snapshot, file);
  } catch (const InputError& error) {
    throw InputError({path.string()}, fmt::format("is not {} JSON: {}",
                                                  is_hyperfines ? "hyperfine's" : "Google Benchmark", error.what()));
  }
  return snapshot;
}

}  // namespace searchlab
