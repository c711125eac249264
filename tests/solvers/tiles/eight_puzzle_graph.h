// The 8-puzzle's whole state graph, built with Boost.Graph and without the product's moves, as an oracle.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "solvers/tiles/board.h"

namespace searchlab::test {

struct EightPuzzleGraph {
  explicit EightPuzzleGraph(const tiles::Board& goal);

  std::vector<tiles::Board> boards;                        // the goal first
  std::vector<std::pair<std::size_t, std::size_t>> edges;  // in both directions
  std::vector<int> distances;
};

}  // namespace searchlab::test
