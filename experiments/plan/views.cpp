#include "experiments/plan/views.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "experiments/document/charts.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/labels.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

class ViewReader {
 public:
  ViewReader(const Plan& plan, const std::optional<std::vector<std::string>>& counters)
      : plan_(plan),
        has_unknown_counters_(!counters && std::ranges::any_of(plan.solvers, &PlannedSolver::is_users_own)) {
    const DomainInfo info = plan.domain->info();
    for (const auto& names : {plan.known_figures(), info.findings, info.details, counters.value_or(Names())})
      measures_.insert(measures_.end(), names.begin(), names.end());
    for (const PlannedSolver& solver : plan.solvers) {
      for (const auto& [name, pattern] : solver.program ? solver.program->patterns : Options())
        measures_.push_back(name);
    }
    if (plan.seeds > 1) keys_.emplace_back("seed");
    for (const auto& names : {parameter_columns(plan), measures_})
      keys_.insert(keys_.end(), names.begin(), names.end());
  }

  [[nodiscard]] View table(const ConfigValue& entry) const {
    entry.entries({"name", "rows", "columns", "value", "aggregate"});
    View view{.name = name_in(entry), .rows = keys(entry.at("rows")), .aggregate = aggregate_in(entry)};
    if (entry.has("columns")) view.columns = keys(entry.at("columns"));
    view.value = !entry.has("value") && view.aggregate == Aggregate::count ? "seconds" : measure(entry.at("value"));
    Names all = view.rows;
    all.insert(all.end(), view.columns.begin(), view.columns.end());
    if (!view.aggregate && (solver_groups(all) < plan_.solvers.size() || !tells_instances_apart(view)))
      entry.fail("a cell has several runs, so it needs an 'aggregate': " + in_words(aggregate_names(), "or"));
    return view;
  }

  [[nodiscard]] View plot(const ConfigValue& entry) const {
    entry.entries({"name", "x", "y", "series", "aggregate", "versus"});
    if (entry.has("versus")) return scatter(entry);
    if (entry.at("x").items().size() != 1) entry.at("x").fail("expected one column");
    const ConfigValue* const series = entry.find("series");
    View view{.is_plot = true,
              .name = name_in(entry),
              .rows = keys(entry.at("x")),
              .value = measure(entry.at("y")),
              .aggregate = aggregate_in(entry).value_or(Aggregate::mean)};
    if (series != nullptr) {
      view.columns = keys(*series);
    } else if (view.rows.front() != "solver") {
      view.columns = {view.rows.front().starts_with(parameter_prefix) ? algorithm_label : "solver"};
    }
    if (solver_groups(view.columns) > most_series)
      (series != nullptr ? *series : entry)
          .fail(
              fmt::format("a plot has room for {} series, and this has {}", most_series, solver_groups(view.columns)));
    return view;
  }

 private:
  using Names = std::vector<std::string>;

  [[nodiscard]] View scatter(const ConfigValue& entry) const {
    for (const ConfigValue& value : entry.any_entries()) {
      if (is_among(value.key(), "x series aggregate")) value.fail("has no place beside 'versus'; the measure is 'y'");
    }
    View view{.is_plot = true, .name = name_in(entry), .value = entry.has("y") ? measure(entry.at("y")) : "seconds"};
    if (entry.at("versus").items().size() != 2) entry.at("versus").fail("expected the names of two solvers");
    for (const ConfigValue& name : entry.at("versus").items()) {
      const std::optional<std::string> meant = name_meant(name.text(), names_of(plan_.solvers));
      if (!meant && !plan_.lacks_solvers) name.fail(unknown_name("solver", name.text(), names_of(plan_.solvers)));
      view.versus.push_back(meant.value_or(name.text()));
    }
    return view;
  }

  static std::string name_in(const ConfigValue& entry) {
    constexpr std::size_t longest = 100;
    const std::string& name = entry.at("name").text();
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
    if (name.empty() || name.size() > longest || !std::ranges::all_of(name, is_plain))
      entry.at("name").fail(fmt::format("names a file, so it takes up to {} letters, digits, '-' and '_'", longest));
    return name;
  }

  static std::optional<Aggregate> aggregate_in(const ConfigValue& entry) {
    if (!entry.has("aggregate")) return std::nullopt;
    return static_cast<Aggregate>(entry.choice_at("aggregate", aggregate_names(), "aggregate"));
  }

  [[nodiscard]] Names keys(const ConfigValue& list) const {
    if (list.items().empty()) list.fail("the list is empty");
    Names names;
    for (const ConfigValue& item : list.items()) {
      const std::string name = lowercase(item.text());
      const std::string as_parameter = std::string(parameter_prefix) + name;
      const bool may_be_left_out = plan_.lacks_solvers && name.starts_with(parameter_prefix);
      if (std::ranges::count(keys_, name) == 0 && !may_be_left_out)
        item.fail(std::ranges::count(keys_, as_parameter) > 0
                      ? fmt::format("the column of a parameter is called '{}'", as_parameter)
                      : unknown_name("column", name, keys_));
      names.push_back(name);
    }
    return names;
  }

  [[nodiscard]] std::string measure(const ConfigValue& value) const {
    if (std::ranges::count(measures_, value.text()) > 0) return value.text();
    std::string name = lowercase(value.text());
    if (std::ranges::count(measures_, name) > 0) return name;
    if (!has_unknown_counters_ || owner_of(name) != ColumnOf::run || name == "status")
      value.fail(unknown_name("measure", name, measures_));
    return value.text();
  }

  /// Into how many these keys sort the solvers.
  [[nodiscard]] std::size_t solver_groups(const Names& keys) const {
    std::set<Names> groups;
    for (const PlannedSolver& solver : plan_.solvers) {
      Names labels;
      for (const std::string& key : keys)
        labels.push_back(owner_of(key) == ColumnOf::solver ? label_in(solver, key) : "");
      groups.insert(std::move(labels));
    }
    return groups.size();
  }

  [[nodiscard]] bool tells_instances_apart(const View& view) const {
    const auto is_single = [&](const InstanceSet& set) { return set.instances.size() <= plan_.seeds; };
    return (view.has_key("set") || plan_.sets.size() == 1) && (view.has_key("seed") || plan_.seeds == 1) &&
           (view.has_key("instance") || std::ranges::all_of(plan_.sets, is_single));
  }

  const Plan& plan_;
  bool has_unknown_counters_;
  Names measures_{"seconds", "cpu_seconds", "setup_seconds", "cost_ratio"};
  Names keys_{"set", "instance", "solver", algorithm_label, "status"};
};

bool is_namesake(const View& one, const View& other) {
  return one.is_plot == other.is_plot && lowercase(one.name) == lowercase(other.name);
}

}  // namespace

bool View::has_key(const std::string& key) const {
  return std::ranges::count(rows, key) + std::ranges::count(columns, key) > 0;
}

std::vector<std::string> View::files() const {
  if (is_plot) return {"plots/" + name + ".svg"};
  return {"tables/" + name + ".csv", "tables/" + name + ".tex"};
}

ColumnOf owner_of(const std::string& column) {
  if (is_among(column, "set instance seed")) return ColumnOf::instance;
  const bool is_label = column == "solver" || column == algorithm_label || column.starts_with(parameter_prefix);
  return is_label ? ColumnOf::solver : ColumnOf::run;
}

Views read_views(const ConfigValue& root, const Plan& plan, const std::optional<std::vector<std::string>>& counters) {
  Views views;
  for (const std::string_view key : {"table", "plot"}) {
    if (!root.has(key)) continue;
    if (plan.design) root.at(key).fail("goes only with results on sets of instances");
    const ViewReader reader(plan, counters);
    for (const ConfigValue& entry : root.at(key).items()) {
      View view = key == "table" ? reader.table(entry) : reader.plot(entry);
      if (std::ranges::any_of(views, [&](const View& other) { return is_namesake(view, other); }))
        entry.at("name").fail(fmt::format("two are named {}", in_quotes(view.name)));
      views.push_back(std::move(view));
    }
  }
  return views;
}

void add_views(Views& views, const Views& more) {
  for (const View& view : more) {
    const auto old = std::ranges::find_if(views, [&](const View& other) { return is_namesake(view, other); });
    (old != views.end() ? *old : views.emplace_back()) = view;
  }
}

}  // namespace searchlab
