// The reasoning of `fast`, on one box in each lane of a vector. The lanes may be of many puzzles, or of one.
//
// A triad is the three cells that a box shares with a row or a column. All the reasoning is about the digits that a
// triad may hold and those that it must (after Tom Dillon's tdoku):
//
//   - It must hold a digit that one of its cells is down to, or that the rest of its line or of its box can't hold.
//   - What it must hold, the rest of its line and of its box can't.
//   - A digit that two crossing triads must both hold is in the cell where they cross.
//
// That covers naked singles, hidden singles and locked candidates, with no branch.

// Only kernels.cpp includes the -inl.h files, and it is compiled once for each kind of CPU. So they have no guard.
#include <array>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

#include "solvers/sudoku/fast/kernels.h"
#include "solvers/sudoku/fast/plain_vectors.h"

HWY_BEFORE_NAMESPACE();
namespace searchlab::sudoku::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
namespace hn = plain_vectors;
using hn::Native, hn::Tag;
#else
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::int16_t, lane_count>;
using Native = hn::Vec<Tag>;
#endif
constexpr std::size_t native_lanes = sizeof(Native) / sizeof(std::int16_t);

/// Some of the CPU's own vectors side by side.
template <std::size_t count>
struct Vectors {
  // Not `Native`: for NEON that has a constructor, which `std::array` can't call and which leaves `{}` unset.
  using Bits [[gnu::vector_size(sizeof(Native))]] = std::int16_t;
  Bits bits[count];  // NOLINT(*-avoid-c-arrays): a template's argument would lose the attribute

  [[nodiscard]] HWY_INLINE Native part(std::size_t i) const { return __builtin_bit_cast(Native, bits[i]); }
  HWY_INLINE void set(std::size_t i, Native to) { bits[i] = __builtin_bit_cast(Bits, to); }

  HWY_INLINE static Vectors all(int value) {
    Vectors made;  // NOLINT(*-member-init)
    for (std::size_t i = 0; i < count; ++i) made.set(i, hn::Set(Tag(), static_cast<std::int16_t>(value)));
    return made;
  }
  HWY_INLINE static Vectors load(const std::int16_t* lanes) {
    Vectors made;  // NOLINT(*-member-init)
    for (std::size_t i = 0; i < count; ++i) made.set(i, hn::Load(Tag(), lanes + (i * native_lanes)));
    return made;
  }
  HWY_INLINE void store(std::int16_t* lanes) const {
    for (std::size_t i = 0; i < count; ++i) hn::Store(part(i), Tag(), lanes + (i * native_lanes));
  }
};

#define SEARCHLAB_EACH_PART(name, expression)                                       \
  template <std::size_t count>                                                      \
  HWY_INLINE Vectors<count> name(Vectors<count> one, const Vectors<count>& other) { \
    for (std::size_t i = 0; i < count; ++i) {                                       \
      const Native a = one.part(i);                                                 \
      const Native b = other.part(i);                                               \
      one.set(i, expression);                                                       \
    }                                                                               \
    return one;                                                                     \
  }
SEARCHLAB_EACH_PART(operator|, hn::Or(a, b))
SEARCHLAB_EACH_PART(operator&, hn::And(a, b))
SEARCHLAB_EACH_PART(operator^, hn::Xor(a, b))
SEARCHLAB_EACH_PART(operator+, hn::Add(a, b))
SEARCHLAB_EACH_PART(without, hn::AndNot(b, a))
SEARCHLAB_EACH_PART(greater, hn::Max(a, b))
SEARCHLAB_EACH_PART(lesser, hn::Min(a, b))
SEARCHLAB_EACH_PART(if_same, hn::VecFromMask(Tag(), hn::Eq(a, b)))  // all bits, in those lanes
#undef SEARCHLAB_EACH_PART

template <class V>
HWY_INLINE V if_none(V digits) {
  return if_same(digits, V::all(0));
}

template <class V>
HWY_INLINE V without_lowest(V digits) {
  return digits & (digits + V::all(-1));
}

template <std::size_t count>
HWY_INLINE bool is_zero(Vectors<count> lanes) {
  Native any = lanes.part(0);
  for (std::size_t i = 1; i < count; ++i) any = hn::Or(any, lanes.part(i));
  return hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag())));
}

template <class V>
using Three = std::array<V, 3>;

template <class V>
HWY_INLINE V others(const Three<V>& three, std::size_t i) {
  return three[(i + 1) % 3] | three[(i + 2) % 3];
}

/// The three triads of a box that run one way, or the rest of their lines.
template <class V>
struct Triads {
  Three<V> may;
  Three<V> must;
};

/// For a box's triads that run one way, the digits that each must hold, and those that it can't.
template <class V>
struct Demands {
  Three<V> must;
  Three<V> banned;
};

template <class V>
HWY_INLINE Demands<V> demands_on(const Triads<V>& own, const Triads<V>& beside, const Triads<V>& further) {
  Demands<V> demands;  // NOLINT(*-member-init)
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i)
    demands.must[i] = own.must[i] | without(V::all(all_digits), beside.may[i] | further.may[i]);
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i) demands.banned[i] = others(demands.must, i) | beside.must[i] | further.must[i];
  return demands;
}

/// What a box's cells say of its triads. `narrow(i, banned, forced)` returns the digits of its cell i.
template <class V, class Narrow>
HWY_INLINE void visit_box(const Demands<V>& rows, const Demands<V>& columns, Triads<V>& across, Triads<V>& down,
                          const Narrow& narrow) {
  std::array<Triads<V>, 2> found{{{.must = rows.must}, {.must = columns.must}}};
#pragma GCC unroll 9
  for (std::size_t i = 0; i < 9; ++i) {
    const std::size_t row = i / 3;
    const std::size_t column = i % 3;
    const V digits = narrow(i, rows.banned[row] | columns.banned[column], rows.must[row] & columns.must[column]);
    const V only_digit = digits & if_none(without_lowest(digits));
    found[0].may[row] = found[0].may[row] | digits;
    found[1].may[column] = found[1].may[column] | digits;
    found[0].must[row] = found[0].must[row] | only_digit;
    found[1].must[column] = found[1].must[column] | only_digit;
  }
#pragma GCC unroll 3
  for (std::size_t i = 0; i < 3; ++i) {
    across.may[i] = found[0].may[i];
    down.may[i] = found[1].may[i];
    across.must[i] = found[0].must[i] | without(V::all(all_digits), others(found[0].may, i));
    down.must[i] = found[1].must[i] | without(V::all(all_digits), others(found[1].may, i));
  }
}

template <class V>
HWY_INLINE V narrowed(V digits, V banned, V forced) {
  return without(digits, banned) & (forced | if_none(forced));
}

// The cell to guess at is, among those with the fewest candidates, the one whose row, column and box are most open.
// A cell's rank, from the high bits to the low: the sign if it is solved, how few its candidates, its open peers, its
// index.
constexpr int open_peer = 1 << 7;

template <class V>
HWY_INLINE V weight_as_peer(V digits) {
  return without(V::all(open_peer), if_none(without_lowest(digits)));
}

/// Without its peers and its index.
template <class V>
HWY_INLINE V rank_by_digits(V digits) {
  const V second = without_lowest(digits);
  const V third = without_lowest(second);
  const V fewer = V::all(32 * open_peer);
  return ((if_none(third) & fewer) + (if_none(without_lowest(third)) & fewer)) | (if_none(second) & V::all(-32768));
}

}  // namespace searchlab::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
