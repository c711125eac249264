// Sudoku as exact cover. A row of the matrix puts one digit in one cell, and covers four columns: that cell, and that
// digit in the cell's row, column and box. What the givens settle is left out of the matrix.
#include <bit>
#include <vector>

#include "solvers/search/exact_cover.h"
#include "solvers/sudoku/completer.h"

namespace searchlab::sudoku {
namespace {

class Dlx : public Completer {
 public:
  explicit Dlx(Random* shuffle) : shuffle_(shuffle) {}

  std::uint64_t complete(Grid& grid, const Units& units, std::uint64_t most, Budget& budget) override {
    build_matrix(grid, units);
    std::uint64_t count = 0;
    matrix_.solve(budget, [&](std::span<const Index> rows) {
      if (count == 0) {
        for (const Index row : rows) grid[placements_[row].cell] = placements_[row].digit;
      }
      return ++count < most;
    });
    return count;
  }

  [[nodiscard]] std::uint64_t guesses() const override { return matrix_.guesses(); }

 private:
  using Index = search::ExactCover::Index;

  struct Placement {
    std::uint16_t cell;
    std::uint16_t cell_column;
    Digit digit;
  };

  void build_matrix(const Grid& puzzle, const Units& units) {
    placements_.clear();
    std::uint16_t columns = 0;
    for (std::uint16_t cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (puzzle[cell] != 0) continue;
      for (Digits left = units.candidates(cell); left != 0; left &= left - 1) {
        placements_.push_back({cell, columns, static_cast<Digit>(std::countr_zero(left))});
      }
      ++columns;
    }
    if (shuffle_ != nullptr) shuffle_->shuffle(placements_);

    column_of_.resize(units.count());
    for (std::size_t unit = 0; unit < units.count(); ++unit) {
      for (std::size_t digit = 1; digit <= puzzle.size(); ++digit) {
        column_of_[unit][digit] = columns;
        columns += static_cast<std::uint16_t>((units.missing(unit) >> digit) & 1U);
      }
    }
    matrix_.reset(columns);
    for (const auto [cell, cell_column, digit] : placements_) {
      const auto [row, column, box] = units.of(cell);
      matrix_.add_row({cell_column, column_of_[row][digit], column_of_[column][digit], column_of_[box][digit]});
    }
  }

  Random* shuffle_;
  search::ExactCover matrix_;
  std::vector<Placement> placements_;                                   // by row of the matrix
  std::vector<std::array<std::uint16_t, sizes.back() + 1>> column_of_;  // by unit and digit
};

}  // namespace

std::unique_ptr<Completer> make_dlx(Random* shuffle) { return std::make_unique<Dlx>(shuffle); }

}  // namespace searchlab::sudoku
