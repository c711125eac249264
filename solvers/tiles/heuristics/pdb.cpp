// Disjoint additive pattern databases (Korf and Felner, 2002): the sum over the patterns of a partition, or that of
// the reflected board if it is greater.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/tiles/engines.h"
#include "solvers/tiles/heuristics/entries.h"
#include "solvers/tiles/heuristics/tile_sum.h"
#include "solvers/tiles/pdb/partition.h"

namespace searchlab::tiles {
namespace {

class PatternDatabases {
 public:
  /// A pattern's placement in one view.
  struct Placement {
    CellSet cells;
    std::uint32_t order;
  };

  /// A move changes one placement in each view, so a depth-first search carries the others along.
  struct Memo {
    std::array<Tile, most_cells> tiles;  // quicker to read than a packed board
    std::array<std::array<Placement, most_patterns>, 2> placements;
    std::array<std::array<std::uint8_t, most_patterns>, 2> moves;
    std::array<int, 2> sums;
  };

  struct Change {
    std::size_t pattern;
    Placement placement;
    const std::uint8_t* moves;
  };

  struct Lookup {
    Move move;
    std::array<Change, 2> changes;  // for each view
  };

  PatternDatabases(const Puzzle& puzzle, const Partition& partition, CachedTables tables)
      : cached_(std::move(tables)), most_passed_(static_cast<std::size_t>(puzzle.shape().columns - 1)) {
    std::map<int, std::shared_ptr<const SetNumbers>> numbers;  // one for each size, to spare the CPU's cache
    for (const Pattern& pattern : partition.patterns) {
      if (pattern.size() > largest_pattern)
        throw InputError(fmt::format("a pattern can have at most {} tiles", largest_pattern));
      auto& sets = numbers[pattern.size()];
      if (!sets) sets = std::make_shared<SetNumbers>(puzzle.cells(), pattern.size());
      tables_.push_back({cached_[tables_.size()]->load().data(), sets, factorial(pattern.size())});
    }
    // With no reflection the one view is read twice, which costs less than asking at each node.
    for (const View& view : {partition.views.front(), partition.views.back()})
      sides_.emplace_back(puzzle, partition.patterns, view);
  }

  int operator()(const Board& board) const { return std::ranges::max(memo(board).sums); }
  static bool is_goal(const Memo& memo) { return memo.sums[0] == 0; }  // since every tile is in a pattern

  [[nodiscard]] Memo memo(const Board& board) const {
    Memo memo{.tiles = board.padded()};
    for (std::size_t view = 0; view < sides_.size(); ++view) {
      const Side& side = sides_[view];
      std::array<unsigned, most_patterns> placed{};
      for (int seen_as = 0; seen_as < board.cells(); ++seen_as) {
        const Tile tile = board[side.real_cell.begin()[seen_as]];
        if (tile == blank) continue;
        const auto [pattern, number] = side.members[tile];
        Placement& placement = memo.placements[view][pattern];
        placement.cells |= only(seen_as);
        placement.order +=
            static_cast<std::uint32_t>(std::popcount(placed[pattern] & (only(number) - 1))) * factorial(number);
        placed[pattern] |= only(number);
      }
      for (std::size_t pattern = 0; pattern < tables_.size(); ++pattern) {
        memo.sums[view] += memo.moves[view][pattern] = *tables_[pattern].find(memo.placements[view][pattern]);
      }
    }
    return memo;
  }

  void look_up(const Memo& memo, Move move, Lookup& lookup) const {
    const Tile tile = memo.tiles[move.to];
    const auto change_in = [&](std::size_t view) {
      const Side& side = sides_[view];
      const Slide& slide = side.slides[move_index(move)];
      std::int32_t passing = 0;
      for (std::size_t i = 0; i < most_passed_; ++i) passing += side.order_changes[tile][memo.tiles[slide.passed[i]]];

      const std::size_t pattern = side.members[tile].pattern;
      const Placement old = memo.placements[view][pattern];
      const Placement placement{old.cells ^ slide.cells,
                                old.order + static_cast<std::uint32_t>(slide.direction * passing)};
      const Change change{pattern, placement, tables_[pattern].find(placement)};
      __builtin_prefetch(change.moves);
      return change;
    };
    lookup = {move, {change_in(0), change_in(1)}};
  }

  static int estimate(const Memo& memo, const Lookup& lookup) {
    return std::max(sum_after(memo, lookup, 0), sum_after(memo, lookup, 1));
  }

  static void look_further(const Memo& /*memo*/, Lookup& /*lookup*/) {}

  static void update(const Memo& memo, const Lookup& lookup, Memo& next) {
    next = memo;
    next.tiles[lookup.move.from] = memo.tiles[lookup.move.to];
    next.tiles[lookup.move.to] = blank;
    for (std::size_t view = 0; view < lookup.changes.size(); ++view) {
      next.placements[view][lookup.changes[view].pattern] = lookup.changes[view].placement;
      next.moves[view][lookup.changes[view].pattern] = *lookup.changes[view].moves;
      next.sums[view] = sum_after(memo, lookup, view);
    }
  }

 private:
  static int sum_after(const Memo& memo, const Lookup& lookup, std::size_t view) {
    return memo.sums[view] + *lookup.changes[view].moves - memo.moves[view][lookup.changes[view].pattern];
  }

  struct Table {
    const std::uint8_t* bytes;
    std::shared_ptr<const SetNumbers> sets;
    std::size_t orders;

    [[nodiscard]] const std::uint8_t* find(Placement placement) const {
      return &bytes[(sets->of(placement.cells) * orders) + placement.order];
    }
  };

  /// What a move does to a placement in one view.
  struct Slide {
    CellSet cells = 0;           // the two that change
    std::int32_t direction = 0;  // 1 if the tile passes cells forward in reading order, -1 if backward, and 0 if none

    std::array<Cell, most_cells / 2> passed{};  // the board's cells between those two
  };

  /// The board through one view.
  struct Side {
    struct Member {
      std::uint8_t pattern = most_patterns;
      std::uint8_t number = 0;
    };

    View real_cell{};
    std::array<Member, most_cells> members{};  // by tile
    std::array<std::array<std::int32_t, 32>, most_cells>
        order_changes{};  // by two tiles; 0 unless they share a pattern
    std::array<Slide, move_indexes> slides{};

    Side(const Puzzle& puzzle, const std::vector<Pattern>& patterns, const View& view) {
      for (Cell cell = 0; cell < puzzle.cells(); ++cell) real_cell[view[cell]] = cell;
      for (std::uint8_t pattern = 0; pattern < patterns.size(); ++pattern)
        add_members(puzzle.goal(), pattern, patterns[pattern].homes);
      for (Cell cell = 0; cell < puzzle.cells(); ++cell) {
        for (const Move move : puzzle.moves_from(cell))
          slides[move_index(move)] = slide_between(view[move.to], view[move.from]);
      }
    }

    void add_members(const Board& goal, std::uint8_t pattern, CellSet homes) {
      std::vector<Tile> tiles;
      for (; homes != 0; homes &= homes - 1) tiles.push_back(goal[real_cell.begin()[std::countr_zero(homes)]]);
      for (std::uint8_t one = 0; one < tiles.size(); ++one) {
        members[tiles[one]] = {pattern, one};
        for (std::uint8_t other = 0; other < tiles.size(); ++other)
          order_changes[tiles[one]][tiles[other]] = order_change(one, other);
      }
    }

    [[nodiscard]] Slide slide_between(Cell from, Cell to) const {
      const Cell first = std::min(from, to) + 1;
      const Cell end = std::max(from, to);
      Slide slide{.cells = only(from) | only(to), .direction = first == end ? 0 : to > from ? 1 : -1};
      std::copy(&real_cell[first], &real_cell[end], slide.passed.begin());
      return slide;
    }
  };

  CachedTables cached_;
  std::size_t most_passed_;
  std::vector<Table> tables_;
  std::vector<Side> sides_;
};

HeuristicRecipe pdb_recipe(const Arguments& arguments, const Context& context) {
  Partition partition = read_partition(arguments.specs("patterns"), context.puzzle);
  if (!arguments.flag("reflect")) partition.views.resize(1);
  CachedTables tables(partition.patterns.size());
  std::ranges::transform(partition.patterns, tables.begin(), pattern_table);

  // A table forgets where the blank is. That loses nothing if its pattern has every tile, or is too small to shut the
  // blank in.
  const bool consistent = tables.size() == 1 || std::ssize(tables) == context.puzzle.cells() - 1;
  HeuristicRecipe recipe = heuristic_recipe(
      {.admissible = true, .consistent = consistent}, context.puzzle,
      [&puzzle = context.puzzle, partition, tables] { return PatternDatabases(puzzle, partition, tables); });
  recipe.tables = tables;
  return with_weighed_tiles(std::move(recipe), context.puzzle);
}

}  // namespace

HeuristicCatalog::Entry pdb_entry() {
  return {{.name = "pdb",
           .summary = "additive pattern databases, which are built once and cached",
           .parameters = {{"patterns", "auto",
                           "sizes as in 6-6-3, 7-8 or 6-6-6-6, or tiles as in group(1, 2, 3), group(4, ...",
                           /*repeats=*/true},
                          {"reflect", "true", "also look up the reflected board, where the goal allows it"}}},
          pdb_recipe};
}

}  // namespace searchlab::tiles
