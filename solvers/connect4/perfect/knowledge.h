// What the exact search knows of a position without searching it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "solvers/connect4/bitboard.h"

namespace searchlab::connect4 {

/// A position whose mover can't win at once.
struct ExactNode {
  Bitboard mine;
  Bitboard taken;
  Bitboard their_threats;  // the empty cells where the opponent would win
  int plies;

  [[nodiscard]] constexpr Bitboard playable() const { return (taken + bottom_row) & all_cells; }
  [[nodiscard]] constexpr ExactNode after(Bitboard disc) const {
    return {mine ^ taken, taken | disc, winning_cells(mine | disc) & ~(taken | disc), plies + 1};
  }
};

/// The score of a win whose last disc is the game's `ply`th: 22 less the winner's discs.
constexpr int win_score(int ply) { return (most_plies + 2 - ply) / 2; }

/// The moves that don't lose at once, against an opponent who would win in the cells `threats`.
constexpr Bitboard safe_moves(Bitboard playable, Bitboard threats) {
  const Bitboard urgent = playable & threats;
  const Bitboard one_block = (urgent & (urgent - 1)) == 0 ? urgent : 0;
  return (urgent == 0 ? playable : one_block) & ~(threats >> 1U);
}

/// All the cells of the lines that begin at `firsts`.
constexpr Bitboard lines_from(Bitboard firsts, int step) {
  const Bitboard pairs = firsts | (firsts << step);
  return pairs | (pairs << (2 * step));
}

/// The same for all positions that differ only in discs that no longer matter (after Christophe Steininger's c4).
/// A disc of the mover's counts as the opponent's, unless it is in a line that the mover can still complete, or it
/// may be what keeps the opponent from one.
[[gnu::always_inline]] constexpr std::uint64_t essential_key(const ExactNode& node) {
  const auto [mine, taken, their_threats, plies] = node;
  const Bitboard empty = all_cells ^ taken;
  Bitboard live = 0;
  for (const int step : line_steps) live |= lines_from(fours(mine | empty, step), step);
  live &= mine;
  Bitboard blocking = 0;
  for (const int step : line_steps) blocking |= lines_from(fours(all_cells ^ live, step) & ~fours(taken, step), step);
  return (live | (mine & blocking)) + taken + bottom_row;
}

inline constexpr Bitboard spare_row = bottom_row << rows;

/// In each column, the cells under the lowest of `cells`, or the whole column if it has none.
constexpr Bitboard cells_under(Bitboard cells) { return ((cells | spare_row) - bottom_row) & ~cells & all_cells; }

inline constexpr int no_bound = 99;

/// An upper bound on the mover's score, from an opponent who only ever answers in the same column (Allis, "A
/// Knowledge-based Approach of Connect-Four", 1988).
///
/// With an even number of cells left, that gives the opponent the even rows. Columns with an odd number left pair off,
/// and their next cells count as the mover's. With an odd number left, the opponent needs a threat in an odd row. It
/// takes an odd number of cells out of the game, and gives the opponent the odd rows of that column.
[[gnu::always_inline]] constexpr int follow_up_bound(const ExactNode& node) {
  const auto [mine, taken, their_threats, plies] = node;
  const Bitboard later = all_cells & ~taken & ~(taken + bottom_row);
  Bitboard their_rows = all_cells ^ odd_rows;
  if (plies % 2 == 1) {
    const Bitboard odd_threats = their_threats & odd_rows & later;
    if (odd_threats == 0) return no_bound;
    their_rows ^= column_cells(std::countr_zero(odd_threats) / column_bits);
  }
  const Bitboard claimed = later & their_rows;
  const Bitboard in_reach = cells_under(their_threats & claimed);
  const Bitboard theirs = (taken ^ mine) | claimed;
  Bitboard my_lines = fours(in_reach & ~theirs, 1);
  Bitboard their_lines = 0;
  for (const int step : {line_steps[1], line_steps[2], line_steps[3]}) {
    // A line that lies right above one of theirs comes too late.
    my_lines |= fours(in_reach & ~theirs, step) & cells_under(fours(theirs, step));
    their_lines |= fours(theirs, step);
  }
  if (my_lines != 0) return no_bound;
  if (their_lines == 0) return 0;

  // The game ends at a threat's cell, so the cells above each stay empty.
  const Bitboard ends = their_threats & claimed & ((in_reach << 1U) | bottom_row);
  int left_empty = count(all_cells & ~in_reach & ~ends);
  if (left_empty < 4 && has_four((taken ^ mine) | (claimed & (bottom_row * 0b001111U)))) {
    left_empty = std::max(left_empty, has_four((taken ^ mine) | (claimed & (bottom_row * 0b000011U))) ? 4 : 2);
  }
  return -win_score(most_plies - left_empty);
}

}  // namespace searchlab::connect4
