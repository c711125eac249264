#include "solvers/maze/turns.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <utility>

namespace searchlab::maze {

namespace {

/// As `[3,4],`. A path through a maze has so many turns that a format string would add a fifth to the instructions.
void append_point(std::string& text, Point point) {
  constexpr int most_digits = 10;
  std::array<char, (2 * most_digits) + 4> letters{'['};
  char* end = std::to_chars(&letters[1], &letters[1 + most_digits], point.row).ptr;
  *end++ = ',';
  end = std::to_chars(end, end + most_digits, point.column).ptr;
  *end++ = ']';
  *end++ = ',';
  text.append(letters.data(), static_cast<std::size_t>(end - letters.data()));
}

}  // namespace

std::string list_turns(std::span<const Cell> waypoints, const Grid& grid) {
  std::string text = "[";
  Point at = grid.point(waypoints.front());
  Point heading;
  const auto go_to = [&](Point next) {
    if (next == at) return;
    if (std::exchange(heading, step_toward(at, next)) != step_toward(at, next)) append_point(text, at);
    at = next;
  };
  for (const Cell cell : waypoints) {
    const Point next = grid.point(cell);
    const Point step = step_toward(at, next);
    const int diagonal = std::min(std::abs(next.row - at.row), std::abs(next.column - at.column));
    go_to(grid.has_diagonals() ? at + Point{diagonal * step.row, diagonal * step.column} : Point{next.row, at.column});
    go_to(next);
  }
  append_point(text, at);
  text.back() = ']';
  return text;
}

}  // namespace searchlab::maze
