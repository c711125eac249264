// A disc near the center is part of more lines than one near the edge.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"

namespace searchlab::connect4 {
namespace {

template <class Weight>
struct Center {
  Weight middle;
  Weight inner;
  Weight outer;

  Weight operator()(const auto& position) const {
    const auto lead = [&](auto ring) { return count(position.mine() & ring) - count(position.theirs() & ring); };
    const auto& rings = position.layout().rings;
    return (middle * lead(rings[0])) + (inner * lead(rings[1])) + (outer * lead(rings[2]));
  }
};

}  // namespace

EstimateCatalog::Entry center_entry() {
  return weighted_entry<Center>(
      {.name = "center",
       .summary = "discs in the central columns, or without gravity in rings around the center",
       .parameters = {{"middle", "3", "a disc in the middle, such as column 4 of 7"},
                      {"inner", "2", "one step from there"},
                      {"outer", "1", "two steps"}}});
}

}  // namespace searchlab::connect4
