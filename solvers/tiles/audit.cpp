#include "solvers/tiles/audit.h"

#include <cstddef>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

namespace searchlab::tiles {
namespace {

/// Breadth first from the goal, so the nearest come first.
std::vector<Estimated> every_state(const Puzzle& puzzle, const AnyHeuristic& heuristic) {
  std::vector<Estimated> states{{puzzle.goal(), 0, estimate(heuristic, puzzle.goal())}};
  std::unordered_set<SmallWord> seen{pack<SmallWord>(puzzle.goal())};
  for (std::size_t next = 0; next < states.size(); ++next) {
    const Estimated state = states[next];
    for (const Move move : puzzle.moves_from(state.board.cell_of(blank))) {
      Board board = state.board;
      std::swap(board[move.from], board[move.to]);
      if (seen.insert(pack<SmallWord>(board)).second)
        states.push_back({board, state.distance + 1, estimate(heuristic, board)});
    }
  }
  return states;
}

/// A state one move on whose estimate is lower by more than 1.
std::optional<Estimated> steep_neighbor(const Puzzle& puzzle, const AnyHeuristic& heuristic, const Estimated& state) {
  for (const Move move : puzzle.moves_from(state.board.cell_of(blank))) {
    Estimated next{state.board};
    std::swap(next.board[move.from], next.board[move.to]);
    next.h = estimate(heuristic, next.board);
    if (state.h > next.h + 1) return next;
  }
  return std::nullopt;
}

}  // namespace

HeuristicAudit audit_heuristic(const Puzzle& puzzle, const AnyHeuristic& heuristic, const AnyHeuristic& other) {
  HeuristicAudit audit;
  for (const Estimated& state : every_state(puzzle, heuristic)) {
    ++audit.states;
    audit.exact += state.h == state.distance ? 1 : 0;
    audit.mean_h += state.h;
    audit.mean_distance += state.distance;
    if (state.h > state.distance) audit.overestimates.add(state);
    if (const auto next = steep_neighbor(puzzle, heuristic, state)) audit.drops.add(state, *next);
    if (!other) continue;
    const Estimated rival{state.board, state.distance, estimate(other, state.board)};
    if (state.h < rival.h) audit.below_other.add(state, rival);
    audit.above_other += state.h > rival.h ? 1 : 0;
  }
  audit.mean_h /= static_cast<double>(audit.states);
  audit.mean_distance /= static_cast<double>(audit.states);
  return audit;
}

}  // namespace searchlab::tiles
