// A Sudoku grid of any supported size. Cells count from 0 in reading order, and an empty one holds 0.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace searchlab::sudoku {

using Digit = std::uint8_t;

inline constexpr std::array<std::size_t, 5> sizes{4, 6, 9, 16, 25};

/// The digit in each cell: `grid[row * grid.size() + column]`, or 0 where it is empty.
class Grid {
 public:
  /// An empty grid. `size` is one of `sizes`.
  explicit Grid(std::size_t size = 9);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t cell_count() const { return cells_.size(); }
  Digit& operator[](std::size_t cell) { return cells_[cell]; }
  Digit operator[](std::size_t cell) const { return cells_[cell]; }

  /// A box of a 6x6 has 2 rows of 3 cells. The others are square.
  [[nodiscard]] std::size_t box_height() const { return size_ == 25 ? 5 : size_ == 16 ? 4 : size_ == 9 ? 3 : 2; }
  [[nodiscard]] std::size_t box_width() const { return size_ / box_height(); }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t size_;
  std::vector<Digit> cells_;
};

/// `9` or `9x9`. Throws InputError.
std::size_t parse_size(std::string_view text);

/// The one-line form: a character for each cell, or above size 9 numbers between spaces. An empty cell is `.`.
std::string to_string(const Grid& grid);

/// Whether `line` is 81 digits or dots, the form that large collections have.
bool is_plain_9x9(std::string_view line);

/// Reads the one-line form of a grid with `size` cells in a row. Throws InputError.
Grid parse_grid(std::string_view line, std::size_t size);

/// A line for each row, with spaces between the numbers and 0 for an empty cell.
std::string draw(const Grid& grid);

}  // namespace searchlab::sudoku
