// What the estimates that go by threats share. A threat is an empty cell that would complete a line.
#pragma once

#include "solvers/connect4/position.h"
#include "solvers/search/game.h"

namespace searchlab::connect4 {

/// A threat that can be played at once must be blocked, so a position is judged after all such blocks, by
/// `estimate.quiet(position, my_threats, their_threats)`.
template <class Value, class L, class Estimate>
[[gnu::always_inline]] inline Value after_forced_blocks(BasicPosition<L> position, const Estimate& estimate) {
  constexpr int sure_win = search::win / 2;
  for (int sign = 1; position.plies_left() > 0; sign = -sign) {
    const auto my_threats = position.my_threats();
    const auto their_threats = position.their_threats();
    if ((my_threats & position.playable()) != 0) return sign * (sure_win + position.plies_left());
    if (const auto forced = their_threats & position.playable(); forced != 0) {
      position = position.after_drop(forced & -forced);
      continue;
    }
    const bool each_move_opens_a_threat = (position.playable() & ~(their_threats >> 1U)) == 0;
    if (each_move_opens_a_threat) return -sign * (sure_win + position.plies_left() - 1);
    return sign * estimate.quiet(position, my_threats, their_threats);
  }
  return 0;
}

/// The cells over any of `cells`. In each column, subtracting 1 flips the bits up to the lowest of them.
template <class Word>
[[gnu::always_inline]] inline Word above(const Layout<Word>& layout, Word cells) {
  const Word capped = cells | (layout.bottom_row << layout.rows);
  return layout.all_cells & ~(capped ^ (capped - layout.bottom_row));
}

}  // namespace searchlab::connect4
