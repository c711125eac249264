#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "experiments/document/charts.h"
#include "experiments/results/columns.h"
#include "experiments/results/comparison.h"
#include "experiments/results/own_views.h"
#include "experiments/results/pivot.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr std::size_t most_marks = 2000;
constexpr double border = std::numeric_limits<double>::infinity();

struct Extremes {
  double least = border;
  double most = -border;

  void add(double value) {
    if (value != border) *this = {std::min(least, value), std::max(most, value)};
  }
};

/// The points of each series are in order, and no more than can be told apart. Returns a sentence if it has left any
/// out.
std::string thin(Chart& chart) {
  std::uint64_t all = 0;
  std::uint64_t drawn = 0;
  for (Series& series : chart.series) {
    std::ranges::sort(series.points);
    all += series.points.size();
    series.points = thinned(series.points, most_marks / chart.series.size());
    drawn += series.points.size();
  }
  return drawn < all ? fmt::format(" It shows {} of {}, evenly spaced.", with_commas(drawn), count_of(all, "point"))
                     : "";
}

std::string describe_cover(const Pivot& pivot) {
  Extremes sizes;
  std::uint64_t unchecked = 0;
  for (const Pivot::Row& row : pivot.rows) {
    for (const auto& [column, cell] : row.cells) sizes.add(static_cast<double>(cell.instances));
    unchecked += row.unchecked;
  }
  std::string text =
      fmt::format("A point covers {}{}.", sizes.least < sizes.most ? format_count(sizes.least) + " to " : "",
                  count_of(static_cast<std::uint64_t>(sizes.most), "instance"));
  if (pivot.left_out > 0)
    text += fmt::format(" Those are what the solvers have in common, which leaves out {}.",
                        count_of(pivot.left_out, "run"));
  return unchecked > 0 ? text + fmt::format(" It includes {}.", count_of(unchecked, "unchecked run")) : text;
}

/// Its x is a scale if each value is a number, and otherwise a row of names.
std::optional<Figure> series_plot(const Results& results, const View& view) {
  const Pivot pivot = pivot_of(results, view);
  const std::string& x = view.rows.front();
  const bool is_numeric = !is_among(x, "set solver") && std::ranges::all_of(pivot.rows, [](const Pivot::Row& row) {
    return row.keys.front().empty() || to_real(row.keys.front());
  });
  const bool has_lines = is_numeric ? owner_of(x) != ColumnOf::run || x == "cost" : x == "set";
  Chart chart{has_lines ? Chart::Kind::lines : Chart::Kind::marks};
  for (const Pivot::Keys& keys : pivot.columns)
    chart.series.push_back({keys.empty() ? heading_of(view.value) : name_of(keys)});
  std::vector<std::string> names;
  Extremes across;
  Extremes down;
  std::string remarks;
  for (const Pivot::Row& row : pivot.rows) {
    const std::optional<double> at = is_numeric ? to_real(row.keys.front()) : static_cast<double>(names.size());
    if (!is_numeric) names.push_back(shown_key(row.keys.front()));
    if (!at) {
      remarks = fmt::format(" It leaves out the solvers that have no {}.", lowercase(heading_of(x)));
      continue;
    }
    for (const auto& [column, cell] : row.cells) {
      chart.series[column].points.push_back({*at, cell.value});
      across.add(*at);
      down.add(cell.value);
    }
  }
  std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
  if (chart.is_empty()) return std::nullopt;
  if (chart.series.size() > most_series)
    remarks += fmt::format(" It shows the first {} of {} series.", most_series, chart.series.size());
  chart.series.resize(std::min(chart.series.size(), most_series));
  remarks += thin(chart);
  chart.x = is_numeric ? MeasureColumn(results, x).axis(heading_of(x), across.least, across.most)
                       : Axis{.label = heading_of(x), .names = std::move(names)};
  chart.y = MeasureColumn(results, view.aggregate == Aggregate::count ? "count" : view.value)
                .axis(describe_value(view), down.least, down.most);
  return Figure{view.name, describe_cover(pivot) + remarks, draw_chart(chart)};
}

std::optional<Figure> versus_plot(const Results& results, const View& view) {
  const std::vector<std::string> names = names_of(results.plan.solvers);
  std::vector<std::size_t> solvers;
  solvers.reserve(view.versus.size());
  for (const std::string& name : view.versus)
    solvers.push_back(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
  if (std::ranges::max(solvers) == names.size()) return std::nullopt;
  std::optional<Figure> figure = scatter_plot(results, view.value, solvers.front(), std::span(solvers).subspan(1));
  if (figure) figure->name = view.name;
  return figure;
}

}  // namespace

std::optional<Figure> scatter_plot(const Results& results, const std::string& measure, std::size_t solver,
                                   std::span<const std::size_t> others) {
  const MeasureColumn column(results, measure);
  const auto place = [&](RunId id) {
    const Run& run = results[id];
    const std::optional<double> value = column.of(id);
    return value || !run.was_run() || run.finished() ? value : border;
  };
  Chart chart{.kind = Chart::Kind::scatter};
  Extremes values;
  std::uint64_t on_border = 0;
  const InstanceIds instances = instances_of(results.plan);
  for (const std::size_t other : others) {
    Series& series = chart.series.emplace_back(Series{results.plan.solvers[other].name});
    for (const InstanceId id : instances) {
      const std::optional<double> x = place(id.by(solver));
      const std::optional<double> y = place(id.by(other));
      if (!x || !y) continue;
      series.points.push_back({*x, *y});
      values.add(*x);
      values.add(*y);
      on_border += std::max(*x, *y) == border ? 1U : 0U;
    }
  }
  if (values.least == border) return std::nullopt;
  const std::string& name = results.plan.solvers[solver].name;
  const std::string what = measure == "seconds" ? "Time" : heading_of(measure);
  chart.x = chart.y = column.axis(fmt::format("{} of {}", what, name), values.least, values.most);
  chart.x.ends_in_failures = chart.y.ends_in_failures = on_border > 0;
  chart.y.label = fmt::format("{} of {}", what, others.size() == 1 ? chart.series.front().name : "the other solver");
  std::string caption = fmt::format("Each mark is an instance. Below the diagonal, {} {}.", name,
                                    column.is_time() ? "is the slower" : "has more");
  if (on_border > 0)
    caption += fmt::format(" The top and the right border have the {} in which a solver didn't finish.",
                           count_of(on_border, "pair"));
  caption += thin(chart);
  return Figure{"scatter", caption, draw_chart(chart)};
}

void add_own_plots(Document& document, const Results& results) {
  Gallery gallery;
  for (const View& view : results.plan.views) {
    if (!view.is_plot) continue;
    if (std::optional<Figure> figure = view.versus.empty() ? series_plot(results, view) : versus_plot(results, view)) {
      gallery.figures.push_back(std::move(*figure));
    } else {
      document.emplace_back(Paragraph{fmt::format("The plot {} is left out, since no run has its values.", view.name)});
    }
  }
  if (!gallery.figures.empty()) document.emplace_back(std::move(gallery));
}

}  // namespace searchlab
