// The rules of Connect Four, on two bitboards. A position knows whose turn it is, but no colors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "solvers/connect4/bitboard.h"

namespace searchlab::connect4 {

class MoveList {
 public:
  /// Without a branch, since whether a column is full is hard to predict.
  constexpr void add_if(bool legal, Column column) {
    columns_[size_] = column;
    size_ += legal ? 1 : 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  Column operator[](std::size_t index) const { return columns_[index]; }
  [[nodiscard]] Column* begin() { return columns_.data(); }
  [[nodiscard]] Column* end() { return columns_.data() + size_; }
  [[nodiscard]] const Column* begin() const { return columns_.data(); }
  [[nodiscard]] const Column* end() const { return columns_.data() + size_; }

 private:
  std::array<Column, columns> columns_{};
  std::size_t size_ = 0;
};

class Position {
 public:
  using Move = Column;

  constexpr Position() = default;
  constexpr Position(Bitboard mine, Bitboard theirs) : mine_(mine), taken_(mine | theirs), plies_(count(taken_)) {}

  /// The discs of the side to move, and of the other.
  [[nodiscard]] Bitboard mine() const { return mine_; }
  [[nodiscard]] Bitboard theirs() const { return taken_ ^ mine_; }
  [[nodiscard]] Bitboard empty() const { return all_cells ^ taken_; }

  /// The cell where a disc would land, in each column that isn't full. Adding 1 carries up past a column's discs.
  [[nodiscard]] Bitboard playable() const { return (taken_ + bottom_row) & all_cells; }
  [[nodiscard]] bool can_play(int column) const { return (taken_ & cell(column, rows - 1)) == 0; }

  /// The empty cells that would complete a line of four for the side to move, and for the other.
  [[nodiscard]] Bitboard my_threats() const { return winning_cells(mine()) & empty(); }
  [[nodiscard]] Bitboard their_threats() const { return winning_cells(theirs()) & empty(); }

  [[nodiscard]] int plies() const { return plies_; }
  [[nodiscard]] int plies_left() const { return most_plies - plies_; }
  [[nodiscard]] bool is_lost() const { return has_four(theirs()); }
  [[nodiscard]] bool is_over() const { return is_lost() || plies_left() == 0; }

  /// From the center outward.
  [[nodiscard]] MoveList moves() const {
    MoveList moves;
    for (const Column column : std::array<Column, columns>{3, 2, 4, 1, 5, 0, 6}) moves.add_if(can_play(column), column);
    return moves;
  }

  [[nodiscard]] Position after(Column column) const { return after_drop(playable() & column_cells(column)); }

  /// After a disc is dropped into one of the `playable` cells.
  [[nodiscard]] Position after_drop(Bitboard disc) const {
    Position next;
    next.mine_ = theirs();
    next.taken_ = taken_ | disc;
    next.plies_ = plies_ + 1;
    return next;
  }

  /// In each column, the discs of the side to move and a bit above the top disc.
  [[nodiscard]] std::uint64_t key() const { return mine_ + taken_ + bottom_row; }

 private:
  Bitboard mine_ = 0;
  Bitboard taken_ = 0;
  int plies_ = 0;
};

}  // namespace searchlab::connect4
