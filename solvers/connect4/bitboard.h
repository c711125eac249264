// A set of cells in one word. Each column has a spare bit on top, so that no line wraps into the next column:
//
//      6 13 20 27 34 41 48      <- spare
//      5 12 19 26 33 40 47
//      4 11 18 25 32 39 46
//      3 10 17 24 31 38 45
//      2  9 16 23 30 37 44
//      1  8 15 22 29 36 43
//      0  7 14 21 28 35 42
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace searchlab::connect4 {

using Bitboard = std::uint64_t;
using Column = std::uint8_t;  // from 0; people count from 1

inline constexpr int columns = 7;
inline constexpr int rows = 6;
inline constexpr int most_plies = columns * rows;
inline constexpr int column_bits = rows + 1;

/// A shift by one of these moves each cell a step up, right, down to the right, or up to the right.
inline constexpr std::array<int, 4> line_steps{1, column_bits, column_bits - 1, column_bits + 1};

constexpr Bitboard cell(int column, int row) { return Bitboard{1} << ((column * column_bits) + row); }
constexpr Bitboard column_cells(int column) { return cell(column, rows) - cell(column, 0); }

inline constexpr Bitboard bottom_row = (cell(columns, 0) - 1) / (cell(1, 0) - 1);
inline constexpr Bitboard all_cells = bottom_row * column_cells(0);

/// The first, third and fifth row from the bottom.
inline constexpr Bitboard odd_rows = bottom_row * 0b010101U;

constexpr int count(Bitboard cells) { return std::popcount(cells); }

/// The first cell of each line of four that lies within `cells`, in one direction.
constexpr Bitboard fours(Bitboard cells, int step) {
  const Bitboard pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

constexpr bool has_four(Bitboard cells) {
  Bitboard found = 0;
  for (const int step : line_steps) found |= fours(cells, step);
  return found != 0;
}

/// The cells, taken or not, that would complete a line of four with `discs`.
constexpr Bitboard winning_cells(Bitboard discs) {
  Bitboard cells = (discs << 1U) & (discs << 2U) & (discs << 3U);
  for (const int step : {line_steps[1], line_steps[2], line_steps[3]}) {
    const Bitboard two_before = (discs << step) & (discs << (2 * step));
    const Bitboard two_after = (discs >> step) & (discs >> (2 * step));
    cells |= two_before & ((discs << (3 * step)) | (discs >> step));  // x x x _  and  x x _ x
    cells |= two_after & ((discs >> (3 * step)) | (discs << step));   // _ x x x  and  x _ x x
  }
  return cells & all_cells;
}

/// Swaps left and right, spare bits too.
constexpr Bitboard mirrored(Bitboard cells) {
  Bitboard mirror = 0;
  for (int column = 0; column < columns; ++column, cells >>= column_bits) {
    mirror = (mirror << column_bits) | (cells & (cell(1, 0) - 1));
  }
  return mirror;
}

}  // namespace searchlab::connect4
