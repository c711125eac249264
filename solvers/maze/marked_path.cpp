#include "solvers/maze/marked_path.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "solvers/maze/grid.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::maze {
namespace {

/// A map that is open where the lines have a `p`.
std::optional<Map> read_marks(std::span<const std::string_view> lines, const Map& map) {
  if (std::ssize(lines) < map.rows) return std::nullopt;
  Map marks{map.rows, map.columns};
  for (const std::string_view line : lines.last(static_cast<std::size_t>(map.rows))) {
    std::string cells = lowercase(after_prompt(line));
    std::erase_if(cells, is_space);
    if (std::ssize(cells) != map.columns || cells.find_first_not_of("sgxp.") != std::string::npos) return std::nullopt;
    for (const char cell : cells) marks.cells += cell == 'p' ? floor_letter : wall_letter;
  }
  return marks;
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

}  // namespace

std::optional<std::string> read_marked_path(std::span<const std::string_view> lines, const Map& map, bool has_diagonals,
                                            const Query& query) {
  auto marks = read_marks(lines, map);
  if (!marks || query.goals.size() > 1) return std::nullopt;
  const Point goal = query.goals.front();
  const std::vector<Point> walked = MarkWalker(std::move(*marks), map, has_diagonals).walk(query.start, goal);
  if (walked.size() == 1 && query.start != goal) return std::nullopt;  // only the maze, printed again
  std::string text;
  for (const Point point : walked) text += fmt::format(",[{},{}]", point.row, point.column);
  return '[' + text.substr(1) + ']';
}

}  // namespace searchlab::maze
