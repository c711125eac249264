// Reads a file of puzzles by its grammars. In each, a grid under the label `Solution:` is that of the puzzle before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solvers/core/grammar.h"
#include "solvers/sudoku/grid.h"

namespace searchlab::sudoku {

struct ReadPuzzle {
  std::string text;  // its one-line form
  Boxes boxes;
  std::size_t line = 0;
  std::optional<std::uint64_t> solution_count;
  std::string solution;  // in its one-line form, if the file has one

  bool operator==(const ReadPuzzle&) const = default;
};

std::vector<GrammarInfo> puzzle_grammars();

/// By the option `boxes`, or else `size`. Throws OptionError.
std::optional<Boxes> given_boxes(const Options& options);

/// Hands on each puzzle as it is read. It goes by those two options, `legend` and `input_format`. Throws InputError.
void read_puzzles(TextInput& input, const Options& options, const ItemSink<ReadPuzzle>& sink);

}  // namespace searchlab::sudoku
