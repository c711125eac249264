// Pattern databases that know the blank's region: the greatest sum over several partitions of the tiles.
//
// A move changes one pattern of each partition, and so each sum by exactly 1. The greatest therefore rises if any of
// the partitions in the lead does, and otherwise it falls.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "solvers/tiles/engines.h"
#include "solvers/tiles/heuristics/entries.h"
#include "solvers/tiles/heuristics/tile_sum.h"
#include "solvers/tiles/pdb/cover.h"
#include "solvers/tiles/pdb/layers.h"
#include "solvers/tiles/pdb/zone_table.h"

namespace searchlab::tiles {
namespace {

/// For each partition, half of what its sum is below the greatest. Word i has bit i of all those numbers.
class Lags {
 public:
  [[nodiscard]] Partitions nonzero() const { return any_; }

  /// Adds 1 to those of some partitions, or subtracts 1.
  void count(Partitions of, bool up) {
    const Partitions flip = up ? 0 : ~Partitions{0};
    any_ = 0;
    for (Partitions& bits : bits_) {
      const Partitions carry = of & (bits ^ flip);
      any_ |= bits ^= std::exchange(of, carry);
    }
  }

 private:
  std::array<Partitions, 7> bits_{};
  Partitions any_ = 0;
};

class ZonedDatabases {
 public:
  /// A bit for each pattern.
  using Patterns = std::uint32_t;

  struct Memo {  // NOLINT(*-member-init): it is large, and is written next
    std::array<ZoneState, most_covering_patterns> states;
    Lags lags;
    Patterns leading;  // those of the partitions with no lag
    std::uint8_t greatest;
    std::array<Tile, most_cells> tiles;
  };

  struct Lookup {
    struct Change {
      ZoneState state;
      std::size_t place;  // of its bit
    };

    Move move;
    Tile tile;
    std::array<Change, most_covering_patterns> changes;  // by pattern
  };

  /// There is a table for each pattern.
  ZonedDatabases(const Puzzle& puzzle, std::vector<CoveringPattern> cover, CachedTables tables)
      : cover_(std::move(cover)), cached_(std::move(tables)) {
    for (std::size_t number = 0; const auto& [pattern, view, zones, partitions] : cover_) {
      auto& index = indexes_[pattern.size()];
      if (!index) index = std::make_shared<ZoneIndex>(pattern, zones);
      Reader& reader = readers_[number] = {index.get(), cached_[number]->load().data(), partitions};
      all_ |= partitions;
      for (Tile tile = 1; tile < puzzle.cells(); ++tile) {
        const CellSet home = only(view[puzzle.home(tile)]);
        if ((pattern.homes & home) != 0) patterns_of_[tile] |= Patterns{1} << number;
        reader.numbers[tile] = static_cast<std::uint8_t>(std::popcount(pattern.homes & (home - 1)));
      }
      for (Cell cell = 0; cell < puzzle.cells(); ++cell) {
        for (const Move move : puzzle.moves_from(cell)) slides_[move_index(move)][number] = {view[move.to], view[cell]};
      }
      for_each_bit(partitions, [&](std::size_t partition) { in_partition_[partition] |= Patterns{1} << number; });
      ++number;
    }
  }

  int operator()(const Board& board) const { return memo(board).greatest; }
  static bool is_goal(const Memo& memo) { return memo.greatest == 0; }

  [[nodiscard]] Memo memo(const Board& board) const {
    Memo memo{.tiles = board.padded()};
    std::array<int, std::numeric_limits<Partitions>::digits> sums{};
    for (std::size_t number = 0; number < cover_.size(); ++number) {
      const ZoneState state = memo.states[number] = state_of(board, number);
      for_each_bit(cover_[number].partitions, [&](std::size_t partition) { sums[partition] += state.distance; });
    }
    memo.greatest = static_cast<std::uint8_t>(std::ranges::max(sums));
    for_each_bit(all_, [&](std::size_t partition) {
      for (int sum = sums[partition]; sum < memo.greatest; sum += 2) memo.lags.count(Partitions{1} << partition, true);
    });
    memo.leading = leading(memo.lags);
    return memo;
  }

  void look_up(const Memo& memo, Move move, Lookup& lookup) const {
    lookup.move = move;
    lookup.tile = memo.tiles[move.to];
    look_up(memo, memo.leading, lookup);
  }

  [[nodiscard]] int estimate(const Memo& memo, const Lookup& lookup) const {
    Partitions risen = 0;
    for_each_bit(patterns_of_[lookup.tile] & memo.leading, [&](std::size_t number) {
      const auto& [state, place] = lookup.changes[number];
      risen |=
          readers_[number].partitions * (ZoneIndex::has_risen(state, bit_at(readers_[number].table, place)) ? 1 : 0);
    });
    return memo.greatest + ((risen & ~memo.lags.nonzero()) != 0 ? 1 : -1);
  }

  void look_further(const Memo& memo, Lookup& lookup) const { look_up(memo, ~memo.leading, lookup); }

  void update(const Memo& memo, const Lookup& lookup, Memo& next) const {
    next = memo;
    next.tiles[lookup.move.from] = lookup.tile;
    Partitions risen = 0;
    for_each_bit(patterns_of_[lookup.tile], [&](std::size_t number) {
      auto [state, place] = lookup.changes[number];
      const unsigned rise = ZoneIndex::has_risen(state, bit_at(readers_[number].table, place)) ? 1 : 0;
      state.distance = static_cast<std::uint8_t>(state.distance + (2 * rise) - 1);
      next.states[number] = state;
      risen |= readers_[number].partitions * rise;
    });
    const bool rises = (risen & ~next.lags.nonzero()) != 0;
    next.lags.count(rises ? all_ ^ risen : risen, rises);
    next.greatest = static_cast<std::uint8_t>(next.greatest + (rises ? 1 : -1));
    next.leading = leading(next.lags);
  }

 private:
  struct Reader {
    const ZoneIndex* index;
    const std::uint8_t* table;
    Partitions partitions;
    std::array<std::uint8_t, most_cells> numbers;  // of its tiles, within the pattern
  };

  [[gnu::always_inline]] void look_up(const Memo& memo, Patterns among, Lookup& lookup) const {
    const Tile tile = lookup.tile;
    const auto& slides = slides_[move_index(lookup.move)];
    for_each_bit(patterns_of_[tile] & among, [&](std::size_t number) {
      const Reader& reader = readers_[number];
      ZoneState state = memo.states[number];
      const std::size_t place = reader.index->slide(state, reader.numbers[tile], slides[number]);
      __builtin_prefetch(&reader.table[place / 8]);
      lookup.changes[number] = {state, place};
    });
  }

  [[nodiscard]] Patterns leading(const Lags& lags) const {
    Patterns patterns = 0;
    for_each_bit(all_ & ~lags.nonzero(), [&](std::size_t partition) { patterns |= in_partition_[partition]; });
    return patterns;
  }

  [[nodiscard]] ZoneState state_of(const Board& board, std::size_t number) const {
    const auto& [pattern, view, zones, partitions] = cover_[number];
    const Reader& reader = readers_[number];
    std::array<Cell, largest_zoned_pattern> cells{};
    for (Cell cell = 0; cell < board.cells(); ++cell) {
      if ((patterns_of_[board[cell]] >> number) % 2 == 1) cells[reader.numbers[board[cell]]] = view[cell];
    }
    return reader.index->find(pattern, reader.table, {cells.data(), static_cast<std::size_t>(pattern.size())},
                              view[board.cell_of(blank)]);
  }

  std::vector<CoveringPattern> cover_;
  CachedTables cached_;
  std::map<int, std::shared_ptr<const ZoneIndex>> indexes_;  // by size
  std::array<Reader, most_covering_patterns> readers_{};
  std::array<std::array<ZoneSlide, most_covering_patterns>, move_indexes> slides_;
  std::array<Patterns, most_cells> patterns_of_{};  // by tile
  std::array<Patterns, std::numeric_limits<Partitions>::digits> in_partition_{};
  Partitions all_ = 0;
};

HeuristicRecipe zpdb_recipe(const Arguments& arguments, const Context& context) {
  const std::vector<CoveringPattern> cover =
      read_cover(arguments.specs("patterns"), arguments.flag("reflect"), context.puzzle);
  std::map<std::size_t, std::map<int, std::shared_ptr<CachedTable>>> by_goal;
  CachedTables tables;
  CachedTables distinct;
  for (const auto& [pattern, view, zones, partitions] : cover) {
    auto& table = by_goal[zones->find(pattern.homes, pattern.blank_home)][pattern.size()];
    if (!table) table = distinct.emplace_back(zone_table(pattern, zones));
    tables.push_back(table);
  }
  HeuristicRecipe recipe =
      heuristic_recipe({.admissible = true, .consistent = true}, context.puzzle,
                       [&puzzle = context.puzzle, cover, tables] { return ZonedDatabases(puzzle, cover, tables); });
  recipe.tables = distinct;
  return with_weighed_tiles(std::move(recipe), context.puzzle);
}

}  // namespace

HeuristicCatalog::Entry zpdb_entry() {
  return {{.name = "zpdb",
           .summary = "for idastar: pattern databases that know the blank's region, over several partitions",
           .parameters = {{"patterns", "auto", "as for pdb, but they may overlap, and every partition of them counts",
                           /*repeats=*/true},
                          {"reflect", "true", "also their reflections, where the goal allows it"}}},
          zpdb_recipe};
}

}  // namespace searchlab::tiles
