#include "experiments/document/charts.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "solvers/text/encoding.h"

namespace searchlab {
namespace {

using Anchor = Drawing::Anchor;

constexpr double line_height = 18;

/// A long name is set smaller, and a very long one loses its middle.
Drawing::Text text_at(double x, double y, std::string_view text, Anchor anchor = Anchor::middle) {
  constexpr double usual_columns = 60;
  constexpr std::size_t kept_at_each_end = 54;
  std::string shown(text);
  if (text.size() > 2 * kept_at_each_end)
    shown =
        valid_utf8(text.substr(0, kept_at_each_end)) + "…" + valid_utf8(text.substr(text.size() - kept_at_each_end));
  const double size = usual_columns / std::max(usual_columns, static_cast<double>(display_width(shown)));
  return {x, y, std::move(shown), anchor, size};
}

Drawing::Guide line_between(double x1, double y1, double x2, double y2, bool is_diagonal = false) {
  return {fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", x1, y1, x2, y2), is_diagonal};
}

/// A piece of a path: a circle, a square, a triangle or a diamond. TikZ draws some arcs wrongly, so it has none.
std::string mark_at(double x, double y, std::size_t series) {
  constexpr std::array shapes{"m-3 0c0-4 6-4 6 0c0 4-6 4-6 0z", "m-3-3h6v6h-6z", "m0-4l4 7h-8z", "m0-4l4 4l-4 4l-4-4z"};
  return fmt::format("M{:.1f} {:.1f}{}", x, y, shapes[series % shapes.size()]);
}

void add_x_axis(Drawing& drawing, const Scale& x, double top, double bottom, const std::string& label, double middle) {
  for (const auto& [at, text] : x.ticks())
    drawing.shapes.insert(drawing.shapes.end(), {line_between(at, top, at, bottom), text_at(at, bottom + 13, text)});
  drawing.shapes.emplace_back(text_at(middle, bottom + 33, label));
}

/// Two axes with their grid, and room for a legend below.
struct Frame {
  static constexpr double left = 56;
  static constexpr double right = Drawing::width - 26;
  static constexpr double top = 32;
  static constexpr double bottom = 270;

  Frame(const Axis& x_axis, std::array<double, 2> across, const Axis& y_axis, std::array<double, 2> down)
      : x(x_axis, across[0], across[1], left, right), y(y_axis, down[0], down[1], bottom, top) {
    add_x_axis(drawing, x, top, bottom, x_axis.label, (left + right) / 2);
    drawing.shapes.emplace_back(text_at(4, 12, y_axis.label, Anchor::start));
    for (const auto& [at, text] : y.ticks())
      drawing.shapes.insert(drawing.shapes.end(),
                            {line_between(left, at, right, at), text_at(left - 6, at, text, Anchor::end)});
  }

  Scale x;
  Scale y;
  Drawing drawing{.height = bottom + 54};
};

stats::Interval interval_of(const stats::Estimate& estimate) {
  return estimate.interval.value_or(stats::Interval{estimate.value, estimate.value});
}

/// It leaves room between the highest value and the border, if any is drawn there.
std::array<double, 2> range_of(const Chart& chart, std::size_t dimension) {
  std::array range{std::numeric_limits<double>::max(), 0.0};
  for (const Series& series : chart.series) {
    for (const auto& point : series.points) {
      for (const std::size_t i : {dimension, chart.kind == Chart::Kind::scatter ? 1 - dimension : dimension}) {
        if (!std::isinf(point[i])) range = {std::min(range[0], point[i]), std::max(range[1], point[i])};
      }
    }
  }
  return {std::min(range[0], range[1]), range[1] * (!chart.x.ends_in_failures ? 1 : chart.x.is_logarithmic ? 2 : 1.1)};
}

Drawing::Curve curve_of(const Chart& chart, std::size_t index, const Scale& x, const Scale& y) {
  const auto& points = chart.series[index].points;
  const std::size_t color = index + (chart.kind == Chart::Kind::scatter ? 1 : 0);
  const bool is_scatter = !chart.has_lines();
  const std::size_t between_marks = is_scatter ? 1 : (points.size() / 20) + 1;
  std::string line;
  std::string marks;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double across = x(points[i][0]);
    const double down = y(points[i][1]);
    if (!is_scatter)
      line += fmt::format(fmt::runtime(i == 0                             ? "M{:.1f} {:.1f}"
                                       : chart.kind == Chart::Kind::steps ? "H{:.1f}V{:.1f}"
                                                                          : "L{:.1f} {:.1f}"),
                          across, down);
    if ((points.size() - 1 - i) % between_marks == 0) marks += mark_at(across, down, color);
  }
  return {color, line, marks, is_scatter ? 0.65 : 1};
}

}  // namespace

Points thinned(const Points& points, std::size_t most) {
  if (points.size() <= most) return points;
  Points kept(most);
  for (std::size_t i = 0; i < most; ++i) kept[i] = points[i * (points.size() - 1) / (most - 1)];
  return kept;
}

bool Chart::is_empty() const {
  return std::ranges::all_of(series, [](const Series& one) { return one.points.empty(); });
}

Drawing draw_chart(const Chart& chart) {
  const auto across = range_of(chart, 0);
  const auto down = range_of(chart, 1);
  const bool starts_at_zero = !chart.y.is_logarithmic && chart.kind != Chart::Kind::scatter && down[0] > 0;
  auto [x, y, drawing] = Frame(chart.x, across, chart.y, {starts_at_zero ? 0 : down[0], down[1]});
  auto& shapes = drawing.shapes;
  if (chart.kind == Chart::Kind::scatter)
    shapes.emplace_back(line_between(Frame::left, Frame::bottom, Frame::right, Frame::top, /*is_diagonal=*/true));

  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    if (chart.series[i].points.empty()) continue;
    const double legend = drawing.height + 4;
    const bool has_line = chart.has_lines() && chart.series[i].points.size() > 1;
    const Drawing::Curve curve = curve_of(chart, i, x, y);
    const std::string line = has_line ? fmt::format("M8 {}h32", legend) : "";
    shapes.insert(shapes.end(), {curve, Drawing::Curve{curve.series, line, mark_at(24, legend, curve.series)},
                                 text_at(48, legend, chart.series[i].name, Anchor::start)});
    drawing.height += line_height;
  }
  return drawing;
}

Drawing draw_trend(const std::vector<TrendPoint>& points, const std::string& x_label, const std::string& y_label) {
  std::array down{95.0, 105.0};
  for (const TrendPoint& point : points)
    down = {std::min(down[0], 100 * interval_of(point.ratio).low),
            std::max(down[1], 100 * interval_of(point.ratio).high)};
  auto [x, y, drawing] = Frame({x_label}, {0, points.back().x}, {y_label}, down);
  Drawing::Curve curve;
  Drawing::Curve bars{.opacity = 0.4};
  for (int labels = 0; const auto& [at, ratio, label] : points) {
    const auto [low, high] = interval_of(ratio);
    curve.line += fmt::format("{}{:.1f} {:.1f}", curve.line.empty() ? 'M' : 'L', x(at), y(100 * ratio.value));
    curve.fill += mark_at(x(at), y(100 * ratio.value), 0);
    bars.fill += fmt::format("M{:.1f} {:.1f}h4V{:.1f}h-4z", x(at) - 2, y(100 * low), y(100 * high));
    if (label.empty()) continue;
    drawing.shapes.insert(drawing.shapes.end(),
                          {line_between(x(at), Frame::top, x(at), Frame::bottom, /*is_diagonal=*/true),
                           text_at(x(at) - 4, Frame::top + 8 + (line_height * (labels++ % 4)), label, Anchor::end)});
  }
  drawing.shapes.insert(drawing.shapes.end(), {bars, curve});
  return drawing;
}

Drawing draw_intervals(const std::vector<std::pair<std::string, stats::Estimate>>& rows, const std::string& label) {
  constexpr double row_height = 36;
  stats::Interval all;
  for (const auto& [name, estimate] : rows)
    all = {std::min(all.low, interval_of(estimate).low), std::max(all.high, interval_of(estimate).high)};
  const Scale x({}, all.low, all.high, 24, Drawing::width - 24);
  const double bottom = (static_cast<double>(rows.size()) * row_height) + 8;
  Drawing drawing{.height = bottom + 46};
  add_x_axis(drawing, x, 0, bottom, label, Drawing::width / 2);
  for (double y = 28; const auto& [name, estimate] : rows) {
    const auto [low, high] = interval_of(estimate);
    drawing.shapes.insert(drawing.shapes.end(),
                          {line_between(0, y + 9, Drawing::width, y + 9),
                           Drawing::Curve{0, fmt::format("M{0:.1f} {2}v8m0-4H{1:.1f}m0-4v8", x(low), x(high), y - 4),
                                          mark_at(x(estimate.value), y, 0)},
                           text_at(4, y - 15, name, Anchor::start)});
    y += row_height;
  }
  return drawing;
}

Drawing draw_heat_map(const std::vector<std::string>& names,
                      const std::vector<std::vector<std::optional<double>>>& shares) {
  constexpr double margin = 28;
  constexpr double height = 28;
  const double width = std::min(70.0, (Drawing::width - margin - 4) / static_cast<double>(names.size()));
  const double bottom = margin + (height * static_cast<double>(names.size()));
  Drawing drawing{.height = bottom + 12 + (static_cast<double>(names.size()) * line_height)};
  auto& shapes = drawing.shapes;
  for (std::size_t row = 0; row < names.size(); ++row) {
    const auto place = static_cast<double>(row);
    const std::string number = std::to_string(row + 1);
    const double y = margin + (place * height);
    shapes.insert(
        shapes.end(),
        {text_at(margin / 2, y + (height / 2), number), text_at(margin + ((place + 0.5) * width), margin / 2, number),
         text_at(8, bottom + 16 + (place * line_height), fmt::format("{}. {}", number, names[row]), Anchor::start)});
    for (double x = margin; const std::optional<double>& share : shares[row]) {
      if (share) {
        shapes.emplace_back(Drawing::Curve{
            *share < 0.5 ? 1U : 0U, "", fmt::format("M{0:.1f} {1}h{2:.1f}v{3}h-{2:.1f}z", x, y, width - 1, height - 1),
            0.05 + (1.2 * std::abs(*share - 0.5))});
        shapes.emplace_back(text_at(x + (width / 2), y + (height / 2), fmt::format("{:.0f}", 100 * *share)));
      }
      x += width;
    }
  }
  return drawing;
}

}  // namespace searchlab
