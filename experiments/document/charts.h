// The kinds of plot that reports have.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "experiments/document/drawing.h"
#include "experiments/document/scale.h"
#include "experiments/stats/intervals.h"

namespace searchlab {

using Points = std::vector<std::array<double, 2>>;

/// Evenly spaced ones, the last among them.
Points thinned(const Points& points, std::size_t most);

struct Series {
  std::string name;
  Points points;
};

inline constexpr std::size_t most_series = 8;

struct Chart {
  /// A scatter has one scale for both axes, and their diagonal. It draws infinity on its border. The first color
  /// stays with the solver along its x axis, which has that color in the other plots.
  enum class Kind : std::uint8_t { steps, lines, marks, scatter };

  Kind kind = Kind::lines;
  Axis x;
  Axis y;
  std::vector<Series> series;  // with at least one point among them. Each has its own color and shape of mark.

  [[nodiscard]] bool has_lines() const { return kind == Kind::steps || kind == Kind::lines; }
  [[nodiscard]] bool is_empty() const;
};

Drawing draw_chart(const Chart& chart);

struct TrendPoint {
  double x = 0;
  stats::Estimate ratio;
  std::string label;  // for a line that marks it
};

/// One or more ratios as percentages, by rising x, with a bar for each interval.
Drawing draw_trend(const std::vector<TrendPoint>& points, const std::string& x_label, const std::string& y_label);

/// A row for each name, with a dot and a bar for its interval.
Drawing draw_intervals(const std::vector<std::pair<std::string, stats::Estimate>>& rows, const std::string& label);

/// A square of shares from 0 to 1, by row and column.
Drawing draw_heat_map(const std::vector<std::string>& names,
                      const std::vector<std::vector<std::optional<double>>>& shares);

}  // namespace searchlab
