// A threat is an empty cell that would complete a line of four. When the board fills up, the side that began gets the
// odd rows and the other side the even ones, so a threat in one's own rows tends to win (Allis, "A Knowledge-based
// Approach of Connect-Four", 1988).
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"
#include "solvers/connect4/estimates/open_lines.h"

namespace searchlab::connect4 {
namespace {

struct Threats {
  static constexpr int sure_win = search::win / 2;

  int odd;
  int even;
  int stray;
  int stacked;
  int one;
  int two;

  /// A threat that can be played at once must be blocked, so the position is judged after all such blocks.
  int operator()(const Position& position) const {
    if (position.plies_left() == 0) return 0;
    const Bitboard my_threats = position.my_threats();
    const Bitboard their_threats = position.their_threats();
    if ((my_threats & position.playable()) != 0) return sure_win + position.plies_left();

    const Bitboard forced = their_threats & position.playable();
    if (forced != 0) return -(*this)(position.after_drop(forced & -forced));
    const bool each_move_opens_a_threat = (position.playable() & ~(their_threats >> 1U)) == 0;
    if (each_move_opens_a_threat) return -(sure_win + position.plies_left() - 1);

    const bool i_began = position.plies() % 2 == 0;
    return lines_worth(position.mine(), position.theirs()) - lines_worth(position.theirs(), position.mine()) +
           threats_worth(my_threats, their_threats, i_began) - threats_worth(their_threats, my_threats, !i_began);
  }

  [[nodiscard]] int lines_worth(Bitboard own, Bitboard other) const {
    const OpenLines lines = open_lines(own, other);
    return (one * lines.with_one) + (two * lines.with_two);
  }

  [[nodiscard]] int threats_worth(Bitboard own, Bitboard other, bool began) const {
    const Bitboard own_rows = began ? odd_rows : ~odd_rows;
    const Bitboard live = own & ~(other << 1U);  // the game would end before a cell just over their threat is reached
    const Bitboard well_placed = live & own_rows & ~above(other & ~own_rows);
    return ((began ? odd : even) * count(well_placed & ~above(well_placed))) + (stray * count(live)) +
           (stacked * count(live & (own >> 1U)));
  }

  /// The cells over any of `cells`. In each column, subtracting 1 flips the bits up to the lowest of them.
  static Bitboard above(Bitboard cells) {
    const Bitboard capped = cells | (bottom_row << rows);
    return all_cells & ~(capped ^ (capped - bottom_row));
  }
};

}  // namespace

EstimateCatalog::Entry threats_entry() {
  return {{.name = "threats",
           .summary = "odd and even threats and open lines, once the forced blocks are played",
           .parameters = {{"odd", "40", "a column where the side that began has a threat in an odd row"},
                          {"even", "30", "a column where the other side has one in an even row"},
                          {"stray", "12", "any threat"},
                          {"stacked", "60", "a threat right under another of its own"},
                          {"one", "2", "an open line with one disc"},
                          {"two", "5", "an open line with two"}}},
          [](const Arguments& arguments, NoContext /*context*/) {
            return estimate_recipe(Threats{weight(arguments, "odd"), weight(arguments, "even"),
                                           weight(arguments, "stray"), weight(arguments, "stacked"),
                                           weight(arguments, "one"), weight(arguments, "two")});
          }};
}

}  // namespace searchlab::connect4
