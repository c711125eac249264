// The parameters of the players, and what their arguments come to. The readers throw InputError.
#pragma once

#include <cstdint>
#include <optional>

#include "solvers/algorithms/games/mcts.h"
#include "solvers/core/catalog.h"

namespace searchlab::games {

struct Lookahead {
  enum class Kind : std::uint8_t { minimax, alpha_beta, textbook };
  Kind kind = Kind::alpha_beta;
  int depth = 1;
  std::optional<double> seconds;
};

Description minimax_description();
Description alphabeta_description();
Lookahead read_lookahead(const Arguments& arguments);

Description mcts_description();
MctsSettings read_mcts_settings(const Arguments& arguments);

/// What `perfect` is asked for.
struct Wanted {
  bool move = true;
  bool only_outcome = false;
  bool all_moves = false;
  std::uint64_t table_bytes = 0;
  bool uses_book = false;
};

Description perfect_description();
Wanted read_wanted(const Arguments& arguments);

inline Description vanilla_description() { return {"vanilla", "only whether the game is won or lost"}; }

}  // namespace searchlab::games
