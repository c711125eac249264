#include "experiments/kinds/table/bench.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/results/speed.h"
#include "experiments/results/wording.h"
#include "solvers/core/json_line.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

bool needs_shell(const std::string& line) {
  const std::vector<std::string_view> words = split(line, " ");
  return line.find_first_of("|&;<>()$`\\\"'*?[#~!{\t\n") != std::string::npos || words.empty() ||
         words.front().find('=') != std::string_view::npos;
}

/// As TOML.
std::string words_of(const std::string& line, bool has_shell) {
  std::vector<std::string> words;
  for (const std::string_view word : has_shell ? std::vector<std::string_view>{"sh", "-c", line} : split(line, " "))
    words.push_back(json_string(word));
  return fmt::format("[{}]", fmt::join(words, ", "));
}

/// The samples of one number were taken in the same round, so a load that comes or goes is in both.
stats::Estimate ratio_by_rounds(const Run& run, const Run& first) {
  std::vector<double> ratios(std::min(run.times.wall.size(), first.times.wall.size()));
  for (std::size_t i = 0; i < ratios.size(); ++i)
    ratios[i] = std::max(run.times.wall[i], shortest_time) / std::max(first.times.wall[i], shortest_time);
  return stats::median_ratio(ratios);
}

stats::Estimate mean_time(const Run& run) {
  stats::Estimate mean = stats::mean(run.times.wall);
  if (mean.interval) mean.interval->low = std::max(mean.interval->low, 0.0);
  return mean;
}

}  // namespace

// If one command needs a shell, all get one, so that its start is in each time alike.
Plan bench_plan(std::span<const std::string> commands, const std::optional<std::string>& prepare,
                const KnownDomains& domains, const ConfigChanges& changes) {
  const bool has_shell = std::ranges::any_of(commands, needs_shell);
  std::map<std::string, int> namesakes;
  std::vector<std::string> solvers;
  for (const std::string& line : commands) {
    const int number = ++namesakes[line];
    solvers.push_back(fmt::format("{{ name = {}, command = {}{} }}",
                                  json_string(number == 1 ? line : fmt::format("{} ({})", line, number)),
                                  words_of(line, has_shell), prepare ? ", prepare = " + words_of(*prepare, true) : ""));
  }
  const std::string config = fmt::format(
      "domain = 'command'\nlimits.time = '1h'\ntiming.max_total = '1000h'\nsolvers = [{}]", fmt::join(solvers, ", "));
  return to_plan(ConfigValue::parse(config, "bench"), "bench", domains, changes);
}

std::uint32_t warm_up(const Plan& plan, double seconds, const std::stop_token& stop) {
  constexpr double share = 0.03;
  constexpr double fewest_rounds = 10;
  constexpr double most_rounds = 2000;
  const Instance& instance = plan.sets.front().instances.front().instance;
  std::vector<double> round_seconds(1);
  for_each_in_jobs(round_seconds, plan, {.stop = stop}, [&](double& last, Job& job) {
    for (const auto start = Clock::now(); last == 0 || seconds_since(start) < share * seconds;) {
      const auto round = Clock::now();
      for (std::size_t solver = 0; solver < plan.solvers.size(); ++solver) job.ask_one(solver, {&instance});
      last = seconds_since(round);
    }
  });
  return static_cast<std::uint32_t>(std::clamp(seconds / round_seconds.front(), fewest_rounds, most_rounds));
}

Report bench_report(const Results& results, double threshold) {
  const Run& first = results.subjects.front().runs.front();
  Table table{.columns = {{"Command", Align::left},
                          {"Median"},
                          {"Mean"},
                          {"CPU"},
                          {"Memory"},
                          {"Time / first"},
                          {"Verdict", Align::left}}};
  List notes;
  std::uint32_t rounds = 0;
  for (const Subject& subject : results.subjects) {
    const Run& run = subject.runs.front();
    rounds = std::max(rounds, run.tally.samples);
    std::vector<std::string>& row = table.rows.emplace_back(std::vector{subject.solver});
    if (run.is_timed()) {
      row.insert(row.end(), {format_time(run.seconds, {}), format_time(mean_time(run), {}),
                             format_duration(run.cpu_seconds.value_or(0)), format_bytes(run.memory_bytes)});
    } else {
      notes.items.push_back(fmt::format("{}: {}", subject.solver, run.outcome.answer.reason));
    }
    row.resize(table.columns.size() - 2);
    if (run.is_timed() && first.is_timed() && &run != &first) {
      const stats::Estimate ratio = ratio_by_rounds(run, first);
      row.insert(row.end(), {format_ratio(ratio), to_string(judge_speed(ratio, threshold))});
    } else {
      row.insert(row.end(), {"", run.is_timed() ? "" : std::string(to_string(run.status()))});
    }
  }
  table.drop_empty_columns();
  notes.items.push_back(
      fmt::format("{} after a warm-up, each in a shuffled order. The intervals are of 95%, and the threshold is {:g}%. "
                  "No output is checked.",
                  count_of(rounds, "round"), 100 * threshold));
  Report report{{std::move(table), std::move(notes)}, results.has_faults()};
  add_warnings(report.document, results);
  return report;
}

}  // namespace searchlab
