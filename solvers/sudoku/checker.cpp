#include "solvers/sudoku/checker.h"

#include <array>
#include <bitset>

#include <fmt/format.h>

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

std::optional<std::string> fault_in_diagonals(const Grid& grid) {
  const std::size_t size = grid.size();
  for (const bool falls : {true, false}) {
    Grid in_a_row = grid;
    for (std::size_t row = 0; row < size; ++row) in_a_row[row] = grid[(row * size) + (falls ? row : size - 1 - row)];
    if (const auto fault = fault_within(in_a_row, 0, 0, {"row", 1, size}))
      return fmt::format("the diagonal from the top {} {}", falls ? "left" : "right", *fault);
  }
  return std::nullopt;
}

/// A quick way to see that a 9x9 solution has no fault. False says nothing.
/// Nine cells that have all nine digits among them have each once.
bool is_plainly_right(std::string_view solution, std::string_view puzzle) {
  if (solution.size() != 81 || puzzle.size() != 81) return false;
  unsigned char changed = 0;
  for (std::size_t i = 0; i < 81; ++i)
    changed |= static_cast<unsigned char>(static_cast<unsigned char>(puzzle[i] != '.') &
                                          static_cast<unsigned char>(puzzle[i] != solution[i]));

  // A digit's bit stands in a field of 9 for each of a box's columns, so one OR serves three columns.
  static constexpr auto bits = [] {
    std::array<std::array<std::uint32_t, 256>, 3> table{};
    for (unsigned column = 0; column < 3; ++column) {
      for (unsigned digit = 0; digit < 9; ++digit) table[column]['1' + digit] = 1U << ((9 * column) + digit);
    }
    return table;
  }();
  const auto merged = [](std::uint32_t fields) { return fields | (fields >> 9U) | (fields >> 18U); };
  std::uint32_t in_every_unit = 0x1FF;
  std::array<std::uint32_t, 3> stacks{};
  for (std::size_t band = 0; band < 3; ++band) {
    std::array<std::uint32_t, 3> boxes{};
    for (std::size_t row = 3 * band; row < 3 * (band + 1); ++row) {
      std::uint32_t line = 0;
      for (std::size_t box = 0; box < 3; ++box) {
        const auto bit = [&](std::size_t column) {
          return bits[column][static_cast<unsigned char>(solution[(9 * row) + (3 * box) + column])];
        };
        const std::uint32_t three = bit(0) | bit(1) | bit(2);
        line |= three;
        boxes[box] |= three;
      }
      in_every_unit &= merged(line);
    }
    for (std::size_t box = 0; box < 3; ++box) {
      in_every_unit &= merged(boxes[box]);
      stacks[box] |= boxes[box];
    }
  }
  return changed == 0 && in_every_unit == 0x1FF && (stacks[0] & stacks[1] & stacks[2]) == (1U << 27U) - 1;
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

std::optional<std::string> fault_of(std::string_view solution, std::string_view puzzle, Boxes boxes,
                                    bool has_diagonals) {
  if (boxes.size() == 9 && !has_diagonals && is_plainly_right(solution, puzzle)) return std::nullopt;
  const Grid grid = parse_grid(solution, boxes);
  const std::optional<std::string> fault = first_fault(grid, parse_grid(puzzle, boxes));
  return fault || !has_diagonals ? fault : fault_in_diagonals(grid);
}

}  // namespace searchlab::sudoku
