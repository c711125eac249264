#include "solvers/sudoku/checker.h"

#include <bitset>

#include <fmt/core.h>

namespace searchlab::sudoku {
namespace {

struct Rectangle {
  const char* name;
  std::size_t height;
  std::size_t width;
};

std::optional<std::string> fault_within(const Grid& grid, std::size_t top, std::size_t left, const Rectangle& unit) {
  std::bitset<256> seen;
  for (std::size_t row = top; row < top + unit.height; ++row) {
    for (std::size_t column = left; column < left + unit.width; ++column) {
      const Digit digit = grid[(row * grid.size()) + column];
      if (digit == 0) return "has an empty cell";
      if (digit > grid.size()) return fmt::format("has a {}", digit);
      if (seen[digit]) return fmt::format("has {} twice", digit);
      seen[digit] = true;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_fault(const Grid& grid) {
  const std::size_t size = grid.size();
  for (const Rectangle& unit :
       {Rectangle{"row", 1, size}, {"column", size, 1}, {"box", grid.box_height(), grid.box_width()}}) {
    std::size_t number = 1;
    for (std::size_t top = 0; top < size; top += unit.height) {
      for (std::size_t left = 0; left < size; left += unit.width, ++number) {
        if (const auto fault = fault_within(grid, top, left, unit))
          return fmt::format("{} {} {}", unit.name, number, *fault);
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> first_fault(const Grid& solution, const Grid& puzzle) {
  if (solution.size() != puzzle.size()) return "it has another size than the puzzle";
  for (std::size_t cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle[cell] == 0 || puzzle[cell] == solution[cell]) continue;
    return fmt::format("the given {} in row {}, column {} was changed", puzzle[cell], (cell / puzzle.size()) + 1,
                       (cell % puzzle.size()) + 1);
  }
  return first_fault(solution);
}

}  // namespace searchlab::sudoku
