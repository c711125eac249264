// The standard board's layout under plain names, for an estimate that is written for that board alone.
#pragma once

#include <cstdint>

#include "solvers/connect4/layout.h"

namespace searchlab::connect4 {

/// A set of cells. Each column has 7 bits, from the bottom up, of which the highest is never set.
using Bitboard = std::uint64_t;
using Column = Move;

inline constexpr int columns = standard_layout.columns;
inline constexpr int rows = standard_layout.rows;

/// Shifted left by N, it is the row N above the bottom. The odd rows are the first, third and fifth.
inline constexpr Bitboard bottom_row = standard_layout.bottom_row;
inline constexpr Bitboard all_cells = standard_layout.all_cells;
inline constexpr Bitboard odd_rows = standard_layout.odd_rows;

/// Both count from 0, from the bottom left.
constexpr Bitboard cell(int column, int row) { return standard_layout.cell(column, row); }
constexpr Bitboard column_cells(int column) { return standard_layout.column_cells(column); }

/// The cells that would complete a line with `discs`. Some of them may be taken.
constexpr Bitboard winning_cells(Bitboard discs) { return standard_layout.winning_cells(discs); }

}  // namespace searchlab::connect4
