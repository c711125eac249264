// Sixteen 9x9 grids side by side, one to a vector lane, and the reasoning that is done on them all in lockstep.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace searchlab::sudoku {

inline constexpr std::size_t grid_cells = 81;

/// The same on every CPU, so that a search's counters are too.
inline constexpr std::size_t lane_count = 16;

/// Bit d stands for the digit d + 1.
using Candidates = std::int16_t;
inline constexpr Candidates all_digits = 0x1FF;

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
};

/// Those that this CPU can run, from the fastest to the scalar one. They all give the same results.
std::vector<Kernel> usable_kernels();

}  // namespace searchlab::sudoku
