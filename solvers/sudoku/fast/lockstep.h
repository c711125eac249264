// A depth-first search of many 9x9 puzzles at once, one to a lane. A lane that is done takes the next puzzle. When none
// is left it takes over an untried guess of another lane.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/sudoku/fast/kernels.h"

namespace searchlab::sudoku {

class Lockstep {
 public:
  explicit Lockstep(Kernel kernel) : kernel_(kernel) {}

  /// Counts the solutions of each puzzle, up to `most`. A puzzle is 81 characters, of which all but 1 to 9 are empty
  /// cells. The result is valid until the next call. Throws LimitReached.
  std::span<const Completions> complete(std::span<const std::string_view> puzzles, std::uint64_t most, Budget& budget);

 private:
  using Node = std::array<Candidates, grid_cells>;

  struct Lane {
    Completions* puzzle = nullptr;  // none if it is idle
    std::vector<Node> untried;      // the other side of each of its guesses
  };

  void guess(std::size_t lane, std::size_t cell);
  void note_solution(std::size_t lane, std::uint64_t most);
  bool refill(std::size_t lane);
  void load(std::size_t lane, const Node& node);

  Lanes grids_;
  Kernel kernel_;
  std::array<Lane, lane_count> lanes_;
  std::span<const std::string_view> puzzles_;
  std::size_t next_puzzle_ = 0;
  std::vector<Completions> results_;
};

}  // namespace searchlab::sudoku
