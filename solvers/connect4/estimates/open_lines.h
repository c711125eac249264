// Counts the lines of four that one side can still complete, by how many discs it has in them.
#pragma once

#include "solvers/connect4/bitboard.h"

namespace searchlab::connect4 {

struct OpenLines {
  int with_one = 0;
  int with_two = 0;
  int with_three = 0;
};

/// Adds up the four cells of every line at once, in binary: a bitboard for the ones and another for the twos.
constexpr OpenLines open_lines(Bitboard own, Bitboard other) {
  OpenLines lines;
  for (const int step : line_steps) {
    const Bitboard open = fours(all_cells ^ other, step);
    const Bitboard one_of_pair = own ^ (own >> step);
    const Bitboard both_of_pair = own & (own >> step);
    const Bitboard ones = open & (one_of_pair ^ (one_of_pair >> (2 * step)));
    const Bitboard twos =
        open & ((both_of_pair ^ (both_of_pair >> (2 * step))) | (one_of_pair & (one_of_pair >> (2 * step))));
    lines.with_one += count(ones & ~twos);
    lines.with_two += count(twos & ~ones);
    lines.with_three += count(ones & twos);
  }
  return lines;
}

}  // namespace searchlab::connect4
