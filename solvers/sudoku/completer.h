// What the Sudoku searches have in common: each finds the ways to complete a puzzle.
#pragma once

#include <cstdint>
#include <memory>

#include "solvers/core/budget.h"
#include "solvers/core/random.h"
#include "solvers/search/csp/backtracking.h"
#include "solvers/sudoku/grid.h"
#include "solvers/sudoku/units.h"

namespace searchlab::sudoku {

class Completer {
 public:
  virtual ~Completer() = default;

  /// Counts the solutions, up to `most`, and fills `grid` with the first. `units` has noted its givens, and found no
  /// clash. Throws LimitReached.
  virtual std::uint64_t complete(Grid& grid, const Units& units, std::uint64_t most, Budget& budget) = 0;

  /// The nodes of the last search that had more than one choice.
  [[nodiscard]] virtual std::uint64_t guesses() const = 0;
};

/// With `shuffle`, which must outlive it, the digits of each cell are tried in a random order.
std::unique_ptr<Completer> make_dlx(Random* shuffle = nullptr);
std::unique_ptr<Completer> make_csp(const csp::Strategy& strategy);

}  // namespace searchlab::sudoku
