// Discs that touch their own kind are the beginnings of lines.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"

namespace searchlab::connect4 {
namespace {

template <class Weight>
struct Clump {
  Weight above;
  Weight beside;
  Weight diagonal;

  template <class Word>
  [[nodiscard, gnu::always_inline]] Weight worth(const Layout<Word>& layout, Word discs) const {
    const auto pairs = [discs](int step) { return count(discs & (discs >> step)); };
    const auto steps = layout.steps();
    return (above * pairs(steps[0])) + (beside * pairs(steps[1])) +
           (layout.diagonals ? diagonal * (pairs(steps[2]) + pairs(steps[3])) : 0);
  }

  Weight operator()(const auto& position) const {
    return worth(position.layout(), position.mine()) - worth(position.layout(), position.theirs());
  }
};

}  // namespace

EstimateCatalog::Entry clump_entry() {
  return weighted_entry<Clump>({.name = "clump",
                                .summary = "discs next to their own kind",
                                .parameters = {{"above", "1", "two discs, one on the other"},
                                               {"beside", "1", "side by side"},
                                               {"diagonal", "1", "corner to corner"}}});
}

}  // namespace searchlab::connect4
