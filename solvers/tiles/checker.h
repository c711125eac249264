// Checks an answer by replaying it on a plain board. It shares no code with the searches, nor their test of parity.
#pragma once

#include <string_view>

#include "solvers/core/domain.h"
#include "solvers/tiles/board.h"

namespace searchlab::tiles {

/// Moves the blank by one of the letters `U`, `D`, `L` and `R`. Returns false if that leaves the board.
bool slide_blank(Board& board, Shape shape, char letter);

Verdict check_solution(Board board, std::string_view solution, Shape shape, const Board& goal);
Verdict check_unsolvable(const Board& board, Shape shape, const Board& goal);

}  // namespace searchlab::tiles
