// A board in one machine word, as the searches hold it. Cell 0 is in the lowest bits:
//
//     1 2 3
//     4 _ 6    is    0x8'5'7'6'0'4'3'2'1
//     7 5 8
#pragma once

#include <cstdint>

#include "solvers/system/checksum.h"
#include "solvers/tiles/board.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

using SmallWord = std::uint64_t;  // up to 16 cells of 4 bits
using LargeWord = Uint128;        // up to 25 cells of 5 bits

template <class Word>
inline constexpr int cell_bits = sizeof(Word) == sizeof(SmallWord) ? 4 : 5;

constexpr bool fits_small_word(Shape shape) { return shape.cells() <= 16; }

/// Calls `use` with a word of the type that boards of this shape take.
template <class Use>
auto with_word_for(Shape shape, const Use& use) {
  if (fits_small_word(shape)) return use(SmallWord());
  return use(LargeWord());
}

template <class Word>
constexpr Tile tile_at(Word word, int cell) {
  return static_cast<Tile>((word >> (cell_bits<Word> * cell)) & ((1U << cell_bits<Word>)-1));
}

/// The blank is 0, so a move only has to carry the tile the other way.
template <class Word>
constexpr Word after_move(Word word, Move move) {
  const Word carry = (Word{1} << (cell_bits<Word> * move.from)) - (Word{1} << (cell_bits<Word> * move.to));
  return word + (carry * tile_at(word, move.to));
}

template <class Word>
Word pack(const Board& board) {
  Word word = 0;
  for (int cell = 0; cell < board.cells(); ++cell) word |= Word{board[cell]} << (cell_bits<Word> * cell);
  return word;
}

template <class Word>
Board unpack(Word word, int cells) {
  Board board(cells);
  for (Tile& tile : board.tiles()) {
    tile = tile_at(word, 0);
    word >>= cell_bits<Word>;
  }
  return board;
}

}  // namespace searchlab::tiles
