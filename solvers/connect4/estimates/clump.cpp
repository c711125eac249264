// Discs that touch their own kind are the beginnings of lines.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"

namespace searchlab::connect4 {
namespace {

struct Clump {
  int above;
  int beside;
  int diagonal;

  [[nodiscard]] int worth(Bitboard discs) const {
    const auto pairs = [&](std::size_t direction) { return count(discs & (discs >> line_steps[direction])); };
    return (above * pairs(0)) + (beside * pairs(1)) + (diagonal * (pairs(2) + pairs(3)));
  }

  int operator()(const Position& position) const { return worth(position.mine()) - worth(position.theirs()); }
};

}  // namespace

EstimateCatalog::Entry clump_entry() {
  return {{.name = "clump",
           .summary = "discs next to their own kind",
           .parameters = {{"above", "1", "two discs, one on the other"},
                          {"beside", "1", "side by side"},
                          {"diagonal", "1", "corner to corner"}}},
          [](const Arguments& arguments, NoContext /*context*/) {
            return estimate_recipe(
                Clump{weight(arguments, "above"), weight(arguments, "beside"), weight(arguments, "diagonal")});
          }};
}

}  // namespace searchlab::connect4
