// A disc near the center is part of more lines of four than one near the edge.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"

namespace searchlab::connect4 {
namespace {

struct Center {
  int middle;
  int inner;
  int outer;

  [[nodiscard]] int worth(Bitboard discs) const {
    return (middle * count(discs & column_cells(3))) + (inner * count(discs & (column_cells(2) | column_cells(4)))) +
           (outer * count(discs & (column_cells(1) | column_cells(5))));
  }

  int operator()(const Position& position) const { return worth(position.mine()) - worth(position.theirs()); }
};

}  // namespace

EstimateCatalog::Entry center_entry() {
  return {{.name = "center",
           .summary = "discs in the central columns",
           .parameters = {{"middle", "3", "a disc in column 4"},
                          {"inner", "2", "in column 3 or 5"},
                          {"outer", "1", "in column 2 or 6"}}},
          [](const Arguments& arguments, NoContext /*context*/) {
            return estimate_recipe(
                Center{weight(arguments, "middle"), weight(arguments, "inner"), weight(arguments, "outer")});
          }};
}

}  // namespace searchlab::connect4
