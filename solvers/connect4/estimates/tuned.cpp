// The ideas of `threats`, carried over to the cells that may yet become threats. `searchlab tune connect4-tune` found
// the weights. A side's own rows are the odd ones if it began, and otherwise the even ones.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"
#include "solvers/connect4/estimates/forcing.h"

namespace searchlab::connect4 {
namespace {

template <class Weight>
struct Tuned {
  static constexpr bool needs_gravity = true;

  Weight odd;
  Weight even;
  Weight stray_first;
  Weight stray_second;
  Weight stacked;
  Weight over;
  Weight two;
  Weight one;
  Weight hope_first;
  Weight hope_second;
  Weight hope_stacked;
  Weight middle;
  Weight own_row;
  Weight claim;
  Weight tempo;

  template <class L>
  Weight operator()(const BasicPosition<L>& position) const {
    return after_forced_blocks<Weight>(position, *this);
  }

  /// `mine` and `theirs` are the two sides' threats.
  template <class L, class Word>
  [[nodiscard, gnu::always_inline]] Weight quiet(const BasicPosition<L>& position, Word mine, Word theirs) const {
    const bool i_began = position.plies() % 2 == 0;
    return tempo + worth(position, position.mine(), mine, theirs, i_began) -
           worth(position, position.theirs(), theirs, mine, !i_began);
  }

  template <class L, class Word>
  [[nodiscard, gnu::always_inline]] Weight worth(const BasicPosition<L>& position, Word discs, Word threats,
                                                 Word dangers, bool began) const {
    const Layout<Word>& layout = position.layout();
    const Word own_rows = began ? layout.odd_rows : ~layout.odd_rows;
    const Word far = position.empty() & ~position.playable();
    const Word in_reach = position.empty() & ~(dangers << 1U) & ~above(layout, dangers & ~own_rows);

    // The lines that aren't upright, that have discs, and whose other cells can be reached.
    int with_one = 0;
    int with_two = 0;
    int claimable = 0;
    Word hopes = 0;  // the empty cells of those with two
    for (const int step : layout.steps().subspan(1)) {
      const Word open = layout.lines(discs | in_reach, step);
      const auto [some, several] = discs_in_lines(layout, discs, step);
      with_one += count(open & some);
      with_two += count(open & several);
      claimable += count(layout.lines(discs | (in_reach & (own_rows | ~far)), step));
      hopes |= layout.lines_from(open & several, step);
    }
    hopes &= far & ~threats;

    const Word live = threats & ~(dangers << 1U);
    const Word well_placed = threats & in_reach & own_rows;
    const Word covered = above(layout, well_placed);
    return ((began ? odd : even) * count(well_placed & ~covered)) +
           ((began ? stray_first : stray_second) * count(live)) + (stacked * count(live & (threats >> 1U))) +
           (over * count(covered)) + (two * with_two) + (one * with_one) +
           ((began ? hope_first : hope_second) * count(hopes & own_rows & ~covered)) +
           (hope_stacked * count((hopes | threats) & ((hopes | threats) >> 1U))) +
           (middle * count(discs & layout.rings[0])) +
           (own_row * count(discs & own_rows & (layout.rings[0] | layout.rings[1]))) + (claim * claimable);
  }

  /// The first cells of the lines with at least one of the discs, and with at least two.
  template <class Word>
  [[gnu::always_inline]] static std::pair<Word, Word> discs_in_lines(const Layout<Word>& layout, Word discs, int step) {
    Word some = discs;
    Word several = 0;
    for (int place = 1; place < layout.connect; ++place) {
      several |= some & (discs >> (place * step));
      some |= discs >> (place * step);
    }
    return {some, several};
  }
};

}  // namespace

EstimateCatalog::Entry tuned_entry() {
  return weighted_entry<Tuned>(
      {.name = "tuned",
       .summary = "threats, and the cells that may become threats, with weights from tune",
       .parameters = {{"odd", "1169", "a column where the side that began has a threat in its own rows"},
                      {"even", "32", "one where the other side has"},
                      {"stray_first", "83", "any threat of the side that began"},
                      {"stray_second", "347", "any of the other"},
                      {"stacked", "183", "a threat right under another of its own"},
                      {"over", "34", "a cell over a threat in its own rows"},
                      {"two", "104", "an open line with two discs or more, other than an upright one"},
                      {"one", "58", "one with any"},
                      {"hope_first", "192", "an empty cell of a line with two, in the own rows of the side that began"},
                      {"hope_second", "36", "the same for the other side"},
                      {"hope_stacked", "117", "such a cell in any row, or a threat, right under another"},
                      {"middle", "65", "a disc in the middle column"},
                      {"own_row", "-67", "a disc in its own rows, in the middle or next to it"},
                      {"claim", "140", "an open line whose empty cells are playable or in its own rows"},
                      {"tempo", "392", "being to move"}}});
}

}  // namespace searchlab::connect4
