// The search is negamax with only safe moves (after Pascal Pons), forced moves played out, and the children looked up
// before any is searched (after Christophe Steininger).
#include "solvers/connect4/perfect/exact_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace searchlab::connect4 {

namespace {

using Learned = ExactSearch::Learned;

/// A position that a move leads to once the forced moves after it are played. Those are never stored.
struct Sequel {
  ExactNode node;
  Bitboard moves;  // the safe ones
  int sign;        // 1 if its mover is the side that asks, or else -1
  int target;      // for its mover
  std::uint64_t key;
  Bitboard disc;
};

[[gnu::always_inline]] inline void play_forced_moves(Sequel& sequel) {
  ExactNode& node = sequel.node;
  while (std::has_single_bit(sequel.moves = safe_moves(node.playable(), node.their_threats)) &&
         node.plies < most_plies - 2) {
    node = node.after(sequel.moves);
    sequel.sign = -sequel.sign;
    sequel.target = 1 - sequel.target;
  }
}

/// A bound that tells on which side of its target the score is, or `no_bound` if that takes a search.
[[gnu::always_inline]] inline int bound_at_sight(const Sequel& sequel) {
  const ExactNode& node = sequel.node;
  if (sequel.moves == 0) return -win_score(node.plies + 2);
  if (node.plies >= most_plies - 2) return 0;
  if (const int least = -win_score(node.plies + 4); least >= sequel.target) return least;
  if (const int most = win_score(node.plies + 3); most < sequel.target) return most;
  const int most = follow_up_bound(node);
  return most < sequel.target ? most : no_bound;
}

[[gnu::always_inline]] inline std::uint64_t table_key(const ExactNode& node) {
  const std::uint64_t key = essential_key(node);
  return std::min(key, mirrored(key));
}

/// The moves of a node that need a search, and the best bound among the others.
struct Choices {  // NOLINT(*-member-init): only `size` of each are set
  std::array<Sequel, columns> sequels;
  std::array<int, columns> ranks;  // eight times the promise, plus the index of the sequel
  std::size_t size = 0;
  int best = -no_bound;

  [[nodiscard]] const Sequel& at_rank(std::size_t i) const { return sequels[static_cast<unsigned>(ranks[i]) % 8]; }
};

/// Stops at a move that reaches the target.
[[gnu::always_inline]] inline void look_at_moves(const Learned& learned, const Sequel& from, Choices& choices) {
  for (Bitboard rest = from.moves; rest != 0 && choices.best < from.target; rest &= rest - 1) {
    const Bitboard disc = rest & -rest;
    const ExactNode child = from.node.after(disc);
    Sequel sequel{.node = child, .sign = -1, .target = 1 - from.target, .disc = disc};
    play_forced_moves(sequel);
    if (const int bound = bound_at_sight(sequel); bound != no_bound) {
      choices.best = std::max(choices.best, sequel.sign * bound);
      continue;
    }
    sequel.key = table_key(sequel.node);
    learned.table.prefetch(sequel.key);
    choices.ranks[choices.size] = (8 * learned.order.promise(from.node, disc, child)) + static_cast<int>(choices.size);
    choices.sequels[choices.size++] = sequel;
  }
}

/// Drops the moves that the table settles, and sorts the rest.
[[gnu::always_inline]] inline void look_up_and_sort(const BoundTable& table, Choices& choices) {
  const std::size_t size = std::exchange(choices.size, 0);
  for (std::size_t i = 0; i < size; ++i) {
    const Sequel& sequel = choices.sequels[i];
    if (const Bound bound = table.find(sequel.key); bound.settles(sequel.target)) {
      choices.best = std::max(choices.best, sequel.sign * bound.score());
      continue;
    }
    const int rank = choices.ranks[i];
    std::size_t place = choices.size++;
    for (; place > 0 && choices.ranks[place - 1] < rank; --place) choices.ranks[place] = choices.ranks[place - 1];
    choices.ranks[place] = rank;
  }
}

using Expander = int (*)(Learned&, const Sequel&);

/// Searches a position that neither sight nor the table settles. It returns a bound for that position's mover.
[[gnu::always_inline]] inline int expand(Learned& learned, const Sequel& from, Expander expand_next) {
  const std::uint64_t nodes_before = learned.budget->expanded();
  learned.budget->expand();
  Choices choices;
  look_at_moves(learned, from, choices);
  if (choices.best >= from.target || choices.size == 0) return choices.best;
  // No move leaves the opponent without a safe reply, so a win takes at least five plies.
  if (const int most = win_score(from.node.plies + 5); most < from.target) return std::max(most, choices.best);
  look_up_and_sort(learned.table, choices);
  if (choices.best >= from.target) return choices.best;

  for (std::size_t i = 0; i < choices.size; ++i) {
    const Sequel& sequel = choices.at_rank(i);
    const Bound known = i > 0 ? learned.table.find(sequel.key) : Bound();  // an earlier move may have led there
    choices.best = std::max(
        choices.best, sequel.sign * (known.settles(sequel.target) ? known.score() : expand_next(learned, sequel)));
    if (choices.best < from.target) continue;
    learned.order.note(from.node, sequel.disc, static_cast<int>(i));
    for (std::size_t earlier = 0; earlier < i; ++earlier)
      learned.order.note(from.node, choices.at_rank(earlier).disc, -1);
    break;
  }
  learned.table.store({from.key, choices.best, choices.best >= from.target, learned.budget->expanded() - nodes_before});
  return choices.best;
}

int expand_on_any_cpu(Learned& learned, const Sequel& from) { return expand(learned, from, expand_on_any_cpu); }

// The same code with the bit instructions of newer x86 CPUs. Under target_clones, GCC 12 would not let it throw.
#ifdef __x86_64__
[[gnu::target("popcnt,bmi")]] int expand_with_bmi(Learned& learned, const Sequel& from) {
  return expand(learned, from, expand_with_bmi);
}

Expander best_expander() { return __builtin_cpu_supports("bmi") ? expand_with_bmi : expand_on_any_cpu; }
#else
Expander best_expander() { return expand_on_any_cpu; }
#endif

bool wins_at_once(const Position& position) { return (winning_cells(position.mine()) & position.playable()) != 0; }

/// Without a search, it gives up as `no_bound`.
int find_bound(Learned& learned, const Position& position, int target, bool searches) {
  if (position.is_lost()) return -win_score(position.plies());
  if (position.plies_left() == 0) return 0;
  if (wins_at_once(position)) return win_score(position.plies() + 1);
  Sequel sequel{.node = {position.mine(), all_cells ^ position.empty(), position.their_threats(), position.plies()},
                .sign = 1,
                .target = target};
  play_forced_moves(sequel);
  if (const int bound = bound_at_sight(sequel); bound != no_bound) return sequel.sign * bound;
  sequel.key = table_key(sequel.node);
  if (const Bound bound = learned.table.find(sequel.key); bound.settles(sequel.target))
    return sequel.sign * bound.score();
  return searches ? sequel.sign * best_expander()(learned, sequel) : no_bound;
}

}  // namespace

void ExactSearch::start(Budget& budget) {
  learned_.budget = &budget;
  learned_.table.clear(budget);
  learned_.order = {};
}

int ExactSearch::probe(const Position& position, int target) {
  return find_bound(learned_, position, target, /*searches=*/true);
}

int ExactSearch::score(const Position& position) {
  int least = -win_score(position.plies() + 2);
  int most = win_score(position.plies() + 1);
  const auto narrow = [&](int target) {
    if (target <= least || target > most) return;
    const int bound = probe(position, target);
    (bound >= target ? least : most) = bound;
  };
  // A target far from a draw cuts the search off after a few plies, so first look for a quick end at little cost.
  for (const int top = most; const int discs : {2, 5, 8}) {
    if (top - discs <= 4 || least > 0 || most < 0) break;
    narrow(top - discs);
    narrow(1 - top + discs);
  }
  while (least < most) narrow(least > 0 ? least + 1 : std::min(most, 1));
  return least;
}

int ExactSearch::score(const Position& position, Column column) {
  const Position next = position.after(column);
  return next.is_over() ? -probe(next, 0) : -score(next);
}

int ExactSearch::outcome(const Position& position) {
  return probe(position, 1) >= 1 ? 1 : probe(position, 0) >= 0 ? 0 : -1;
}

// The search that found the score has mostly left its move in the table, so the others needn't be refuted.
Column ExactSearch::move_for(const Position& position, int target) {
  for (const bool searches : {false, true}) {
    for (const Column column : position.moves()) {
      if (find_bound(learned_, position.after(column), 1 - target, searches) <= -target) return column;
    }
  }
  throw std::logic_error("no move reaches the target");
}

}  // namespace searchlab::connect4
