// The cells on one line of a Sudoku file, in whichever way they are written.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/sudoku/grid.h"

namespace searchlab::sudoku {

struct Line {
  std::vector<Digit> cells;       // a row of a grid, or a whole puzzle
  bool has_empty_fields = false;  // it is CSV that leaves its empty cells blank
  bool is_only_separators = false;

  // What may follow a puzzle that is one word.
  std::optional<std::uint64_t> solution_count;
  std::string solution;
};

/// Nothing, for a blank line, a comment, a rule or a title. Throws InputError on what can't be a cell.
std::optional<Line> parse_line(std::string_view text);

/// The grid without an empty cell that ends with the last of `lines`, on that line or in rows, if there is one.
std::optional<Grid> read_full_grid(std::span<const std::string_view> lines, std::size_t size);

}  // namespace searchlab::sudoku
