#include "solvers/connect4/audit.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "solvers/connect4/notation.h"

namespace searchlab::connect4 {

std::size_t phase_of(const Position& position) {
  return position.plies() <= phases[0].last_ply ? 0 : position.plies() <= phases[1].last_ply ? 1 : 2;
}

std::string random_quiet_position(const Phase& phase, Random& random) {
  const int choices = phase.last_ply - phase.first_ply + 1;
  const int plies = phase.first_ply + static_cast<int>(random.below(static_cast<std::uint64_t>(choices)));
  std::string line = "-";
  for (Position position; position.plies() < plies;) {
    const Bitboard safe = safe_moves(position.playable(), position.their_threats());
    MoveList moves;
    for (const Column column : position.moves()) moves.add_if((safe & column_cells(column)) != 0, column);
    if (moves.size() == 0) {
      position = {};
      line = "-";
      continue;
    }
    const Column column = random.choice(moves);
    position = position.after(column);
    line = line_after(line, column);
  }
  return line;
}

MoveScores MoveScores::find(const Position& position, ExactSearch& search, Budget& budget) {
  search.start(budget);
  MoveScores scores;
  for (const Column column : position.moves()) scores.of[column] = search.score(position, column);
  return scores;
}

int MoveScores::best() const { return std::ranges::max(of).value_or(0); }

bool MoveScores::has_blunder() const {
  return std::ranges::any_of(
      of, [&](const std::optional<int>& score) { return score && outcome_of(*score) < outcome_of(best()); });
}

}  // namespace searchlab::connect4
