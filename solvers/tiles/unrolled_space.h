// The same space as tiles::Space, for IDA* on one shape that is known at compile time.
//
// A node's type says where the blank is and where it came from. IDA* therefore gets a search function for each such
// pair, in which the moves are unrolled, their shifts are constants, and the test for the parent is gone.
#pragma once

#include <type_traits>

#include "solvers/tiles/space.h"

namespace searchlab::tiles {

template <Shape shape, Heuristic H>
class UnrolledSpace {
 public:
  using State = std::conditional_t<fits_small_word(shape), SmallWord, LargeWord>;
  using Move = tiles::Move;
  using Cost = int;

  template <Cell from, Cell to>
  struct Node {
    static constexpr Move move{from, to};
    State state;
    int h;
  };

  UnrolledSpace(const Puzzle& puzzle, const H& heuristic) : plain_(puzzle, heuristic) {}

  /// Calls `use` with the root for `board`, whose type depends on where the blank is.
  template <Cell cell = 0, class Use>
  [[nodiscard]] auto with_root(const Board& board, const Use& use) const {
    if constexpr (cell + 1 < shape.cells()) {
      if (board[cell] != blank) return with_root<cell + 1>(board, use);
    }
    const auto root = plain_.root(board);
    return use(Node<cell, cell>{root.state, root.h});
  }

  [[nodiscard]] bool is_goal(State state) const { return plain_.is_goal(state); }

  template <Cell from, Cell to, class Visit>
  [[nodiscard, gnu::always_inline]] bool expand(Node<from, to> node, const Visit& visit) const {
    return slide<Direction::up>(node, visit) || slide<Direction::left>(node, visit) ||
           slide<Direction::right>(node, visit) || slide<Direction::down>(node, visit);
  }

 private:
  template <Direction direction, Cell from, Cell to, class Visit>
  [[nodiscard, gnu::always_inline]] bool slide(Node<from, to> node, const Visit& visit) const {
    constexpr Cell next = neighbor(shape, to, direction).value_or(from);
    if constexpr (next == from) {  // off the board, or back to the parent
      return false;
    } else {
      const auto child = plain_.child(node.state, node.h, {to, next});
      return visit(Node<to, next>{child.state, child.h}, 1);
    }
  }

  Space<State, H> plain_;
};

}  // namespace searchlab::tiles
