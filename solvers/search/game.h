// What the game engines (minimax, alpha-beta, MCTS) ask of a position, and the values that they deal in.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

#include "solvers/core/random.h"

namespace searchlab::search {

template <class P>
concept GamePosition = requires(const P& position, typename P::Move move) {
  { *position.moves().begin() } -> std::convertible_to<typename P::Move>;  // the likeliest to be good first
  { position.after(move) } -> std::same_as<P>;
  { position.is_lost() } -> std::same_as<bool>;       // the last move won
  { position.plies_left() } -> std::same_as<int>;     // at most; with none left, a game that isn't lost is drawn
  { position.key() } -> std::same_as<std::uint64_t>;  // differs between any two positions
};

/// How good an unfinished position is for the side to move. 0 is even.
template <class E, class P>
concept Estimate = requires(const E& estimate, const P& position) {
  { estimate(position) } -> std::convertible_to<int>;
};

/// Every estimate lies strictly between -win and win.
inline constexpr int win = 1'000'000'000;
inline constexpr int infinity = 2 * win;

template <GamePosition P>
bool is_leaf(const P& position, int depth) {
  return depth == 0 || position.is_lost() || position.plies_left() == 0;
}

/// The value of a leaf with `depth` plies to spare. More to spare is a sooner end: a quicker win is worth more, and
/// a slower loss costs less.
template <GamePosition P, Estimate<P> E>
int leaf_value(const P& position, int depth, const E& estimate) {
  if (position.is_lost()) return -(win + depth);
  if (position.plies_left() == 0) return 0;
  return std::clamp(static_cast<int>(estimate(position)), -win + 1, win - 1);
}

template <GamePosition P>
struct Choice {
  typename P::Move move{};
  int value = -infinity;
};

/// The first best of these is a fair pick among equal moves, so the order of `moves` lends no estimate a hidden taste.
template <GamePosition P>
std::vector<typename P::Move> shuffled_moves(const P& position, Random& random) {
  const auto moves = position.moves();
  std::vector<typename P::Move> shuffled(moves.begin(), moves.end());
  random.shuffle(shuffled);
  return shuffled;
}

}  // namespace searchlab::search
