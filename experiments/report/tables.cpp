#include "experiments/report/tables.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "experiments/report/wording.h"
#include "solvers/core/judge.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

using Cells = std::vector<std::string>;

void append(Cells& row, const Cells& cells) { row.insert(row.end(), cells.begin(), cells.end()); }

std::string format_figure(std::optional<double> value, const std::string& name) {
  if (value && name == "seconds") return format_duration(*value);
  return value && name == "memory_bytes" ? format_bytes(static_cast<std::uint64_t>(*value)) : format_count(value);
}

Cells instance_cells(const PlannedInstance& planned) {
  constexpr std::size_t widest = 42;
  const std::string& text = planned.instance.text;
  return {std::to_string(planned.number), text.size() <= widest ? text : ""};
}

Cells run_cells(const Run& run, const std::string& metric) {
  if (!run.was_run()) return {"not run", "", "", ""};
  std::string found = "yes";
  if (run.status() != Status::solved) found = fmt::format("no ({})", to_string(run.status()));
  const auto& cost = run.outcome.cost;
  return {found, cost ? fmt::format("{:.7g}", *cost) : "", format_time(run.seconds, run.marks),
          metric == "cost" ? "" : format_figure(run.figure(metric), metric)};
}

std::string other_statuses(const Summary& summary) {
  std::vector<std::string> parts;
  for (const auto& [status, count] : summary.statuses) {
    if (status != Status::solved) parts.push_back(fmt::format("{} {}", with_commas(count), to_string(status)));
  }
  return in_words(parts);
}

std::string mean_time(const Summary& summary) {
  return summary.seconds ? format_time({summary.seconds->arithmetic}, summary.marks) : "";
}

std::string mean_count(const Summary& summary, const std::string& metric) {
  const auto found = summary.counters.find(metric);
  return found == summary.counters.end() ? ""
         : metric == "memory_bytes"      ? format_figure(found->second.arithmetic, metric)
                                         : format_real(found->second.arithmetic);
}

std::string time_ratio(const Summary& summary) {
  return summary.time_ratio
             ? fmt::format("{} over {}", format_estimate(*summary.time_ratio), with_commas(summary.paired))
             : "";
}

}  // namespace

bool fit_side_by_side(const Plan& plan) {
  // In Markdown each heading repeats the name, and a long one would make a table far wider than its figures.
  const auto is_short = [](const PlannedSolver& solver) { return solver.name.size() <= 18; };
  return plan.solvers.size() <= 3 && std::ranges::all_of(plan.solvers, is_short);
}

Table instance_table(const Results& results, std::size_t set, const std::string& metric) {
  const Plan& plan = results.plan;
  const DomainInfo info = plan.domain->info();
  const bool in_rows = !fit_side_by_side(plan);
  Table table{.columns = {{"No."}, {capitalized(info.instance_noun), Align::left}}};
  table.ditto_columns = 2;
  const auto add_run_columns = [&](const std::string& prefix) {
    for (const std::string& heading : Cells{"solved", lowercase(info.cost_heading), "time", metric}) {
      table.columns.push_back({.heading = prefix.empty() ? capitalized(heading) : heading, .group = prefix});
    }
  };
  if (in_rows) {
    table.columns.push_back({"Solver", Align::left});
    add_run_columns("");
  } else {
    for (const PlannedSolver& solver : plan.solvers) add_run_columns(solver.name);
  }

  for (RunId id{.set = set}; id.instance < plan.sets[set].instances.size(); ++id.instance) {
    for (id.solver = 0; id.solver < plan.solvers.size(); ++id.solver) {
      if (id.solver == 0 || in_rows)
        table.rows.push_back(id.solver == 0 ? instance_cells(results.instance(id)) : Cells(2));
      if (in_rows) table.rows.back().push_back(plan.solvers[id.solver].name);
      append(table.rows.back(), run_cells(results.runs[id], metric));
    }
  }
  table.drop_empty_columns();
  return table;
}

Table summary_table(const Results& results, const Summaries& summaries, const std::string& metric) {
  const Plan& plan = results.plan;
  const bool all_cheapest = std::ranges::all_of(summaries, [](const std::vector<Summary>& set) {
    return std::ranges::none_of(set,
                                [](const Summary& summary) { return costs_more(summary.cost_ratio.value_or(1), 1); });
  });
  const std::vector<std::string> peaks = plan.domain->info().peaks;
  const std::string peak = peaks.empty() || peaks.front() == metric ? "" : peaks.front();
  Table table{.columns = {{"Set", Align::left},
                          {"Solver", Align::left},
                          {"Solved"},
                          {"Others", Align::left},
                          {"Means over"},
                          {"Mean time"},
                          {"Mean " + metric},
                          {"Mean " + peak},
                          {"Cost / best"},
                          {"Peak memory"},
                          {"Time / " + plan.solvers.front().name}}};
  table.ditto_columns = 1;
  for (std::size_t set = 0; set < plan.sets.size(); ++set) {
    const std::size_t instances = plan.sets[set].instances.size();
    for (std::size_t solver = 0; solver < plan.solvers.size(); ++solver) {
      const Summary& summary = summaries[set][solver];
      table.rows.push_back({solver == 0 ? plan.sets[set].name : "", plan.solvers[solver].name,
                            fmt::format("{} of {}", with_commas(summary.count(Status::solved)), with_commas(instances)),
                            other_statuses(summary),
                            summary.compared == instances || summary.finished == 0 ? "" : with_commas(summary.compared),
                            mean_time(summary), mean_count(summary, metric), mean_count(summary, peak),
                            all_cheapest || !summary.cost_ratio ? "" : fmt::format("{:.3f}", *summary.cost_ratio),
                            summary.memory_bytes > 0 ? format_bytes(summary.memory_bytes) : "", time_ratio(summary)});
    }
  }
  table.drop_empty_columns();
  return table;
}

Table spread_table(const Results& results, const Summaries& summaries, const std::string& metric) {
  Table table{.columns = {{"Set", Align::left}, {"Solver", Align::left}, {"Finished"}}, .ditto_columns = 1};
  for (const std::string& group : Cells{"Time", results.plan.domain->info().cost_heading, capitalized(metric)}) {
    for (const char* heading : {"least", "most", "deviation"})
      table.columns.push_back({.heading = heading, .group = group});
  }
  for (std::size_t set = 0; set < summaries.size(); ++set) {
    for (std::size_t solver = 0; const Summary& summary : summaries[set]) {
      Cells& row = table.rows.emplace_back(Cells{solver == 0 ? results.plan.sets[set].name : "",
                                                 results.plan.solvers[solver].name, with_commas(summary.finished)});
      const auto add = [&](const std::optional<Spread>& spread, const std::string& name) {
        append(row, spread ? Cells{format_figure(spread->least, name), format_figure(spread->most, name),
                                   format_figure(spread->deviation, name)}
                           : Cells(3));
      };
      add(summary.own_seconds, "seconds");
      add(summary.own_figures.at("cost"), "cost");
      add(metric != "cost" && summary.own_figures.contains(metric) ? summary.own_figures.at(metric) : std::nullopt,
          metric);
      ++solver;
    }
  }
  table.drop_empty_columns();
  return table;
}

Table growth_table(const Results& results, const Summaries& summaries, const std::string& metric) {
  const Plan& plan = results.plan;
  const bool in_rows = !fit_side_by_side(plan);
  Table table{.columns = {{"Set", Align::left}}, .ditto_columns = 1};
  if (in_rows) {
    table.columns.insert(table.columns.end(), {{"Solver", Align::left}, {capitalized(metric)}, {"Branching"}});
  } else {
    for (const PlannedSolver& solver : plan.solvers)
      table.columns.insert(table.columns.end(),
                           {{metric, Align::right, solver.name}, {"branching", Align::right, solver.name}});
  }
  for (std::size_t set = 0; set < summaries.size(); ++set) {
    for (std::size_t solver = 0; const Summary& summary : summaries[set]) {
      if (solver == 0 || in_rows) table.rows.emplace_back(1, solver == 0 ? plan.sets[set].name : "");
      if (in_rows) table.rows.back().push_back(plan.solvers[solver].name);
      append(table.rows.back(), {mean_count(summary, metric),
                                 summary.branching_factor ? fmt::format("{:.2f}", *summary.branching_factor) : ""});
      ++solver;
    }
  }
  table.drop_empty_columns();
  return table;
}

}  // namespace searchlab
