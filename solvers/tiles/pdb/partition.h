// Which tiles share a pattern database, and the views of the board through which the tables are read.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "solvers/core/spec.h"
#include "solvers/tiles/pdb/table.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {

inline constexpr std::size_t most_patterns = 8;

/// For each cell of the board, the cell that a table takes it for. It is a symmetry of the board.
using View = std::array<Cell, most_cells>;

std::vector<View> symmetries(Shape shape);

/// The first turns the blank's home to the top left, so that mirrored goals share their tables. The second is its
/// reflection, if there is one that leaves the blank's home in place.
std::vector<View> views_of(const Puzzle& puzzle);

/// The homes of patterns, as the first view has them: from a pattern's letter in each cell but the first, from sizes
/// such as `7-8`, or from a `group(1, 2, 3)` whose homes are not `taken`. The last two throw InputError.
std::vector<CellSet> homes_in_layout(std::string layout, Cell blank_home);
std::vector<CellSet> homes_by_sizes(const std::string& text, Shape shape, Cell blank_home);
CellSet homes_of_group(const Spec& group, const Puzzle& puzzle, const View& view, CellSet taken = 0);

struct Partition {
  std::vector<Pattern> patterns;
  std::vector<View> views;
};

/// From `auto`, from sizes such as `7-8`, or from several `group(1, 2, 3)`. Throws InputError.
Partition read_partition(const std::vector<Spec>& specs, const Puzzle& puzzle);

/// The sizes, as a spec gives them, for the fewest patterns of at most `largest` tiles.
std::string pattern_sizes(Shape shape, int largest);

}  // namespace searchlab::tiles
