#include "solvers/tiles/pdb/partition.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab::tiles {
namespace {

// A symmetry's place among the `symmetries` is the sum of what it does.
constexpr std::size_t flips_columns = 1;
constexpr std::size_t flips_rows = 2;
constexpr std::size_t transposes = 4;

/// Layouts that do better than slices, with a pattern's letter in each cell but the first. The second is Korf and
/// Felner's.
std::string_view usual_layout(Shape shape, const std::vector<int>& rising_sizes) {
  if (shape == Shape{4, 4} && rising_sizes == std::vector{3, 6, 6})
    return "_abb"
           "aabb"
           "aabb"
           "accc";
  if (shape == Shape{5, 5} && rising_sizes == std::vector{6, 6, 6, 6})
    return "_aabb"
           "aaabb"
           "ccabb"
           "ccddd"
           "ccddd";
  return {};
}

/// Slices across the board's longer side, which keeps the tiles of a pattern close together.
std::string sliced_layout(Shape shape, const std::vector<int>& sizes) {
  std::string layout(static_cast<std::size_t>(shape.cells()), '_');
  int step = 1;
  for (char letter = 'a'; const int size : sizes) {
    for (const int end = step + size; step < end; ++step) {
      layout.begin()[shape.columns > shape.rows ? (step % shape.rows * shape.columns) + (step / shape.rows) : step] =
          letter;
    }
    ++letter;
  }
  return layout;
}

std::vector<CellSet> homes_by_tiles(const std::vector<Spec>& groups, const Puzzle& puzzle, const View& view) {
  std::vector<CellSet> homes;
  CellSet taken = 0;
  for (const Spec& group : groups) taken |= homes.emplace_back(homes_of_group(group, puzzle, view, taken));
  for (Tile tile = 1; tile < puzzle.cells(); ++tile) {
    if ((taken & only(view[puzzle.home(tile)])) == 0)
      throw InputError(fmt::format("pdb has tile {} in no group", tile));
  }
  return homes;
}

}  // namespace

std::vector<View> symmetries(Shape shape) {
  std::vector<View> views(shape.rows == shape.columns ? 8 : 4);
  for (std::size_t i = 0; i < views.size(); ++i) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      const int row = (i & flips_rows) != 0 ? shape.rows - 1 - shape.row(cell) : shape.row(cell);
      const int column = (i & flips_columns) != 0 ? shape.columns - 1 - shape.column(cell) : shape.column(cell);
      views[i][cell] =
          static_cast<Cell>((i & transposes) != 0 ? (column * shape.columns) + row : (row * shape.columns) + column);
    }
  }
  return views;
}

std::vector<View> views_of(const Puzzle& puzzle) {
  const Shape shape = puzzle.shape();
  const Cell home = puzzle.home(blank);
  const std::vector<View> all = symmetries(shape);
  const View upright = all[(2 * shape.row(home) >= shape.rows ? flips_rows : 0) +
                           (2 * shape.column(home) >= shape.columns ? flips_columns : 0)];
  for (const std::size_t reflection : {transposes, flips_rows, flips_columns}) {
    if (reflection >= all.size() || all[reflection][upright[home]] != upright[home]) continue;
    View reflected{};
    for (Cell cell = 0; cell < shape.cells(); ++cell) reflected[cell] = all[reflection][upright[cell]];
    return {upright, reflected};
  }
  return {upright};
}

std::vector<CellSet> homes_in_layout(std::string layout, Cell blank_home) {
  std::swap(layout[0], layout[blank_home]);
  std::vector<CellSet> homes(static_cast<std::size_t>(std::ranges::max(layout) - 'a' + 1));
  for (Cell cell = 0; cell < layout.size(); ++cell) {
    if (cell != blank_home) homes.begin()[layout[cell] - 'a'] |= only(cell);
  }
  return homes;
}

std::vector<CellSet> homes_by_sizes(const std::string& text, Shape shape, Cell blank_home) {
  if (text.find_first_not_of("0123456789-") != std::string::npos) {
    throw InputError(
        fmt::format("pdb takes sizes such as 7-8, or tiles such as group(1, 2, 3), and not {}", in_quotes(text)));
  }
  std::vector<int> sizes;
  for (const std::string_view size : split(text, "-"))
    sizes.push_back(static_cast<int>(parse_integer(size, 1, most_cells)));
  if (const int sum = std::accumulate(sizes.begin(), sizes.end(), 0); sum != shape.cells() - 1) {
    throw InputError(
        fmt::format("pdb({}) has {} tiles, but a {} board has {}", text, sum, to_string(shape), shape.cells() - 1));
  }
  std::vector<int> rising = sizes;
  std::ranges::sort(rising);
  std::string layout(usual_layout(shape, rising));
  if (layout.empty()) layout = sliced_layout(shape, sizes);
  return homes_in_layout(layout, blank_home);
}

CellSet homes_of_group(const Spec& group, const Puzzle& puzzle, const View& view, CellSet taken) {
  if (group.name != "group" || group.arguments.empty()) {
    throw InputError(fmt::format("pdb takes each pattern as its tiles, as in group(1, 2, 3), and not {}",
                                 in_quotes(to_string(group))));
  }
  CellSet homes = 0;
  for (const Spec& argument : group.arguments) {
    const auto tile = static_cast<Tile>(parse_integer(to_string(argument), 1, puzzle.cells() - 1));
    const CellSet home = only(view[puzzle.home(tile)]);
    if (((taken | homes) & home) != 0)
      throw InputError(fmt::format("pdb has tile {} twice, so its tables can't be added", tile));
    homes |= home;
  }
  return homes;
}

std::string pattern_sizes(Shape shape, int largest) {
  const int tiles = shape.cells() - 1;
  if (shape == Shape{4, 4} && largest == 6) return "6-6-3";
  const int patterns = (tiles + largest - 1) / largest;
  std::string text;
  for (int i = 0; i < patterns; ++i) text += fmt::format("{}{}", i == 0 ? "" : "-", (tiles + i) / patterns);
  return text;
}

Partition read_partition(const std::vector<Spec>& specs, const Puzzle& puzzle) {
  Partition partition{.views = views_of(puzzle)};
  const Shape shape = puzzle.shape();
  const Cell blank_home = partition.views[0][puzzle.home(blank)];
  const Spec& first = specs.front();
  const std::vector<CellSet> homes =
      specs.size() == 1 && first.arguments.empty()
          ? homes_by_sizes(first.name == "auto" ? pattern_sizes(shape, 6) : first.name, shape, blank_home)
          : homes_by_tiles(specs, puzzle, partition.views[0]);
  if (homes.size() > most_patterns) throw InputError(fmt::format("pdb takes at most {} patterns", most_patterns));
  for (const CellSet cells : homes) partition.patterns.push_back({shape, cells, blank_home});
  return partition;
}

}  // namespace searchlab::tiles
