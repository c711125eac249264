#include "solvers/tiles/move_automaton.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/system/cached_table.h"
#include "solvers/tiles/packed.h"

namespace searchlab::tiles {
namespace {

using SequenceId = MoveAutomaton::State;
constexpr SequenceId no_sequence = MoveAutomaton::forbidden;

/// Some moves of the blank, of which no part is forbidden.
struct Sequence {
  LargeWord board = 0;  // after them
  Cell start = 0;
  Move last{};
  bool begins_forbidden = false;    // a forbidden sequence begins with it, so the automaton must remember it
  SequenceId prefix = no_sequence;  // without its last move
  SequenceId suffix = no_sequence;  // without its first
  std::array<SequenceId, direction_count> longer{no_sequence, no_sequence, no_sequence, no_sequence};
};

/// A breadth-first search from every cell at once. The first sequence from a cell to a board is the one that is
/// allowed.
class Sequences {
 public:
  Sequences(const Puzzle& puzzle, std::size_t enough)
      : puzzle_(puzzle), slots_(std::bit_ceil(1024 + (8 * enough)), no_sequence) {
    all_.reserve(3 * enough);  // since a vector that grows holds two copies
    for (Cell cell = 0; cell < puzzle.cells(); ++cell) {
      Board board = puzzle.goal();
      std::swap(board[cell], board[puzzle.home(blank)]);
      add_if_new({.board = pack<LargeWord>(board), .start = cell, .last = {cell, cell}, .begins_forbidden = true});
    }
    // Whole lengths only, and at least the first two: a sequence is remembered through those that are one move longer.
    SequenceId next = 0;
    for (int length = 1; next < all_.size() && (length <= 2 || all_.size() < enough); ++length) {
      for (const std::size_t end = all_.size(); next < end; ++next) extend(next);
    }
  }

  [[nodiscard]] const std::vector<Sequence>& all() const { return all_; }

 private:
  void extend(SequenceId id) {
    const Sequence shorter = all_[id];
    for (const Move move : puzzle_.moves_from(shorter.last.to)) {
      const std::size_t way = move_index(move) % direction_count;
      const SequenceId suffix = shorter.suffix == no_sequence ? move.to : all_[shorter.suffix].longer[way];
      if (suffix == no_sequence) continue;
      if (add_if_new({.board = after_move(shorter.board, move),
                      .start = shorter.start,
                      .last = move,
                      .prefix = id,
                      .suffix = suffix})) {
        all_[id].longer[way] = static_cast<SequenceId>(all_.size() - 1);
        continue;
      }
      for (SequenceId begun = id; !all_[begun].begins_forbidden; begun = all_[begun].prefix)
        all_[begun].begins_forbidden = true;
    }
  }

  bool add_if_new(const Sequence& sequence) {
    const std::uint64_t hash = scramble(static_cast<std::uint64_t>(sequence.board) +
                                        scramble(static_cast<std::uint64_t>(sequence.board >> 64U) + sequence.start));
    for (std::size_t slot = hash;; ++slot) {
      SequenceId& known = slots_[slot & (slots_.size() - 1)];
      if (known == no_sequence) {
        known = static_cast<SequenceId>(all_.size());
        all_.push_back(sequence);
        return true;
      }
      if (all_[known].board == sequence.board && all_[known].start == sequence.start) return false;
    }
  }

  const Puzzle& puzzle_;
  std::vector<Sequence> all_;
  std::vector<SequenceId> slots_;  // a hash table
};

using Transitions = std::array<MoveAutomaton::State, direction_count>;

/// As in Aho and Corasick's matcher, the state is the longest suffix of the moves so far that begins a forbidden
/// sequence.
std::vector<Transitions> make_rows(const Puzzle& puzzle, std::size_t sequences) {
  const Sequences search(puzzle, sequences);
  std::vector<MoveAutomaton::State> state_of;
  state_of.reserve(search.all().size());
  MoveAutomaton::State count = 0;
  for (const Sequence& sequence : search.all())
    state_of.push_back(sequence.begins_forbidden ? count++ : state_of[sequence.suffix]);
  std::vector<Transitions> rows;
  for (const Sequence& sequence : search.all()) {
    if (!sequence.begins_forbidden) continue;
    std::ranges::transform(sequence.longer, rows.emplace_back().begin(),
                           [&](SequenceId id) { return id == no_sequence ? MoveAutomaton::forbidden : state_of[id]; });
  }
  return rows;
}

// A larger board has longer searches, which repay a longer set-up.
constexpr std::size_t sequences_for_small_board = 50'000;
constexpr std::size_t sequences_for_large_board = 2'000'000;

std::vector<Transitions> pruning_rows(const Puzzle& puzzle) {
  const CachedTables cached = MoveAutomaton::tables(puzzle);
  if (cached.empty()) return make_rows(puzzle, sequences_for_small_board);
  const std::span<const std::uint8_t> bytes = cached.front()->load();
  std::vector<Transitions> rows(bytes.size() / sizeof(Transitions));
  std::memcpy(rows.data(), bytes.data(), bytes.size());
  return rows;
}

}  // namespace

MoveAutomaton::MoveAutomaton(const Puzzle& puzzle, bool prunes)
    : next_(prunes ? pruning_rows(puzzle) : make_rows(puzzle, 0)) {}

CachedTables MoveAutomaton::tables(const Puzzle& puzzle) {
  if (fits_small_word(puzzle.shape())) return {};
  // The last length may take the sequences to over twice their number.
  constexpr double most_sequences = 2.5 * sequences_for_large_board;
  const auto make = [&puzzle] {
    const std::vector<Transitions> rows = make_rows(puzzle, sequences_for_large_board);
    Memory table(rows.size() * sizeof(Transitions));
    std::ranges::copy(rows, table.as<Transitions>().begin());
    return table;
  };
  return {std::make_shared<CachedTable>(
      fmt::format("tiles-{}-{}-{}.moves", to_string(puzzle.shape()), puzzle.order(), sequences_for_large_board),
      [] { return 4.0 * mebibyte; }, most_sequences * (sizeof(Sequence) + (5 * sizeof(SequenceId))), make)};
}

}  // namespace searchlab::tiles
