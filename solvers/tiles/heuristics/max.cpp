// The greatest of several heuristics, for the tuned engines. IDA* carries each part's estimate along its path, and the
// memo of each that has one, so a move costs what it costs the parts.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solvers/kits/paths/heuristics.h"
#include "solvers/tiles/engines.h"
#include "solvers/tiles/heuristics/entries.h"

namespace searchlab::tiles {
namespace {

/// In the lanes of a vector, which takes half the instructions.
int highest(Estimates estimates) {
  using Lanes [[gnu::vector_size(sizeof(Estimates))]] = std::int16_t;
  const auto higher = [](Lanes one, Lanes other) { return one > other ? one : other; };
  const auto all = std::bit_cast<Lanes>(estimates);
  const Lanes halves = higher(all, __builtin_shufflevector(all, all, 2, 3, 0, 1));
  return higher(halves, __builtin_shufflevector(halves, halves, 1, 0, 3, 2))[0];
}

Estimates estimates_of(const Parts& parts, const Board& board) {
  Estimates estimates{};
  std::ranges::transform(parts.plain, estimates.begin(), [&](const auto& part) { return to_short(part->of(board)); });
  return estimates;
}

template <class Word>
Estimates estimates_after(const Parts& parts, Word before, Move move, Estimates estimates) {
  for (std::size_t i = 0; i < parts.plain.size(); ++i) parts.plain[i]->move_each({&before, 1}, move, &estimates, i);
  return estimates;
}

/// For parts that keep no memo. In a sweep, one indirect call to each serves many nodes.
template <class Word>
class GreatestSpace : public PathMoves {
 public:
  struct State {
    Word board;
    Estimates estimates;
    MoveAutomaton::State latest_moves;
  };
  using Node = search::Node<State, Move>;
  static constexpr std::size_t move_indexes = tiles::move_indexes;

  GreatestSpace(const PathMoves& moves, const Parts& parts)
      : PathMoves(moves), parts_(&parts), goal_(pack<Word>(puzzle_->goal())) {}

  [[nodiscard]] Node root(const Board& board) const {
    const Cell cell = board.cell_of(blank);
    return {{pack<Word>(board), estimates_of(*parts_, board), cell}, {cell, cell}, (*parts_)(board)};
  }

  [[nodiscard]] bool is_goal(const State& state) const { return state.board == goal_; }
  [[nodiscard]] static std::size_t index(Move move) { return move_index(move); }

  [[nodiscard]] Node child(const State& state, int /*h*/, Move move) const {
    return child_with(state, move, estimates_after(*parts_, state.board, move, state.estimates));
  }

  [[nodiscard]] bool expand(const Node& node, const auto& visit) const { return expand_allowed(*this, node, visit); }

  template <class Item, class Use>
  void for_each_child(std::span<const Item> parents, Move move, const Use& use) const {
    constexpr std::size_t most = 64;
    std::array<Word, most> boards;          // NOLINT(*-member-init): each is written first
    std::array<Estimates, most> estimates;  // NOLINT(*-member-init)
    for (std::size_t count = 0; !parents.empty(); parents = parents.subspan(count)) {
      count = std::min(most, parents.size());
      for (std::size_t i = 0; i < count; ++i) {
        boards[i] = parents[i].state.board;
        estimates[i] = parents[i].state.estimates;
      }
      for (std::size_t place = 0; const auto& part : parts_->plain)
        part->move_each({boards.data(), count}, move, estimates.data(), place++);
      for (std::size_t i = 0; i < count; ++i) use(parents[i], child_with(parents[i].state, move, estimates[i]));
    }
  }

 private:
  [[nodiscard]] Node child_with(const State& state, Move move, Estimates estimates) const {
    return {{after_move(state.board, move), estimates, automaton_->after(state.latest_moves, move)},
            move,
            highest(estimates)};
  }

  const Parts* parts_;
  Word goal_;
};

/// For any parts, as long as they fit.
class GreatestWithMemos {
 public:
  struct Memo {
    LargeWord board;
    Estimates estimates;
    std::array<std::byte, 1024> bytes;  // of the parts' memos
  };
  using Lookup = Memo;

  GreatestWithMemos(const Puzzle& puzzle, Parts parts)
      : parts_(std::move(parts)), goal_(pack<LargeWord>(puzzle.goal())) {
    const auto aligned = [](std::size_t bytes) { return (bytes + alignof(Memo) - 1) / alignof(Memo) * alignof(Memo); };
    for (const auto& part : parts_.with_memos) {
      placed_.push_back({part.get(), end_.memo, end_.lookup});
      end_.memo += aligned(part->memo_bytes());
      end_.lookup += aligned(part->lookup_bytes());
    }
  }

  [[nodiscard]] bool fits() const {
    return parts_.plain.size() <= Estimates().size() && std::max(end_.memo, end_.lookup) <= sizeof(Memo::bytes);
  }

  int operator()(const Board& board) const { return parts_(board); }
  [[nodiscard]] bool is_goal(const Memo& memo) const { return memo.board == goal_; }

  [[nodiscard]] Memo memo(const Board& board) const {
    Memo memo{pack<LargeWord>(board), estimates_of(parts_, board)};
    for (const Placed& one : placed_) one.part->start(board, &memo.bytes[one.memo]);
    return memo;
  }

  void look_up(const Memo& memo, Move move, Lookup& lookup) const {
    for (const Placed& one : placed_) one.part->look_up(&memo.bytes[one.memo], move, &lookup.bytes[one.lookup]);
    lookup.board = after_move(memo.board, move);
    lookup.estimates = estimates_after(parts_, memo.board, move, memo.estimates);
  }

  [[nodiscard]] int estimate(const Memo& memo, const Lookup& lookup) const {
    int greatest = highest(lookup.estimates);
    for (const Placed& one : placed_)
      greatest = std::max(greatest, one.part->estimate(&memo.bytes[one.memo], &lookup.bytes[one.lookup]));
    return greatest;
  }

  void look_further(const Memo& memo, Lookup& lookup) const {
    for (const Placed& one : placed_) one.part->look_further(&memo.bytes[one.memo], &lookup.bytes[one.lookup]);
  }

  void update(const Memo& memo, const Lookup& lookup, Memo& next) const {
    next.board = lookup.board;
    next.estimates = lookup.estimates;
    for (const Placed& one : placed_)
      one.part->update(&memo.bytes[one.memo], &lookup.bytes[one.lookup], &next.bytes[one.memo]);
  }

 private:
  struct Placed {
    const PartWithMemo* part = nullptr;
    std::size_t memo = 0;  // where in the bytes
    std::size_t lookup = 0;
  };

  Parts parts_;
  LargeWord goal_;
  std::vector<Placed> placed_;
  Placed end_;
};

Strategy max_strategy(const Puzzle& puzzle, const Engine& engine, const Parts& parts) {
  const GreatestWithMemos all(puzzle, parts);
  if (engine.kind != Engine::Kind::ida_star || engine.weight != 1 || !all.fits())
    return strategy_of(puzzle, engine, AnyHeuristic(parts));
  return [=, &puzzle, automaton = MoveAutomaton(puzzle, engine.prunes)](const Board& board, Budget& budget) {
    if (!parts.with_memos.empty()) return ida_star_in(MemoSpace({puzzle, automaton}, all), engine, board, budget);
    return with_word_for(puzzle.shape(), [&]<class Word>(Word /*any*/) {
      return ida_star_in(GreatestSpace<Word>({puzzle, automaton}, parts), engine, board, budget);
    });
  };
}

void tune_max(HeuristicRecipe& max, const paths::MaxParts<Problem>& recipes, const Context& context) {
  if (!std::ranges::all_of(*recipes, [](const HeuristicRecipe& part) { return part.tuned.build != nullptr; })) return;
  max.tuned.join = [recipes](Parts& parts) {
    for (const HeuristicRecipe& recipe : *recipes) recipe.tuned.join(parts);
  };
  const auto build = [join = max.tuned.join] {
    Parts parts;
    join(parts);
    return parts;
  };
  max.tuned.build = build;
  max.tuned.strategy = [&puzzle = context.puzzle, build](Engine engine) {
    return max_strategy(puzzle, engine, build());
  };
}

}  // namespace

HeuristicCatalog::Entry max_entry() { return paths::max_entry<Problem>("misplaced, manhattan", tune_max); }

}  // namespace searchlab::tiles
