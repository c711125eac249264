// The rules of Connect Four, on two bitboards. A position knows whose turn it is, but no colors.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "solvers/connect4/layout.h"

namespace searchlab::connect4 {

template <std::size_t capacity>
class MoveList {
 public:
  /// Without a branch, since whether a column is full is hard to predict.
  constexpr void add_if(bool legal, Move move) {
    moves_[size_] = move;
    size_ += legal ? 1 : 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  [[nodiscard]] Move* begin() { return moves_.data(); }
  [[nodiscard]] Move* end() { return moves_.data() + size_; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, capacity> moves_{};
  std::size_t size_ = 0;
};

/// The score of a win whose last disc is the game's `ply`th. On the standard board it is 22 less the winner's discs.
constexpr int win_score(const Rules& rules, int ply) { return (rules.cells() + 2 - ply) / 2; }

/// It hashes as the standard board's key does, so a table has the same collisions in any layout.
template <class Word>
struct PositionKey {
  Word first = 0;
  Word second = 0;

  auto operator<=>(const PositionKey&) const = default;

  [[nodiscard]] std::uint64_t hash() const { return folded(first) + (folded(second) * 0xD6E8'FEB8'6659'FD93); }

 private:
  static std::uint64_t folded(Uint128 word) {
    return static_cast<std::uint64_t>(word) + (static_cast<std::uint64_t>(word >> 64U) * 0x9E37'79B9'7F4A'7C15);
  }
};

/// A position under any rules, from the view of the side to move. A `Word` has a bit for each cell:
/// `layout().cell(column, row)`, from the bottom left. `L` points to the layout, which must outlive the position.
template <class L>
class BasicPosition {
 public:
  using Word = WordOf<L>;
  using Move = connect4::Move;

  constexpr BasicPosition() = default;
  constexpr BasicPosition(Word mine, Word theirs, L layout = {})
      : mine_(mine), taken_(mine | theirs), plies_(count(taken_)), layout_(layout) {}

  /// The same position in another layout of the same rules.
  template <class Other>
  [[nodiscard]] BasicPosition<Other> in(Other layout) const {
    return {static_cast<WordOf<Other>>(mine()), static_cast<WordOf<Other>>(theirs()), layout};
  }

  [[nodiscard]] const Layout<Word>& layout() const { return *layout_; }

  /// The discs of the side to move, and of the other.
  [[nodiscard]] Word mine() const { return mine_; }
  [[nodiscard]] Word theirs() const { return taken_ ^ mine_; }
  [[nodiscard]] Word empty() const { return layout_->all_cells ^ taken_; }

  /// The cells where a disc may go. With gravity, adding 1 carries up past a column's discs.
  [[nodiscard]] Word playable() const {
    return layout_->gravity ? (taken_ + layout_->bottom_row) & layout_->all_cells : empty();
  }
  [[nodiscard]] bool can_play(int move) const {
    return (taken_ & (layout_->gravity ? layout_->cell(move, layout_->rows - 1) : Word{1} << move)) == 0;
  }

  /// The empty cells that would complete a line for the side to move, and for the other.
  [[nodiscard, gnu::always_inline]] Word my_threats() const { return layout_->winning_cells(mine()) & empty(); }
  [[nodiscard, gnu::always_inline]] Word their_threats() const { return layout_->winning_cells(theirs()) & empty(); }

  [[nodiscard]] int plies() const { return plies_; }
  [[nodiscard]] int plies_left() const { return layout_->cells() - plies_; }
  [[nodiscard, gnu::always_inline]] bool is_lost() const { return layout_->has_line(theirs()); }
  [[nodiscard]] bool is_over() const { return is_lost() || plies_left() == 0; }

  [[nodiscard, gnu::always_inline]] std::optional<int> outcome() const {
    if (is_lost()) return -1;
    return plies_left() == 0 ? std::optional(0) : std::nullopt;
  }
  [[nodiscard]] int score() const { return is_lost() ? -win_score(*layout_, plies_) : 0; }

  /// From the center outward.
  [[nodiscard]] auto moves() const {
    MoveList<is_standard ? 7 : longest_side * longest_side> moves;
    for (const Move move : layout_->moves()) moves.add_if(can_play(move), move);
    return moves;
  }

  [[nodiscard]] BasicPosition after(Move move) const { return after_drop(playable() & layout_->cells_of(move)); }

  /// After a disc is put into one of the `playable` cells.
  [[nodiscard]] BasicPosition after_drop(Word disc) const {
    BasicPosition next = *this;
    next.mine_ = theirs();
    next.taken_ = taken_ | disc;
    ++next.plies_;
    return next;
  }

  /// With gravity, in each column the discs of the side to move and a bit above the top disc.
  [[nodiscard]] auto key() const {
    const Word stacks = mine_ + taken_ + layout_->bottom_row;
    if constexpr (is_standard) {
      return stacks;
    } else {
      return layout_->gravity ? PositionKey<Word>{stacks} : PositionKey<Word>{mine_, taken_};
    }
  }

 private:
  static constexpr bool is_standard = std::is_same_v<L, Standard>;

  Word mine_ = 0;
  Word taken_ = 0;
  int plies_ = 0;
  [[no_unique_address]] L layout_{};
};

/// The position that has this `key()`, with gravity. If none has, the result has another key.
template <class L>
BasicPosition<L> position_of_key(L layout, std::uint64_t key) {
  std::uint64_t taken = 0;
  for (int column = 0; column < layout->columns; ++column) {
    const std::uint64_t cells = layout->column_cells(column);
    taken |= (std::bit_floor(key & (cells | (cells << 1U))) - 1) & cells;
  }
  return {key & taken, ~key & taken, layout};
}

/// On the standard board, where a set of cells is a `Bitboard`.
using Position = BasicPosition<Standard>;

}  // namespace searchlab::connect4
