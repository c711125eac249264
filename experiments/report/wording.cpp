#include "experiments/report/wording.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "experiments/plan/shards.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

std::string format_interval(const std::optional<stats::Interval>& interval, double unit) {
  return interval ? fmt::format(" ({}–{})", format_real(interval->low / unit), format_real(interval->high / unit)) : "";
}

void add_once(List& notes, std::string note) {
  if (std::ranges::count(notes.items, note) == 0) notes.items.push_back(std::move(note));
}

}  // namespace

std::string format_count(std::optional<double> count) {
  if (!count) return {};
  const bool is_whole = *count >= 0 && *count < 0x1p63 && *count == std::round(*count);
  return is_whole ? with_commas(static_cast<std::uint64_t>(*count)) : format_real(*count);
}

std::string format_estimate(const stats::Estimate& estimate) {
  return format_real(estimate.value) + format_interval(estimate.interval, 1);
}

std::string format_time(const stats::Estimate& seconds, TimeMarks marks) {
  return fmt::format("{}{}{}{}", format_duration(seconds.value), marks.looped ? TimeMarks::of_loop : "",
                     marks.used_book ? TimeMarks::of_book : "",
                     format_interval(seconds.interval, time_unit(seconds.value).size));
}

std::string format_elo(double elo) { return std::round(elo) == 0 ? "0" : fmt::format("{:+.0f}", elo); }

std::string format_elo(const stats::Estimate& elo) {
  if (!elo.interval) return format_elo(elo.value);
  return fmt::format("{} ({} to {})", format_elo(elo.value), format_elo(elo.interval->low),
                     format_elo(elo.interval->high));
}

std::string format_elo(const stats::EloDifference& difference) {
  if (difference.open_above && difference.open_below) return "too few games";
  if (difference.open_above) return "at least " + format_elo(difference.low);
  if (difference.open_below) return "at most " + format_elo(difference.high);
  return format_elo(stats::Estimate{difference.elo, stats::Interval{difference.low, difference.high}});
}

void add_front_matter(Document& document, const Plan& plan) {
  document.emplace_back(Heading{1, plan.title});
  if (!plan.author.empty()) document.emplace_back(Paragraph{"Author: " + plan.author});
  if (!plan.description.empty()) document.emplace_back(Paragraph{plan.description});
}

void add_solver_names(Document& document, const Plan& plan) {
  List list;
  for (const PlannedSolver& solver : plan.solvers) {
    const std::string described = solver.describe();
    if (described == solver.name) continue;
    list.items.push_back(
        solver.name == solver.spec && !solver.program ? described : fmt::format("{} is {}", solver.name, described));
  }
  if (!list.items.empty()) document.emplace_back(std::move(list));
  if (!std::ranges::all_of(plan.solvers, [](const PlannedSolver& solver) { return solver.definitions.empty(); })) {
    document.emplace_back(
        Paragraph{"Where a solver calls a defined function, its time includes those calls to another process. Nodes "
                  "are then the fair comparison."});
  }
}

void add_unfinished_shards(Document& document, const Plan& plan, const std::vector<std::uint64_t>& shards) {
  if (shards.empty()) return;
  document.emplace_back(
      Paragraph{fmt::format("{} of {} {} missing or unfinished: {}.", with_commas(shards.size()),
                            count_of(plan.shards, "shard"), shards.size() == 1 ? "is" : "are", as_ranges(shards)),
                Tone::warning});
}

std::string chosen_metric(const std::vector<std::string>& counters, const std::string& wanted, const Plan& plan) {
  if (wanted.empty() && std::ranges::count(counters, plan.metric) > 0) return plan.metric;
  if (wanted.empty()) return counters.empty() || counters.front() == "cost" ? "expanded" : counters.front();
  return counters[located({"--metric"}, [&] { return position_of(wanted, counters, "counter"); })];
}

void CappedList::add_to(Document& document, std::string heading, std::string_view file) {
  if (count_ == 0) return;
  if (count_ > most_listed) {
    add(fmt::format("{} more are {}{}.", with_commas(count_ - most_listed), file.empty() ? "not shown" : "in ", file));
  }
  document.insert(document.end(), {Heading{2, std::move(heading)}, std::move(list_)});
}

void add_conditions(List& notes, const Plan& plan, std::string_view question_noun, const Provenances& journals) {
  const Limits& limits = plan.limits;
  std::vector<std::string> stated{format_duration(limits.seconds), format_bytes(limits.memory_bytes)};
  if (limits.nodes != Limits::no_node_limit) stated.push_back(count_of(limits.nodes, "node"));
  notes.items.push_back(fmt::format("Limits for each {}: {}. Seed: {}.", question_noun, in_words(stated), plan.seed));
  for (const auto& [name, made] : journals) {
    add_once(notes, fmt::format("Machine: {}; {} at a time, on {}.", made.machine(), count_of(made.jobs, "job"),
                                made.date.substr(0, made.date.find('T'))));
    add_once(notes, fmt::format("Program: searchlab {} (commit {}), built by {} with {}.", made.version, made.commit,
                                made.compiler, made.flags.empty() ? "no flags" : made.flags));
  }
}

}  // namespace searchlab
