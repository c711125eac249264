// The exact search's transposition table: a bound on the score of each position, with its whole key.
//
// A solve starts with a few kilobytes of it, and doubles them as they fill. So clearing costs in proportion to the
// search, and a small search stays in the CPU's cache.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "solvers/core/budget.h"
#include "solvers/system/checksum.h"
#include "solvers/system/memory.h"

namespace searchlab::connect4 {

/// One word, from the high bits to the low: 5 of work, 6 of score, 1 that tells a lower bound, and the rest for the
/// key.
template <class Word>
class BasicBound {
 public:
  BasicBound() = default;
  BasicBound(std::uint64_t key, int score, bool is_lower, std::uint64_t nodes)
      : word_(key | (static_cast<Word>(is_lower) << key_bits) | (static_cast<Word>(score + 32) << (key_bits + 1)) |
              (std::min<Word>(static_cast<Word>(std::bit_width(nodes)), 31) << (key_bits + 7))) {}

  [[nodiscard]] std::uint64_t key() const { return static_cast<std::uint64_t>(word_ & ((Word{1} << key_bits) - 1)); }

  [[nodiscard]] bool is_lower() const { return ((word_ >> key_bits) & 1U) != 0; }
  [[nodiscard]] int score() const { return static_cast<int>((word_ >> (key_bits + 1)) & 63U) - 32; }

  /// Whether it tells on which side of `target` the score is.
  [[nodiscard]] bool settles(int target) const { return word_ != 0 && is_lower() == (score() >= target); }

  /// The less work it took, the sooner it is replaced.
  [[nodiscard]] std::uint64_t worth() const { return static_cast<std::uint64_t>(word_ >> (key_bits - 52)); }

 private:
  static constexpr unsigned key_bits = (8 * sizeof(Word)) - 12;
  Word word_ = 0;
};

template <class Word>
class BoundTable {
 public:
  using Bound = BasicBound<Word>;

  explicit BoundTable(std::size_t bytes) : memory_(std::max(bytes, sizeof(Bucket))), buckets_(memory_.as<Bucket>()) {}

  /// Throws LimitReached, as `store` does.
  void clear(Budget& budget) {
    budget_ = &budget;
    for (size_ = buckets_.size(); size_ >= 2 * fewest_buckets;) size_ /= 2;
    budget.allocate(size_ * sizeof(Bucket));
    touch_new_buckets();
    std::fill_n(buckets_.begin(), size_, Bucket{});
    stores_ = 0;
  }

  [[gnu::always_inline]] void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  [[nodiscard]] Bound find(std::uint64_t key) const {
    Bound found;
    for (const Bound bound : bucket_of(key)) found = bound.key() == key ? bound : found;
    return found;
  }

  void store(Bound bound) {
    Bucket& bucket = bucket_of(bound.key());
    std::size_t victim = 0;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t i = 0; i < bucket.size(); ++i) {
      const std::uint64_t worth = bucket[i].key() == bound.key() ? 0 : bucket[i].worth() | 1U;
      victim = worth < least ? i : victim;
      least = std::min(least, worth);
    }
    bucket[victim] = bound;
    if (++stores_ > 2 * size_ && 2 * size_ <= buckets_.size()) [[unlikely]] {
      grow();
    }
  }

 private:
  using Bucket = std::array<Bound, 4>;
  static constexpr std::size_t fewest_buckets = 64;

  [[nodiscard]] std::size_t index_of(std::uint64_t key) const { return scale_down(key * 0x9E3779B97F4A7C15U, size_); }
  [[nodiscard]] Bucket& bucket_of(std::uint64_t key) const { return buckets_[index_of(key)]; }

  /// The system hands out memory as it is first touched, which can take milliseconds and happens once in a process.
  void touch_new_buckets() {
    if (touched_ >= size_) return;
    budget_->as_setup([&] { std::ranges::fill(buckets_.first(size_).subspan(touched_), Bucket{}); });
    touched_ = size_;
  }

  /// Bucket i splits into 2i and 2i + 1, so going from the top down overwrites nothing that is still to be read.
  void grow() {
    budget_->allocate(size_ * sizeof(Bucket));
    size_ *= 2;
    touch_new_buckets();
    for (std::size_t i = size_ / 2; i-- > 0;) {
      const Bucket old = buckets_[i];
      buckets_[2 * i] = buckets_[(2 * i) + 1] = Bucket{};
      for (std::size_t slot = 0; slot < old.size(); ++slot)
        buckets_[(2 * i) + (index_of(old[slot].key()) % 2)][slot] = old[slot];
    }
  }

  Memory memory_;
  std::span<Bucket> buckets_;
  Budget* budget_ = nullptr;
  std::size_t size_ = 0;  // the buckets in use
  std::size_t stores_ = 0;
  std::size_t touched_ = 0;  // the most that have ever been in use
};

}  // namespace searchlab::connect4
