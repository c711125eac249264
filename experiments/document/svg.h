// Plots as SVG. Each stands alone as a file, and follows the reader's light or dark theme. Series differ in their marks
// as well as in their colors, which are Okabe and Ito's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "experiments/document/scale.h"
#include "experiments/stats/intervals.h"

namespace searchlab {

struct Series {
  std::string name;
  std::vector<std::array<double, 2>> points;
};

inline constexpr std::size_t most_series = 8;

struct Chart {
  enum class Kind : std::uint8_t {
    steps,
    lines,
    scatter
  };  // a scatter has one scale for both axes, and their diagonal

  Kind kind = Kind::lines;
  Axis x;
  Axis y;
  std::vector<Series> series;  // with at least one point among them
};

std::string chart_svg(const Chart& chart);

/// A row for each name, with a dot and a bar for its interval.
std::string intervals_svg(const std::vector<std::pair<std::string, stats::Estimate>>& rows, const std::string& label);

/// A square of shares from 0 to 1, by row and column.
std::string heat_map_svg(const std::vector<std::string>& names,
                         const std::vector<std::vector<std::optional<double>>>& shares);

}  // namespace searchlab
