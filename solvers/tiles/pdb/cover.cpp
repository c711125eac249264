#include "solvers/tiles/pdb/cover.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <set>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/system/error.h"
#include "solvers/tiles/pdb/layers.h"
#include "solvers/tiles/pdb/zone_table.h"

namespace searchlab::tiles {
namespace {

/// Those of Robert Clausecker's `24puzzle`, which calls them small-compound. Their patterns also make two more.
constexpr std::array layouts_of_5x5{
    "_abbb"
    "aabbb"
    "aaacc"
    "dddcc"
    "dddcc",  //
    "_aabb"
    "aabbb"
    "aabcc"
    "ccccd"
    "ddddd",  //
    "_abbb"
    "aabbb"
    "accdd"
    "accdd"
    "accdd",  //
    "_aabb"
    "aaccb"
    "aaccb"
    "dddcb"
    "dddcb",  //
    "_abbb"
    "aabbb"
    "acccd"
    "acccd"
    "adddd"};

std::vector<CellSet> homes_named(const Spec& spec, const Puzzle& puzzle, const View& view) {
  const Cell blank_home = view[puzzle.home(blank)];
  if (!spec.arguments.empty()) return {homes_of_group(spec, puzzle, view)};
  if (spec.name != "auto") return homes_by_sizes(spec.name, puzzle.shape(), blank_home);
  if (puzzle.shape() != Shape{5, 5})
    return homes_by_sizes(pattern_sizes(puzzle.shape(), 6), puzzle.shape(), blank_home);
  std::vector<CellSet> homes;
  for (const char* layout : layouts_of_5x5)
    std::ranges::copy(homes_in_layout(layout, blank_home), back_inserter(homes));
  return homes;
}

/// The board's cells that a view takes for these.
CellSet cells_behind(CellSet seen, const View& view, Shape shape) {
  CellSet cells = 0;
  for (Cell cell = 0; cell < shape.cells(); ++cell) cells |= (seen & only(view[cell])) != 0 ? only(cell) : 0;
  return cells;
}

/// Adds each way to cover the cells that are `left`, as a bit for each of its patterns.
void find_partitions(const std::vector<CellSet>& homes, CellSet left, std::uint64_t chosen,
                     std::vector<std::uint64_t>& found) {
  constexpr std::size_t most = std::numeric_limits<Partitions>::digits;
  if (left == 0) found.push_back(chosen);
  if (found.size() > most) throw InputError(fmt::format("the patterns of zpdb make more than {} partitions", most));
  for (std::size_t i = 0; i < homes.size(); ++i) {
    if ((homes[i] & left & -left) != 0 && (homes[i] & ~left) == 0)
      find_partitions(homes, left ^ homes[i], chosen | (std::uint64_t{1} << i), found);
  }
}

/// Through the symmetry in which its goal has the lowest zone.
CoveringPattern turned_upright(CellSet homes, const Puzzle& puzzle, const std::shared_ptr<const Zones>& zones) {
  std::vector<CoveringPattern> turned;
  for (const View& view : symmetries(puzzle.shape())) {
    CellSet seen = 0;
    for_each_bit(homes, [&](std::size_t cell) { seen |= only(view[cell]); });
    turned.push_back({{puzzle.shape(), seen, view[puzzle.home(blank)]}, view, zones});
  }
  return std::ranges::min(
      turned, {}, [&](const CoveringPattern& one) { return zones->find(one.pattern.homes, one.pattern.blank_home); });
}

std::string group_of(CellSet homes, const Puzzle& puzzle) {
  std::set<int> tiles;
  for_each_bit(homes, [&](std::size_t cell) { tiles.insert(puzzle.goal()[static_cast<int>(cell)]); });
  return fmt::format("group({})", fmt::join(tiles, ", "));
}

std::vector<CellSet> distinct_homes(const std::vector<Spec>& specs, bool reflects, const Puzzle& puzzle) {
  std::vector<View> views = views_of(puzzle);
  if (!reflects) views.resize(1);
  std::vector<CellSet> homes;
  for (const View& view : views) {
    for (const Spec& spec : specs) {
      for (const CellSet seen : homes_named(spec, puzzle, views.front())) {
        const CellSet cells = cells_behind(seen, view, puzzle.shape());
        if (std::ranges::count(homes, cells) == 0) homes.push_back(cells);
        if (std::popcount(cells) > largest_zoned_pattern)
          throw InputError(fmt::format("a pattern of zpdb can have at most {} tiles", largest_zoned_pattern));
      }
    }
  }
  if (homes.size() > most_covering_patterns) {
    throw InputError(fmt::format("zpdb takes at most {} patterns, and with their reflections these are {}",
                                 most_covering_patterns, homes.size()));
  }
  return homes;
}

}  // namespace

std::vector<CoveringPattern> read_cover(const std::vector<Spec>& specs, bool reflects, const Puzzle& puzzle) {
  const std::vector<CellSet> homes = distinct_homes(specs, reflects, puzzle);
  std::vector<std::uint64_t> partitions;
  find_partitions(homes, (only(puzzle.cells()) - 1) ^ only(puzzle.home(blank)), 0, partitions);

  std::map<int, std::shared_ptr<const Zones>> zones;  // by size
  std::vector<CoveringPattern> cover;
  for (std::size_t i = 0; i < homes.size(); ++i) {
    Partitions has_it = 0;
    for (std::size_t j = 0; j < partitions.size(); ++j)
      has_it |= static_cast<Partitions>((partitions[j] >> i) & 1U) << j;
    if (has_it == 0) {
      throw InputError(fmt::format("zpdb has no other groups that hold the rest of the tiles, each once, beside {}",
                                   group_of(homes[i], puzzle)));
    }
    std::shared_ptr<const Zones>& of_size = zones[std::popcount(homes[i])];
    if (!of_size) of_size = std::make_shared<Zones>(puzzle.shape(), std::popcount(homes[i]));
    cover.emplace_back(turned_upright(homes[i], puzzle, of_size)).partitions = has_it;
  }
  return cover;
}

}  // namespace searchlab::tiles
