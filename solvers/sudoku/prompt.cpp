#include "solvers/sudoku/prompt.h"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "solvers/sudoku/line.h"
#include "solvers/system/error.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab::sudoku {
namespace {

/// `size` is 0 for the first row. Throws InputError on a slip.
std::vector<Digit> parse_typed_row(std::string_view text, std::size_t size) {
  std::vector<Digit> cells = parse_numbers(text);
  const std::size_t count = cells.size();
  if (size == 0 ? count != 4 && count != 6 && count != 9 : count != size) {
    throw InputError(fmt::format("that is {}, but a row has {}", count_of(count, "number"),
                                 size == 0 ? "4, 6 or 9" : std::to_string(size)));
  }
  if (std::ranges::max(cells) > count) throw InputError(fmt::format("the numbers go from 0 to {}", count));
  return cells;
}

}  // namespace

std::string prompt_for_puzzle(const Dialog& dialog) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"};
  std::string puzzle;
  for (std::size_t row = 0, size = 0; row == 0 || row < size;) {
    const auto answer = dialog.ask(fmt::format("Enter {:<6} row (enter 0 for space): ", ordinals.at(row)));
    if (!answer) throw InputError({"standard input"}, fmt::format("ended before the {} row", ordinals.at(row)));
    try {
      const std::vector<Digit> cells = parse_typed_row(*answer, size);
      for (const Digit digit : cells) puzzle += std::to_string(digit);
      size = cells.size();
      ++row;
    } catch (const InputError& slip) {
      dialog.say(without_control_codes(fmt::format("Please try again: {}.\n", slip.what())));
    }
  }
  return puzzle;
}

}  // namespace searchlab::sudoku
