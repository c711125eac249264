// A heuristic behind indirect calls that keep its ways of updating by the move. It is how `max` holds its parts.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/tiles/heuristic.h"

namespace searchlab::tiles {

/// Those of several parts, in one word. No search gets to a bound that they can't hold.
using Estimates = std::array<std::int16_t, 4>;
constexpr std::int16_t to_short(int h) { return static_cast<std::int16_t>(std::min(h, INT16_MAX)); }

/// One that keeps no memo.
class Part {
 public:
  virtual ~Part() = default;

  [[nodiscard]] virtual int of(const Board& board) const = 0;

  /// Turns the estimate at this place among those of each board into that after `move`.
  virtual void move_each(std::span<const SmallWord> boards, Move move, Estimates* estimates,
                         std::size_t place) const = 0;
  virtual void move_each(std::span<const LargeWord> boards, Move move, Estimates* estimates,
                         std::size_t place) const = 0;
};

/// The functions of a HeuristicWithMemo, whose memos and lookups are in the caller's memory.
class PartWithMemo {
 public:
  virtual ~PartWithMemo() = default;

  [[nodiscard]] virtual int of(const Board& board) const = 0;
  [[nodiscard]] virtual std::size_t memo_bytes() const = 0;
  [[nodiscard]] virtual std::size_t lookup_bytes() const = 0;
  virtual void start(const Board& board, std::byte* memo) const = 0;
  virtual void look_up(const std::byte* memo, Move move, std::byte* lookup) const = 0;
  [[nodiscard]] virtual int estimate(const std::byte* memo, const std::byte* lookup) const = 0;
  virtual void look_further(const std::byte* memo, std::byte* lookup) const = 0;
  virtual void update(const std::byte* memo, const std::byte* lookup, std::byte* next) const = 0;
};

template <Heuristic H>
class PartOf : public Part {
 public:
  PartOf(H heuristic, int cells) : heuristic_(std::move(heuristic)), cells_(cells) {}

  [[nodiscard]] int of(const Board& board) const override { return tiles::estimate(heuristic_, board); }
  void move_each(std::span<const SmallWord> boards, Move move, Estimates* estimates, std::size_t place) const override {
    move_all(boards, move, estimates, place);
  }
  void move_each(std::span<const LargeWord> boards, Move move, Estimates* estimates, std::size_t place) const override {
    move_all(boards, move, estimates, place);
  }

 private:
  template <class Word>
  [[gnu::flatten]] void move_all(std::span<const Word> boards, Move move, Estimates* estimates,
                                 std::size_t place) const {
#pragma GCC unroll 4
    for (const Word board : boards) {
      std::int16_t& h = (*estimates++)[place];
      const int after = estimate_after(heuristic_, board, h, move, cells_);
      h = IncrementalHeuristic<H> ? static_cast<std::int16_t>(after) : to_short(after);
    }
  }

  H heuristic_;
  int cells_;
};

template <HeuristicWithMemo H>
class PartWithMemoOf : public PartWithMemo {
 public:
  explicit PartWithMemoOf(H heuristic) : heuristic_(std::move(heuristic)) {}

  [[nodiscard]] int of(const Board& board) const override { return tiles::estimate(heuristic_, board); }
  [[nodiscard]] std::size_t memo_bytes() const override { return sizeof(Memo); }
  [[nodiscard]] std::size_t lookup_bytes() const override { return sizeof(Lookup); }
  void start(const Board& board, std::byte* memo) const override { new (memo) Memo(heuristic_.memo(board)); }
  void look_up(const std::byte* memo, Move move, std::byte* lookup) const override {
    heuristic_.look_up(as<Memo>(memo), move, *new (lookup) Lookup);
  }
  [[nodiscard]] int estimate(const std::byte* memo, const std::byte* lookup) const override {
    return heuristic_.estimate(as<Memo>(memo), as<Lookup>(lookup));
  }
  void look_further(const std::byte* memo, std::byte* lookup) const override {
    heuristic_.look_further(as<Memo>(memo), *std::launder(reinterpret_cast<Lookup*>(lookup)));
  }
  void update(const std::byte* memo, const std::byte* lookup, std::byte* next) const override {
    heuristic_.update(as<Memo>(memo), as<Lookup>(lookup), *new (next) Memo);
  }

 private:
  using Memo = typename H::Memo;
  using Lookup = typename H::Lookup;
  static_assert(std::is_trivially_copyable_v<Memo> && std::is_trivially_copyable_v<Lookup>);

  template <class T>
  static const T& as(const std::byte* bytes) {
    return *std::launder(reinterpret_cast<const T*>(bytes));
  }

  H heuristic_;
};

struct Parts {
  std::vector<std::shared_ptr<const Part>> plain;
  std::vector<std::shared_ptr<const PartWithMemo>> with_memos;

  template <Heuristic H>
  void add(H heuristic, [[maybe_unused]] int cells) {
    if constexpr (HeuristicWithMemo<H>) {
      with_memos.push_back(std::make_shared<PartWithMemoOf<H>>(std::move(heuristic)));
    } else {
      plain.push_back(std::make_shared<PartOf<H>>(std::move(heuristic), cells));
    }
  }

  /// The greatest of their estimates.
  int operator()(const Board& board) const {
    int greatest = 0;
    for (const auto& part : plain) greatest = std::max(greatest, part->of(board));
    for (const auto& part : with_memos) greatest = std::max(greatest, part->of(board));
    return greatest;
  }
};

}  // namespace searchlab::tiles
