// The puzzle as a depth-first search may see it. With no table of states to keep small, a state can carry what is known
// from the path to it: which moves would only repeat another path, and the heuristic's memo.
#pragma once

#include <cstddef>
#include <span>

#include "solvers/search/space.h"
#include "solvers/tiles/heuristic.h"
#include "solvers/tiles/move_automaton.h"

namespace searchlab::tiles {

template <class S, class Visit>
bool expand_allowed(const S& space, const typename S::Node& node, const Visit& visit) {
  for (const Move move : space.moves_after(node.move)) {
    if (space.allows(node.state, move) && visit(space.child(node.state, node.h, move), 1)) return true;
  }
  return false;
}

/// The moves of such a space, whose states have their `latest_moves`. All that a space refers to must outlive it.
class PathMoves {
 public:
  using Move = tiles::Move;
  using Cost = int;

  PathMoves(const Puzzle& puzzle, const MoveAutomaton& automaton) : puzzle_(&puzzle), automaton_(&automaton) {}

  [[nodiscard]] std::span<const Move> moves_after(Move last) const { return puzzle_->moves_after(last); }
  [[nodiscard]] bool allows(const auto& state, Move move) const { return automaton_->allows(state.latest_moves, move); }

 protected:
  const Puzzle* puzzle_;
  const MoveAutomaton* automaton_;
};

template <class Word, Heuristic H>
class PathSpace : public PathMoves {
 public:
  struct State {  // NOLINT(*-member-init): as its node
    Word board;
    MoveAutomaton::State latest_moves;
  };
  using Node = search::Node<State, Move>;
  static constexpr std::size_t move_indexes = tiles::move_indexes;

  PathSpace(const PathMoves& moves, const H& heuristic)
      : PathMoves(moves), heuristic_(&heuristic), goal_(pack<Word>(puzzle_->goal())) {}

  [[nodiscard]] Node root(const Board& board) const {
    const Cell cell = board.cell_of(blank);
    return {{pack<Word>(board), cell}, {cell, cell}, estimate(*heuristic_, board)};
  }

  [[nodiscard]] bool is_goal(const State& state) const { return state.board == goal_; }
  [[nodiscard]] static std::size_t index(Move move) { return move_index(move); }

  [[nodiscard]] Node child(const State& state, int h, Move move) const {
    return {{after_move(state.board, move), automaton_->after(state.latest_moves, move)},
            move,
            estimate_after(*heuristic_, state.board, h, move, puzzle_->cells())};
  }

  [[nodiscard]] bool expand(const Node& node, const auto& visit) const { return expand_allowed(*this, node, visit); }

 private:
  const H* heuristic_;
  Word goal_;
};

/// It has no packed board, and so is the same code for boards of any size.
template <HeuristicWithMemo H>
class MemoSpace : public PathMoves {
 public:
  struct State {  // NOLINT(*-member-init): as its node
    typename H::Memo memo;
    MoveAutomaton::State latest_moves;
  };
  using Node = search::Node<State, Move>;

  struct Step {
    Move move;
    typename H::Lookup lookup;
  };

  MemoSpace(const PathMoves& moves, const H& heuristic) : PathMoves(moves), heuristic_(&heuristic) {}

  [[nodiscard]] Node root(const Board& board) const {
    const Cell cell = board.cell_of(blank);
    return {{heuristic_->memo(board), cell}, {cell, cell}, tiles::estimate(*heuristic_, board)};
  }

  [[nodiscard]] bool is_goal(const State& state) const { return heuristic_->is_goal(state.memo); }

  [[nodiscard]] Node child(const State& state, int /*h*/, Move move) const {
    Step step;   // NOLINT(*-member-init): both are large, and are written next
    Node child;  // NOLINT(*-member-init)
    begin_move(state, move, step);
    child.h = estimate(state, step);
    keep_move(state, step);
    finish_move(state, step, child);
    return child;
  }

  [[nodiscard]] bool expand(const Node& node, const auto& visit) const { return expand_allowed(*this, node, visit); }

  void begin_move(const State& state, Move move, Step& step) const {
    step.move = move;
    heuristic_->look_up(state.memo, move, step.lookup);
  }

  [[nodiscard]] int estimate(const State& state, const Step& step) const {
    return heuristic_->estimate(state.memo, step.lookup);
  }

  void keep_move(const State& state, Step& step) const { heuristic_->look_further(state.memo, step.lookup); }

  /// Sets all of the child but its `h`.
  void finish_move(const State& state, const Step& step, Node& child) const {
    child.state.latest_moves = automaton_->after(state.latest_moves, step.move);
    automaton_->prefetch(child.state.latest_moves);
    child.move = step.move;
    heuristic_->update(state.memo, step.lookup, child.state.memo);
  }

 private:
  const H* heuristic_;
};

}  // namespace searchlab::tiles
