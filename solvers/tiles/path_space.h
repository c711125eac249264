// The puzzle as a depth-first search may see it. With no table of states to keep small, a state can carry what is known
// from the path to it: which moves would only repeat another path, and the heuristic's memo.
#pragma once

#include <cstddef>
#include <span>

#include "solvers/search/space.h"
#include "solvers/tiles/heuristic.h"
#include "solvers/tiles/move_automaton.h"

namespace searchlab::tiles {

template <class H>
struct MemoTypes {
  struct Memo {};
  struct Lookup {};
};

template <HeuristicWithMemo H>
struct MemoTypes<H> {
  using Memo = typename H::Memo;
  using Lookup = typename H::Lookup;
};

template <class S, class Visit>
bool expand_allowed(const S& space, const typename S::Node& node, const Visit& visit) {
  for (const Move move : space.moves_after(node.move)) {
    if (space.allows(node.state, move) && visit(space.child(node.state, node.h, move), 1)) return true;
  }
  return false;
}

/// Refers to its puzzle, its heuristic and its automaton, which must outlive it.
template <class Word, Heuristic H>
class PathSpace {
 public:
  struct State {  // NOLINT(*-member-init): as its node
    Word board;
    MoveAutomaton::State latest_moves;
    [[no_unique_address]] typename MemoTypes<H>::Memo memo;
  };
  using Move = tiles::Move;
  using Cost = int;
  using Node = search::Node<State, Move>;
  static constexpr std::size_t move_indexes = tiles::move_indexes;

  struct Step {
    Move move;
    typename MemoTypes<H>::Lookup lookup;
  };

  PathSpace(const Puzzle& puzzle, const H& heuristic, const MoveAutomaton& automaton)
      : puzzle_(&puzzle), heuristic_(&heuristic), automaton_(&automaton), goal_(pack<Word>(puzzle.goal())) {}

  [[nodiscard]] Node root(const Board& board) const {
    const Cell cell = board.cell_of(blank);
    Node root{{pack<Word>(board), cell}, {cell, cell}, tiles::estimate(*heuristic_, board)};
    if constexpr (HeuristicWithMemo<H>) root.state.memo = heuristic_->memo(board);
    return root;
  }

  [[nodiscard]] bool is_goal(const State& state) const { return state.board == goal_; }
  [[nodiscard]] bool allows(const State& state, Move move) const {
    return automaton_->allows(state.latest_moves, move);
  }
  [[nodiscard]] std::span<const Move> moves_after(Move last) const { return puzzle_->moves_after(last); }
  [[nodiscard]] static std::size_t index(Move move)
    requires(!HeuristicWithMemo<H>)
  {
    return move_index(move);
  }

  [[nodiscard]] Node child(const State& state, int h, Move move) const {
    if constexpr (HeuristicWithMemo<H>) {
      Step step;   // NOLINT(*-member-init): both are large, and are written next
      Node child;  // NOLINT(*-member-init)
      begin_move(state, move, step);
      child.h = estimate(state, step);
      keep_move(state, step);
      finish_move(state, step, child);
      return child;
    } else {
      return {{after_move(state.board, move), automaton_->after(state.latest_moves, move)},
              move,
              estimate_after(*heuristic_, state.board, h, move, puzzle_->cells())};
    }
  }

  template <class Visit>
  [[nodiscard]] bool expand(const Node& node, const Visit& visit) const {
    return expand_allowed(*this, node, visit);
  }

  void begin_move(const State& state, Move move, Step& step) const
    requires HeuristicWithMemo<H>
  {
    step.move = move;
    heuristic_->look_up(state.memo, move, step.lookup);
  }

  [[nodiscard]] int estimate(const State& state, const Step& step) const
    requires HeuristicWithMemo<H>
  {
    return heuristic_->estimate(state.memo, step.lookup);
  }

  void keep_move(const State& state, Step& step) const
    requires HeuristicWithMemo<H>
  {
    heuristic_->look_further(state.memo, step.lookup);
  }

  /// Sets all of the child but its `h`.
  void finish_move(const State& state, const Step& step, Node& child) const
    requires HeuristicWithMemo<H>
  {
    child.state.board = after_move(state.board, step.move);
    child.state.latest_moves = automaton_->after(state.latest_moves, step.move);
    automaton_->prefetch(child.state.latest_moves);
    child.move = step.move;
    heuristic_->update(state.memo, step.lookup, child.state.memo);
  }

 private:
  const Puzzle* puzzle_;
  const H* heuristic_;
  const MoveAutomaton* automaton_;
  Word goal_;
};

}  // namespace searchlab::tiles
