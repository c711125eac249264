// What a sliding-tile heuristic is.
#pragma once

#include <algorithm>
#include <concepts>
#include <functional>

#include "solvers/tiles/board.h"
#include "solvers/tiles/packed.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

/// An estimate of the moves from a board to the goal.
template <class H>
concept Heuristic = requires(const H& heuristic, const Board& board) {
  { heuristic(board) } -> std::convertible_to<int>;
};

/// A heuristic that also tells by how much a move from a packed board changes it, which is much faster.
template <class H>
concept IncrementalHeuristic = Heuristic<H> && requires(const H& heuristic, SmallWord before, Move move) {
  { heuristic.change(before, move) } -> std::convertible_to<int>;
};

/// A heuristic that reads large tables, and keeps a memo of how it came to its last estimate. `look_up` asks for the
/// entries that a move's estimate needs, and `estimate` reads them. If the search keeps the child, `look_further` asks
/// for any others, and `update` writes the memo after the move. The memo stands for the board, so it tells the goal
/// too.
template <class H>
concept HeuristicWithMemo = Heuristic<H> && requires(const H& heuristic, typename H::Memo memo,
                                                     typename H::Lookup lookup, const Board& board, Move move) {
  { heuristic.memo(board) } -> std::same_as<typename H::Memo>;
  { heuristic.is_goal(memo) } -> std::same_as<bool>;
  heuristic.look_up(memo, move, lookup);
  { heuristic.estimate(memo, lookup) } -> std::convertible_to<int>;
  heuristic.look_further(memo, lookup);
  heuristic.update(memo, lookup, memo);
};

/// Any heuristic, behind an indirect call.
using AnyHeuristic = std::function<int(const Board&)>;

/// For a search that uses no estimate.
struct Blind {
  int operator()(const Board& /*board*/) const { return 0; }
  template <class Word>
  static int change(Word /*before*/, Move /*move*/) {
    return 0;
  }
};

template <Heuristic H>
int estimate(const H& heuristic, const Board& board) {
  return std::max(0, static_cast<int>(heuristic(board)));
}

/// The estimate after `move` from `before`, whose estimate is `h`.
template <Heuristic H, class Word>
int estimate_after(const H& heuristic, Word before, int h, Move move, int cells) {
  if constexpr (IncrementalHeuristic<H>) {
    return h + heuristic.change(before, move);
  } else {
    return estimate(heuristic, unpack(after_move(before, move), cells));
  }
}

}  // namespace searchlab::tiles
