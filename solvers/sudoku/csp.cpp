// Sudoku as a CSP: a variable for each empty cell, with the digits that the givens leave it, and all-different for
// each row, column and box.
#include <utility>
#include <vector>

#include "solvers/sudoku/completer.h"

namespace searchlab::sudoku {
namespace {

class Csp : public Completer {
 public:
  explicit Csp(const csp::Strategy& strategy) : search_(strategy) {}

  std::uint64_t complete(Grid& grid, const Units& units, std::uint64_t most, Budget& budget) override {
    csp::Problem problem;
    std::vector<std::size_t> cells;
    std::vector<std::vector<csp::Variable>> scopes(units.count());
    for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
      if (grid[cell] != 0) continue;
      const csp::Variable variable = problem.add_variable(csp::Values::of_bits(units.candidates(cell)));
      cells.push_back(cell);
      for (const std::size_t unit : units.of(cell)) scopes[unit].push_back(variable);
    }
    for (std::vector<csp::Variable>& scope : scopes) {
      if (!scope.empty()) problem.add_all_different(std::move(scope));
    }

    std::uint64_t count = 0;
    search_.solve(problem, budget, [&](std::span<const csp::Value> values) {
      for (std::size_t i = 0; count == 0 && i < cells.size(); ++i) grid[cells[i]] = static_cast<Digit>(values[i]);
      return ++count < most;
    });
    return count;
  }

  [[nodiscard]] std::uint64_t guesses() const override { return search_.guesses(); }

 private:
  csp::Backtracking search_;
};

}  // namespace

std::unique_ptr<Completer> make_csp(const csp::Strategy& strategy) { return std::make_unique<Csp>(strategy); }

}  // namespace searchlab::sudoku
