// The vector code of `fast`: reasoning on sixteen 9x9 grids in lockstep, and a whole search of one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "solvers/core/budget.h"

namespace searchlab::sudoku {

inline constexpr std::size_t grid_cells = 81;

/// The same on every CPU, so that a search's counters are too.
inline constexpr std::size_t lane_count = 16;

/// Bit d stands for the digit d + 1.
using Candidates = std::int16_t;
inline constexpr Candidates all_digits = 0x1FF;

/// Any character but 1 to 9 is an empty cell.
inline Candidates candidates_of(char character) {
  static constexpr auto by_character = [] {
    std::array<Candidates, 256> table{};
    table.fill(all_digits);
    for (unsigned digit = 0; digit < 9; ++digit) table['1' + digit] = static_cast<Candidates>(1U << digit);
    return table;
  }();
  return by_character[static_cast<unsigned char>(character)];
}

inline char character_of(Candidates solved) {
  static constexpr auto by_candidates = [] {
    std::array<char, all_digits + 1> table{};
    for (unsigned digit = 0; digit < 9; ++digit) table[1U << digit] = static_cast<char>('1' + digit);
    return table;
  }();
  return by_candidates[static_cast<std::size_t>(solved)];
}

struct Completions {
  std::uint64_t solutions = 0;
  std::uint64_t nodes = 0;
  std::uint64_t guesses = 0;
  std::array<char, grid_cells> first{};
};

using EachLane = std::array<std::int16_t, lane_count>;

struct alignas(64) Lanes {
  // What `outlook` holds for a lane, if not the cell to guess at.
  static constexpr std::int16_t solved = -1;
  static constexpr std::int16_t contradiction = -2;
  static constexpr std::int16_t unsettled = -3;

  std::array<EachLane, grid_cells> cells{};
  EachLane outlook{};
};

/// The code for one kind of CPU.
struct Kernel {
  const char* name;

  /// Takes a few passes of ruling out candidates, and gives each lane its outlook.
  void (*propagate)(Lanes& lanes);

  /// Adds up the solutions of a puzzle of 81 characters, as far as `most`. Throws LimitReached.
  void (*complete_one)(std::string_view puzzle, std::uint64_t most, Budget& budget, Completions& found);
};

/// Those that this CPU can run, from the fastest to the scalar one. They all give the same results.
std::vector<Kernel> usable_kernels();

}  // namespace searchlab::sudoku
