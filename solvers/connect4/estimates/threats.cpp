// A threat is an empty cell that would complete a line. When the board fills up, the side that began gets the
// odd rows and the other side the even ones, so a threat in one's own rows tends to win (Allis, "A Knowledge-based
// Approach of Connect-Four", 1988).
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"
#include "solvers/connect4/estimates/forcing.h"
#include "solvers/connect4/estimates/open_lines.h"

namespace searchlab::connect4 {
namespace {

template <class Weight>
struct Threats {
  static constexpr bool needs_gravity = true;

  Weight odd;
  Weight even;
  Weight stray;
  Weight stacked;
  Weight one;
  Weight two;

  template <class L>
  Weight operator()(const BasicPosition<L>& position) const {
    return after_forced_blocks<Weight>(position, *this);
  }

  template <class L, class Word>
  [[nodiscard, gnu::always_inline]] Weight quiet(const BasicPosition<L>& position, Word my_threats,
                                                 Word their_threats) const {
    const auto& layout = position.layout();
    const bool i_began = position.plies() % 2 == 0;
    return lines_worth(open_lines(layout, position.mine(), position.theirs())) -
           lines_worth(open_lines(layout, position.theirs(), position.mine())) +
           threats_worth(layout, my_threats, their_threats, i_began) -
           threats_worth(layout, their_threats, my_threats, !i_began);
  }

  [[nodiscard]] Weight lines_worth(const OpenLines& lines) const {
    return (one * lines.with_one) + (two * lines.with_two);
  }

  template <class Word>
  [[nodiscard, gnu::always_inline]] Weight threats_worth(const Layout<Word>& layout, Word own, Word other,
                                                         bool began) const {
    const Word own_rows = began ? layout.odd_rows : ~layout.odd_rows;
    const Word live = own & ~(other << 1U);  // the game would end before a cell just over their threat is reached
    const Word well_placed = live & own_rows & ~above(layout, other & ~own_rows);
    return ((began ? odd : even) * count(well_placed & ~above(layout, well_placed))) + (stray * count(live)) +
           (stacked * count(live & (own >> 1U)));
  }
};

}  // namespace

EstimateCatalog::Entry threats_entry() {
  return weighted_entry<Threats>(
      {.name = "threats",
       .summary = "odd and even threats and open lines, once the forced blocks are played; the default",
       .parameters = {{"odd", "40", "a column where the side that began has a threat in an odd row"},
                      {"even", "30", "a column where the other side has one in an even row"},
                      {"stray", "12", "any threat"},
                      {"stacked", "60", "a threat right under another of its own"},
                      {"one", "2", "an open line with one disc"},
                      {"two", "5", "an open line with two"}}});
}

}  // namespace searchlab::connect4
