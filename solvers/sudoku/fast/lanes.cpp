// A triad is the three cells that a box shares with a row or a column. All the reasoning is about the digits that a
// triad may hold and those that it must (after Tom Dillon's tdoku):
//
//   - It must hold a digit that one of its cells is down to, or that the rest of its line or of its box can't hold.
//   - What it must hold, the rest of its line and of its box can't.
//   - A digit that two crossing triads must both hold is in the cell where they cross.
//
// That covers naked singles, hidden singles and locked candidates, with no branch and no step across lanes.
#include "solvers/sudoku/fast/lanes.h"

// Highway compiles this file once for each kind of CPU.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/sudoku/fast/lanes.cpp"
#include <hwy/foreach_target.h>
// It must come after the line above.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace searchlab::sudoku::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, lane_count> tag;
using Vector = hn::Vec<decltype(tag)>;
using Three = std::array<Vector, 3>;

HWY_INLINE Vector all(int value) { return hn::Set(tag, static_cast<std::int16_t>(value)); }
HWY_INLINE Vector without_lowest(Vector digits) { return hn::And(digits, hn::Add(digits, all(-1))); }

/// All bits set in the lanes where `digits` is empty.
HWY_INLINE Vector if_none(Vector digits) { return hn::VecFromMask(tag, hn::Eq(digits, hn::Zero(tag))); }

HWY_INLINE Vector others(const Three& three, std::size_t i) { return hn::Or(three[(i + 1) % 3], three[(i + 2) % 3]); }

/// The three triads of a box that run one way.
struct Triads {
  Three may;
  Three must;
};

/// For a box's triads that run one way, the digits that each must hold, and those that it can't.
struct Demands {
  Three must;
  Three banned;
};

HWY_INLINE Demands demands_on(const Triads& own, const Triads& beside, const Triads& further) {
  Demands demands;
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i)
    demands.must[i] = hn::Or(own.must[i], hn::AndNot(hn::Or(beside.may[i], further.may[i]), all(all_digits)));
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i)
    demands.banned[i] = hn::Or3(others(demands.must, i), beside.must[i], further.must[i]);
  return demands;
}

/// Stores what a box's cells say of its triads. `must` has the digits of its solved cells.
HWY_INLINE void conclude(Triads& triads, const Three& may, const Three& must) {
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i) {
    triads.may[i] = may[i];
    triads.must[i] = hn::Or(must[i], hn::AndNot(others(may, i), all(all_digits)));
  }
}

enum class Pass : std::uint8_t { first, middle, last };

/// As many of the lanes as a vector holds.
class Slice {
 public:
  Slice(Lanes& lanes, std::size_t first_lane)
      : cells_(&lanes.cells[0][first_lane]) {}  // NOLINT(*-member-init): the first pass sets the triads

  /// The first pass only reads the cells, and the last also notes what changes and what is impossible.
  template <Pass pass>
  HWY_INLINE void go_through_boxes() {
    for (std::size_t band = 0; band < 3; ++band) {
#pragma GCC unroll 3
      for (std::size_t stack = 0; stack < 3; ++stack) visit_box<pass>(band, stack);
    }
  }

  [[nodiscard]] HWY_INLINE Vector outlook() const {
    const auto is_possible = hn::Eq(impossible_, hn::Zero(tag));
    const auto is_settled = hn::Eq(changes_, hn::Zero(tag));
    const auto needs_guess = hn::And(hn::And(is_possible, is_settled), hn::Ne(open_, hn::Zero(tag)));
    const Vector settled = hn::AllFalse(tag, needs_guess)
                               ? all(Lanes::solved)
                               : hn::IfThenElse(needs_guess, best_cell(), all(Lanes::solved));
    return hn::IfThenElse(is_possible, hn::IfThenElse(is_settled, settled, all(Lanes::unsettled)),
                          all(Lanes::contradiction));
  }

 private:
  [[nodiscard]] HWY_INLINE std::int16_t* cell_at(std::size_t row, std::size_t column) const {
    return cells_ + (((9 * row) + column) * lane_count);
  }

  template <Pass pass>
  HWY_INLINE void visit_box(std::size_t band, std::size_t stack) {
    Demands rows{};
    Demands columns{};
    if constexpr (pass != Pass::first) {
      rows = demands_on(across_[band][stack], across_[band][(stack + 1) % 3], across_[band][(stack + 2) % 3]);
      columns = demands_on(down_[band][stack], down_[band == 2 ? 0 : band + 1][stack],
                           down_[band == 0 ? 2 : band - 1][stack]);
    }
    Triads across{.must = rows.must};
    Triads down{.must = columns.must};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < 9; ++i) {
      const std::size_t row = i / 3;
      const std::size_t column = i % 3;
      const Vector digits =
          narrow<pass>(cell_at((3 * band) + row, (3 * stack) + column),
                       hn::Or(rows.banned[row], columns.banned[column]), hn::And(rows.must[row], columns.must[column]));
      const Vector only_digit = hn::And(digits, if_none(without_lowest(digits)));
      across.may[row] = hn::Or(across.may[row], digits);
      down.may[column] = hn::Or(down.may[column], digits);
      across.must[row] = hn::Or(across.must[row], only_digit);
      down.must[column] = hn::Or(down.must[column], only_digit);
    }
    conclude(across_[band][stack], across.may, across.must);
    conclude(down_[band][stack], down.may, down.must);
  }

  template <Pass pass>
  HWY_INLINE Vector narrow(std::int16_t* cell, [[maybe_unused]] Vector banned, [[maybe_unused]] Vector forced) {
    const Vector before = hn::Load(tag, cell);
    if constexpr (pass == Pass::first) return before;
    const Vector after = hn::And(hn::AndNot(banned, before), hn::Or(forced, if_none(forced)));
    hn::Store(after, tag, cell);
    if constexpr (pass == Pass::last) {
      changes_ = hn::Or(changes_, hn::Xor(before, after));
      impossible_ = hn::Or3(impossible_, if_none(after), without_lowest(forced));
      open_ = hn::Or(open_, without_lowest(after));
    }
    return after;
  }

  /// Among the cells with the fewest candidates, the one whose row, column and box are most open.
  [[nodiscard]] HWY_INLINE Vector best_cell() const {
    // A cell's rank, from the high bits to the low: the sign if it is solved, how few its candidates, its open peers,
    // its index.
    constexpr int open_peer = 1 << 7;
    constexpr int candidate_fewer = 32 * open_peer;
    std::array<Vector, grid_cells> ranks;  // NOLINT(*-member-init)
    std::array<Three, 9> across{};
    std::array<Three, 9> down{};
    for (std::size_t row = 0; row < 9; ++row) {
#pragma GCC unroll 9
      for (std::size_t column = 0; column < 9; ++column) {
        const Vector second = without_lowest(hn::Load(tag, cell_at(row, column)));
        const Vector third = without_lowest(second);
        const Vector up_to_two = if_none(third);
        const Vector up_to_three = if_none(without_lowest(third));
        const Vector weight = hn::AndNot(if_none(second), all(open_peer));
        across[row][column / 3] = hn::Add(across[row][column / 3], weight);
        down[column][row / 3] = hn::Add(down[column][row / 3], weight);
        const Vector fewness =
            hn::Add(hn::And(up_to_two, all(candidate_fewer)), hn::And(up_to_three, all(candidate_fewer)));
        const Vector rank = hn::Add(fewness, all(static_cast<int>((9 * row) + column)));
        ranks[(9 * row) + column] = hn::Or(rank, hn::And(if_none(second), all(-32768)));
      }
    }
    Vector best = hn::Zero(tag);
    for (std::size_t row = 0; row < 9; ++row) {
      const std::size_t top = row / 3 * 3;
#pragma GCC unroll 3
      for (std::size_t stack = 0; stack < 3; ++stack) {
        const Vector box = hn::Add(hn::Add(across[top][stack], across[top + 1][stack]), across[top + 2][stack]);
        const Vector row_and_box = hn::Add(box, hn::Add(across[row][(stack + 1) % 3], across[row][(stack + 2) % 3]));
#pragma GCC unroll 3
        for (std::size_t column = 3 * stack; column < (3 * stack) + 3; ++column) {
          const Vector peers =
              hn::Add(row_and_box, hn::Add(down[column][((row / 3) + 1) % 3], down[column][((row / 3) + 2) % 3]));
          best = hn::Max(best, hn::Add(ranks[(9 * row) + column], peers));
        }
      }
    }
    return hn::And(best, all(open_peer - 1));
  }

  std::int16_t* cells_;
  std::array<std::array<Triads, 3>, 3> across_;  // by band and stack
  std::array<std::array<Triads, 3>, 3> down_;
  Vector changes_ = hn::Zero(tag);
  Vector impossible_ = hn::Zero(tag);
  Vector open_ = hn::Zero(tag);
};

void propagate_lanes(Lanes& lanes) {
  constexpr int middle_passes = 3;
  for (std::size_t first = 0; first < lane_count; first += hn::Lanes(tag)) {
    Slice slice(lanes, first);
    slice.go_through_boxes<Pass::first>();
    for (int pass = 0; pass < middle_passes; ++pass) slice.go_through_boxes<Pass::middle>();
    slice.go_through_boxes<Pass::last>();
    hn::Store(slice.outlook(), tag, &lanes.outlook[first]);
  }
}

}  // namespace
}  // namespace searchlab::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace searchlab::sudoku {

// Highway's own choice of target is in its shared library, whose loading would add 5 ms to the start of every process.
std::vector<Kernel> usable_kernels() {
  std::vector<Kernel> kernels;
  const auto add = [&](bool is_supported, Kernel kernel) {
    if (is_supported && kernel.propagate != nullptr) kernels.push_back(kernel);
  };
#if HWY_ARCH_X86
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool has_avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  add(has_avx2 && has_avx512, {"AVX-512", HWY_CHOOSE_AVX3(propagate_lanes)});
  add(has_avx2, {"AVX2", HWY_CHOOSE_AVX2(propagate_lanes)});
  add(__builtin_cpu_supports("sse4.2"), {"SSE4", HWY_CHOOSE_SSE4(propagate_lanes)});
  add(__builtin_cpu_supports("ssse3"), {"SSSE3", HWY_CHOOSE_SSSE3(propagate_lanes)});
#elif HWY_ARCH_ARM_A64
  add(true, {"NEON", HWY_CHOOSE_NEON(propagate_lanes)});
#endif
  add(true, {"scalar", HWY_CHOOSE_FALLBACK(propagate_lanes)});
  return kernels;
}

}  // namespace searchlab::sudoku
#endif
