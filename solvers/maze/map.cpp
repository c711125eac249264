#include "solvers/maze/map.h"

#include <algorithm>

#include <fmt/core.h>

#include "solvers/core/error.h"
#include "solvers/core/quantity.h"
#include "solvers/core/text.h"

namespace searchlab::maze {

void check_size(std::int64_t rows, std::int64_t columns) {
  if (rows < 1 || columns < 1) throw InputError("a maze needs at least one row and one column");
  if (rows > most_cells / columns) {
    throw InputError(fmt::format("{} by {} is more than the limit of {}", rows, columns, count_of(most_cells, "cell")));
  }
}

std::string to_string(const Map& map) { return fmt::format("{} {} {}", map.rows, map.columns, map.cells); }

Map parse_map(std::string_view text) {
  const auto words = split(text, " ");
  if (words.size() != 3) throw InputError("a map must be its rows, its columns and its cells");
  const std::int64_t rows = parse_integer(words[0], 1);
  const std::int64_t columns = parse_integer(words[1], 1);
  check_size(rows, columns);
  if (std::ssize(words[2]) != rows * columns ||
      !std::ranges::all_of(words[2], [](char c) { return c == floor_letter || c == wall_letter; })) {
    throw InputError("a map must have a . or an x for each cell");
  }
  return {static_cast<int>(rows), static_cast<int>(columns), std::string(words[2])};
}

std::string to_string(const Query& query) {
  return fmt::format("{} {} {} {}", query.start.row, query.start.column, query.goal.row, query.goal.column);
}

Query parse_query(std::string_view text, const Map& map) {
  const auto words = split(text, " ");
  if (words.size() != 4) throw InputError(fmt::format("{} is not a start and a goal", in_quotes(text)));
  const auto point = [&](std::size_t first) {
    return Point{static_cast<int>(parse_integer(words[first], 0, map.rows - 1)),
                 static_cast<int>(parse_integer(words[first + 1], 0, map.columns - 1))};
  };
  return {point(0), point(2)};
}

std::string draw(Map map, const Query& query) {
  map.cells[map.index(query.goal)] = 'g';
  map.cells[map.index(query.start)] = 's';
  std::string lines(2 * map.cells.size(), ' ');
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) lines[2 * cell] = map.cells[cell];
  for (int row = 0; row < map.rows; ++row) lines[(2 * map.index({row + 1, 0})) - 1] = '\n';
  return lines;
}

}  // namespace searchlab::maze
