// A window is a line of four cells. One that the other side hasn't spoiled is worth more the fuller it is.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"
#include "solvers/connect4/estimates/open_lines.h"

namespace searchlab::connect4 {
namespace {

struct Windows {
  int one;
  int two;
  int three;

  [[nodiscard]] int worth(Bitboard own, Bitboard other) const {
    const OpenLines lines = open_lines(own, other);
    return (one * lines.with_one) + (two * lines.with_two) + (three * lines.with_three);
  }

  int operator()(const Position& position) const {
    return worth(position.mine(), position.theirs()) - worth(position.theirs(), position.mine());
  }
};

}  // namespace

EstimateCatalog::Entry windows_entry() {
  return {
      {.name = "windows",
       .summary = "the lines of four that are still open",
       .parameters = {{"one", "1", "an open line with one disc"},
                      {"two", "4", "with two"},
                      {"three", "12", "with three"}}},
      [](const Arguments& arguments, NoContext /*context*/) {
        return estimate_recipe(Windows{weight(arguments, "one"), weight(arguments, "two"), weight(arguments, "three")});
      }};
}

}  // namespace searchlab::connect4
