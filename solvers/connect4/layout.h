// A set of cells in one word, under some rules. Each column has a spare bit on top, so that no line wraps into the next
// column. On the standard board:
//
//      6 13 20 27 34 41 48      <- spare
//      5 12 19 26 33 40 47
//      4 11 18 25 32 39 46
//      3 10 17 24 31 38 45
//      2  9 16 23 30 37 44
//      1  8 15 22 29 36 43
//      0  7 14 21 28 35 42
//
// The functions are always inlined, so that where a layout is a constant, its loops and shifts are too.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "solvers/connect4/rules.h"
#include "solvers/system/checksum.h"

namespace searchlab::connect4 {

/// With gravity a column, from 0, and without it a cell's bit.
using Move = std::uint8_t;

/// The number of cells in a set. Compilers make one instruction of this where the CPU is known to have it. Elsewhere
/// `std::popcount` is a call, which takes a quarter of an estimate's time.
constexpr int count(std::unsigned_integral auto cells)
  requires(sizeof cells <= sizeof(std::uint64_t))
{
  std::uint64_t sums = cells;  // over 2 bits, then 4, then 8
  sums -= (sums >> 1U) & 0x5555555555555555U;
  sums = (sums & 0x3333333333333333U) + ((sums >> 2U) & 0x3333333333333333U);
  sums = (sums + (sums >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((sums * 0x0101010101010101U) >> 56U);
}
constexpr int count(Uint128 cells) {
  return count(static_cast<std::uint64_t>(cells)) + count(static_cast<std::uint64_t>(cells >> 64U));
}

template <class W>
struct Layout : Rules {
  using Word = W;

  int column_bits = rows + 1;
  Word bottom_row = 0;
  Word all_cells = 0;
  Word odd_rows = 0;            // the first, the third and so on from the bottom
  std::array<Word, 3> rings{};  // the middle and the next two around it; with gravity they are whole columns

  constexpr explicit Layout(const Rules& rules) : Rules(rules) {
    for (int column = 0; column < columns; ++column) {
      for (int row = 0; row < rows; ++row) add_cell(column, row);
    }
    std::sort(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(move_count_),
              [&](Move one, Move other) { return rank(one) < rank(other); });
  }

  [[nodiscard, gnu::always_inline]] constexpr Word cell(int column, int row) const {
    return Word{1} << ((column * column_bits) + row);
  }
  [[nodiscard, gnu::always_inline]] constexpr Word column_cells(int column) const {
    return cell(column, rows) - cell(column, 0);
  }

  /// The cells that a move may take.
  [[nodiscard, gnu::always_inline]] constexpr Word cells_of(Move move) const {
    return gravity ? column_cells(move) : Word{1} << move;
  }

  /// From the center outward.
  [[nodiscard, gnu::always_inline]] constexpr std::span<const Move> moves() const {
    return {moves_.data(), move_count_};
  }

  /// A shift by one of these moves each cell a step up, right, down to the right, or up to the right.
  [[nodiscard, gnu::always_inline]] constexpr std::span<const int> steps() const {
    return {steps_.data(), diagonals ? 4U : 2U};
  }

  /// The first cell of each line that lies within `cells`, in one direction.
  [[nodiscard, gnu::always_inline]] constexpr Word lines(Word cells, int step) const {
    return over_line(cells, [step](Word word, int times) { return word & (word >> (times * step)); });
  }

  /// The first cell of each line that holds one of `cells`, and all the cells of the lines that begin at `firsts`.
  [[nodiscard, gnu::always_inline]] constexpr Word lines_through(Word cells, int step) const {
    return over_line(cells, [step](Word word, int times) { return word | (word >> (times * step)); });
  }
  [[nodiscard, gnu::always_inline]] constexpr Word lines_from(Word firsts, int step) const {
    return over_line(firsts, [step](Word word, int times) { return word | (word << (times * step)); });
  }

  [[nodiscard, gnu::always_inline]] constexpr bool has_line(Word cells) const {
    Word found = 0;
    for (const int step : steps()) found |= lines(cells, step);
    return found != 0;
  }

  /// The cells that would complete a line with `discs`. Some of them may be taken.
  [[nodiscard, gnu::always_inline]] constexpr Word winning_cells(Word discs) const {
    Word cells = gravity && connect == 4 ? (discs << 1U) & (discs << 2U) & (discs << 3U) : completing(discs, 1);
    for (const int step : steps().subspan(1))
      cells |= connect == 4 ? completing_four(discs, step) : completing(discs, step);
    return cells & all_cells;
  }

  /// Swaps left and right, spare bits too.
  [[nodiscard, gnu::always_inline]] constexpr Word mirrored(Word cells) const {
    Word mirror = 0;
    for (int column = 0; column < columns; ++column, cells >>= column_bits)
      mirror = (mirror << column_bits) | (cells & (cell(1, 0) - 1));
    return mirror;
  }

 private:
  /// Twice the way from the middle of a side.
  static constexpr int off_center(int place, int side) {
    return std::max((2 * place) + 1 - side, side - 1 - (2 * place));
  }

  constexpr void add_cell(int column, int row) {
    const Word bit = cell(column, row);
    all_cells |= bit;
    if (row == 0) bottom_row |= bit;
    if (row % 2 == 0) odd_rows |= bit;
    const int ring = std::max(off_center(column, columns), gravity ? 0 : off_center(row, rows)) / 2;
    if (ring < 3) rings[static_cast<std::size_t>(ring)] |= bit;
    if (row == 0 || !gravity)
      moves_[move_count_++] = static_cast<Move>(gravity ? column : (column * column_bits) + row);
  }

  [[nodiscard]] constexpr std::pair<int, Move> rank(Move move) const {
    return {gravity ? off_center(move, columns)
                    : off_center(move / column_bits, columns) + off_center(move % column_bits, rows),
            move};
  }

  /// Joins pairs of cells, then pairs of those, and then what is left of a line's length.
  template <class Join>
  [[nodiscard, gnu::always_inline]] constexpr Word over_line(Word cells, const Join& join) const {
    const Word pairs = join(cells, 1);
    if (connect == 3) return join(pairs, 1);
    const Word fours = join(pairs, 2);
    return connect == 4 ? fours : join(fours, connect - 4);
  }

  [[nodiscard, gnu::always_inline]] static constexpr Word completing_four(Word discs, int step) {
    const Word two_before = (discs << step) & (discs << (2 * step));
    const Word two_after = (discs >> step) & (discs >> (2 * step));
    return (two_before & ((discs << (3 * step)) | (discs >> step))) |  // x x x _  and  x x _ x
           (two_after & ((discs >> (3 * step)) | (discs << step)));    // _ x x x  and  x _ x x
  }

  /// The cells with some discs in a row before them, and the rest of a line after them.
  [[nodiscard]] constexpr Word completing(Word discs, int step) const {
    std::array<Word, longest_line> with_after{~Word{0}};  // by how many
    for (int length = 1; length < connect; ++length)
      with_after[static_cast<std::size_t>(length)] =
          with_after[static_cast<std::size_t>(length - 1)] & (discs >> (length * step));
    Word cells = 0;
    Word with_before = ~Word{0};
    for (int length = 0; length < connect; ++length) {
      if (length > 0) with_before &= discs << (length * step);
      cells |= with_before & with_after[static_cast<std::size_t>(connect - 1 - length)];
    }
    return cells;
  }

  std::array<int, 4> steps_{1, column_bits, column_bits - 1, column_bits + 1};
  std::array<Move, std::size_t{longest_side} * longest_side> moves_{};
  std::size_t move_count_ = 0;
};

inline constexpr Layout<std::uint64_t> standard_layout{Rules()};

/// Stands for a pointer to the standard layout, and takes no room.
struct Standard {
  constexpr const Layout<std::uint64_t>* operator->() const { return &standard_layout; }
  constexpr const Layout<std::uint64_t>& operator*() const { return standard_layout; }
};

/// The others: of the boards that fit one word, and of any board.
using Narrow = const Layout<std::uint64_t>*;
using Wide = const Layout<Uint128>*;

template <class L>
using WordOf = typename std::remove_cvref_t<decltype(*std::declval<L>())>::Word;

}  // namespace searchlab::connect4
