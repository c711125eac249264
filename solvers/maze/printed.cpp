#include "solvers/maze/printed.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "solvers/kits/paths/directions.h"
#include "solvers/maze/grid.h"
#include "solvers/text/text.h"

namespace searchlab::maze {
namespace {

std::string as_list(std::span<const Point> points) {
  std::string text;
  for (const Point point : points) text += fmt::format(",[{},{}]", point.row, point.column);
  return '[' + text.substr(1) + ']';
}

std::string points_along(std::string_view moves, Point start) {
  std::vector<Point> points{start};
  for (const char move : moves) points.push_back(points.back() + steps.at(default_order.find(move)));
  return as_list(points);
}

/// One point alone is a path only where there is no way to go.
std::optional<std::string> listed_points(std::string_view line, const Query& query) {
  if (line.find_first_of("[(") != 0 || line.find_first_not_of("[](),-> 0123456789") != std::string_view::npos)
    return std::nullopt;
  std::string list(line);
  for (std::size_t at = 0; (at = list.find("->", at)) != std::string::npos;) list.replace(at, 2, ", ");
  const bool goes_nowhere = std::ranges::count(query.goals, query.start) > 0;
  return split(list, "[](), ").size() > 2 || goes_nowhere ? std::optional(list) : std::nullopt;
}

/// A row of a drawing of the maze, which is open where the line has a `p`.
std::optional<std::string> marks_in(std::string_view line, const Map& map) {
  std::string cells = lowercase(line);
  std::erase_if(cells, is_space);
  if (std::ssize(cells) != map.columns || cells.find_first_not_of("sgxp.") != std::string::npos) return std::nullopt;
  for (char& cell : cells) cell = cell == 'p' ? floor_letter : wall_letter;
  return cells;
}

class MarkWalker {
 public:
  MarkWalker(Map marks, const Map& map, bool has_diagonals)
      : unvisited_(std::move(marks)), map_(map), ways_(std::span(steps).first(has_diagonals ? 8 : 4)) {}

  /// Goes depth first over the marks, and from the last of them back along its own steps to where the goal is near.
  std::vector<Point> walk(Point start, Point goal) {
    std::vector<Point> walked{start};
    std::size_t to_last_mark = 1;
    for (std::vector<Point> trail{start}; !trail.empty();) {
      if (const auto next = next_mark(trail.back(), goal)) {
        unvisited_.cells[unvisited_.index(*next)] = wall_letter;
        trail.push_back(*next);
        to_last_mark = walked.size() + 1;
      } else {
        trail.pop_back();
      }
      if (!trail.empty()) walked.push_back(trail.back());
    }
    walked.resize(to_last_mark);
    for (std::size_t back = to_last_mark - 1; back > 0 && !can_step(walked.back(), goal); --back)
      walked.push_back(walked[back - 1]);
    if (can_step(walked.back(), goal)) walked.push_back(goal);
    return walked;
  }

 private:
  [[nodiscard]] bool can_step(Point from, Point to) const {
    return std::ranges::count(ways_, to - from) > 0 && map_.is_open({from.row, to.column}) &&
           map_.is_open({to.row, from.column});
  }

  /// The neighbor with the fewest ways on, as in Warnsdorff's rule, which seldom leaves a mark behind.
  [[nodiscard]] std::optional<Point> next_mark(Point from, Point goal) const {
    const auto is_way = [&](Point at, Point step) { return unvisited_.is_open(at + step) && can_step(at, at + step); };
    std::optional<Point> best;
    std::ptrdiff_t fewest = 0;
    for (const Point step : ways_) {
      if (!is_way(from, step)) continue;
      const Point next = from + step;
      const std::ptrdiff_t onward =
          std::ranges::count_if(ways_, [&](Point way) { return is_way(next, way); }) + (can_step(next, goal) ? 1 : 0);
      if (best && onward >= fewest) continue;
      best = next;
      fewest = onward;
    }
    return best;
  }

  Map unvisited_;
  const Map& map_;
  std::span<const Point> ways_;
};

std::vector<std::string> marked_paths(PrintedLines lines, const Map& map, bool has_diagonals, const Query& query) {
  std::vector<std::string> found;
  if (query.goals.size() > 1) return found;
  Map marks{map.rows, map.columns};
  for (const std::string_view line : lines) {
    const std::optional<std::string> row = marks_in(line, map);
    if (!row) marks.cells.clear();
    marks.cells += row.value_or("");
    if (marks.cells.size() < map.cells.size()) continue;
    const std::vector<Point> walked = MarkWalker(marks, map, has_diagonals).walk(query.start, query.goals.front());
    if (walked.size() > 1 || query.start == query.goals.front())
      found.push_back(as_list(walked));  // or else it is only the maze
    marks.cells.clear();
  }
  return found;
}

}  // namespace

std::vector<std::string> printed_paths(PrintedLines lines, const Map& map, bool has_diagonals, const Query& query) {
  std::vector<std::string> found;
  std::vector<std::string_view> unlike_rows;  // a row of the maze, such as `s . .`, is no move to the south
  for (const std::string_view line : lines) {
    if (auto points = listed_points(line, query)) found.push_back(std::move(*points));
    if (line.find('.') == std::string_view::npos || line.find_first_not_of("sSeE. ") != std::string_view::npos)
      unlike_rows.push_back(line);
  }
  for (const std::string& moves : paths::printed_directions(unlike_rows, /*has_compass=*/true))
    found.push_back(points_along(moves, query.start));
  return found.empty() ? marked_paths(lines, map, has_diagonals, query) : found;
}

std::optional<std::string> returned_path(const Returned& value, Point start) {
  if (const auto moves = paths::directions_in(value.items, /*has_compass=*/true)) return points_along(*moves, start);
  if (value.depth < 2 || value.items.size() % 2 != 0) return std::nullopt;
  std::string list;
  for (std::size_t i = 0; i < value.items.size(); i += 2)
    list += fmt::format(",[{},{}]", value.items[i], value.items[i + 1]);
  return '[' + list.substr(1) + ']';
}

}  // namespace searchlab::maze
