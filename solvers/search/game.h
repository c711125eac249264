// What the players of a game ask of a position, and the values that they deal in.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/core/random.h"

namespace searchlab::search {

/// `moves` has at least one until the game is over, with the likeliest to be good first. `outcome` is then 1 if the
/// side to move has won, -1 if it has lost and 0 for a draw. The sides take turns, so a pass is a move like any other,
/// unless the position tells its `side_to_move()`.
template <class P>
concept GamePosition = std::regular<typename P::Move> && requires(const P& position, typename P::Move move) {
  { position.moves()[0] } -> std::convertible_to<typename P::Move>;
  { position.after(move) } -> std::same_as<P>;
  { position.outcome() } -> std::same_as<std::optional<int>>;
};

/// Some of its positions wait for a throw. `moves` then lists the throws, and the side to move is the one that throws.
template <class P>
concept ChancePosition = GamePosition<P> && requires(const P& position, typename P::Move a_throw) {
  { position.awaits_throw() } -> std::same_as<bool>;
  { position.probability(a_throw) } -> std::convertible_to<double>;
  position.side_to_move();
};

/// A finished game has a utility for the side to move, its `payoff()`, which has the sign of the outcome.
template <class P>
concept PayingPosition = GamePosition<P> && requires(const P& position) {
  { position.payoff() } -> std::convertible_to<double>;
};

/// Whether the same side is to move in both.
template <GamePosition P>
constexpr bool keeps_turn([[maybe_unused]] const P& position, [[maybe_unused]] const P& next) {
  if constexpr (requires { position.side_to_move(); }) return position.side_to_move() == next.side_to_move();
  return false;
}

/// The factor that makes a value for the side to move in `next` one for the side to move in `position`.
template <GamePosition P>
constexpr int turn_sign(const P& position, const P& next) {
  return keeps_turn(position, next) ? 1 : -1;
}

/// Whether the move ends the game with a win for the side that makes it.
template <GamePosition P>
bool is_winning(const P& position, const typename P::Move& move) {
  const P next = position.after(move);
  return next.outcome() == turn_sign(position, next);
}

template <GamePosition P>
constexpr bool awaits_throw([[maybe_unused]] const P& position) {
  if constexpr (ChancePosition<P>) return position.awaits_throw();
  return false;
}

/// The throw that a `fraction` from 0 to 1 stands for, where each has a share as large as its probability.
template <ChancePosition P>
typename P::Move throw_at(const P& position, double fraction) {
  typename P::Move last{};
  for (const auto& a_throw : position.moves()) {
    last = a_throw;
    fraction -= position.probability(a_throw);
    if (fraction < 0) break;
  }
  return last;
}

/// Any move, or a throw by its probability.
template <GamePosition P>
typename P::Move random_move(const P& position, Random& random) {
  if constexpr (ChancePosition<P>) {
    if (position.awaits_throw()) return throw_at(position, random.fraction());
  }
  return random.choice(position.moves());
}

/// What a table knows a position by: its `key()`, which differs between any two, or else the whole position. Either has
/// `==`, and is a value that `hash_state` takes.
template <GamePosition P>
auto key_of(const P& position) {
  if constexpr (requires { position.key(); }) {
    return position.key();
  } else {
    return position;
  }
}

template <class P>
using KeyOf = decltype(key_of(std::declval<const P&>()));

/// How good an unfinished position is for the side to move. 0 is even.
template <class E, class P>
concept Estimate = requires(const E& estimate, const P& position) {
  { estimate(position) } -> std::convertible_to<int>;
};

/// A search is quicker in whole numbers, so it uses them unless its estimate is real.
template <class E, class P>
using ValueOf = std::conditional_t<std::is_floating_point_v<std::invoke_result_t<const E&, const P&>>, double, int>;

/// Every estimate lies strictly between -win and win.
inline constexpr int win = 1'000'000'000;
inline constexpr int infinity = 2 * win;
inline constexpr int deepest_lookahead = 250;

/// Above `win`, a value has a game's utility in thousandths, and its fraction has the plies that were to spare.
inline double value_of_utility(double utility, int depth) {
  const double thousandths = std::min(std::round(1000 * std::abs(utility)), win - 1.0);
  return utility == 0 ? 0 : std::copysign(win + thousandths + (depth / 256.0), utility);
}
inline double utility_of_value(double value) { return std::copysign(std::floor(std::abs(value) - win) / 1000, value); }

/// The value of a position with `depth` plies to spare, if the search ends there. More to spare is a sooner end: a
/// quicker win is worth more, and a slower loss costs less.
template <GamePosition P, Estimate<P> E, class Value = ValueOf<E, P>>
[[gnu::always_inline]] inline std::optional<Value> leaf_value(const P& position, int depth, const E& estimate) {
  if (const std::optional<int> outcome = position.outcome()) {
    if constexpr (PayingPosition<P>) return static_cast<Value>(value_of_utility(position.payoff(), depth));
    return *outcome * (win + depth);
  }
  if (depth > 0) return std::nullopt;
  const auto value = static_cast<Value>(estimate(position));
  if (std::isnan(value)) throw std::runtime_error("the estimate gave something that is not a number");
  return std::clamp<Value>(value, -win + 1, win - 1);
}

template <class Move>
struct Choice {
  Move move{};
  double value = -infinity;  // or where a player has none, this
};

/// Chooses a move in an unfinished position.
template <class P>
using Player = std::function<Choice<typename P::Move>(const P&, Budget&)>;

/// A search of the tree goes through its watcher to each node. This one only gives what `search()` does, which is the
/// node's value for the side to move there. See `TreeTracer` for one that does more.
struct Unwatched {
  /// A move from a position, with the plies that are left after it, and the window in which it is searched.
  template <class P, class Search>
  [[gnu::always_inline]] static auto child(const P& /*position*/, const typename P::Move& /*move*/, int /*depth*/,
                                           double /*alpha*/, double /*beta*/, const Search& search) {
    return search();
  }

  /// Here `search()` gives a Choice.
  template <class P, class Search>
  [[gnu::always_inline]] static auto root(const P& /*position*/, const Search& search) {
    return search();
  }
};

/// What a move is worth to the side that makes it, which looks for a value between alpha and beta. `below(next, alpha,
/// beta)` searches the next position for the side to move there, with `depth` plies left.
template <GamePosition P, class Value, class Watcher, class Below>
[[gnu::always_inline]] inline Value value_of_move(const P& position, const typename P::Move& move, int depth,
                                                  Value alpha, Value beta, const Watcher& watcher, const Below& below) {
  const P next = position.after(move);
  if (keeps_turn(position, next))
    return watcher.child(position, move, depth, alpha, beta, [&] { return below(next, alpha, beta); });
  return -watcher.child(position, move, depth, -beta, -alpha, [&] { return below(next, -beta, -alpha); });
}

/// The first best of these is a fair pick among equal moves, so the order of `moves` lends no estimate a hidden taste.
template <GamePosition P>
std::vector<typename P::Move> shuffled_moves(const P& position, Random& random) {
  const auto moves = position.moves();
  std::vector<typename P::Move> shuffled(moves.begin(), moves.end());
  random.shuffle(shuffled);
  return shuffled;
}

/// In their natural order, if they have one. On a board that is from the left.
template <GamePosition P>
auto sorted_moves(const P& position) {
  auto moves = position.moves();
  if constexpr (std::totally_ordered<typename P::Move>) std::sort(moves.begin(), moves.end());
  return moves;
}

}  // namespace searchlab::search
