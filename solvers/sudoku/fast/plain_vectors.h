// The few functions of Highway that `fast` calls, on the compiler's own vectors. They serve a CPU for which Highway has
// only scalars, sixteen of which take longer to compile than all other versions together, and are eight times as slow.
#pragma once

#include <cstdint>

#include "solvers/system/checksum.h"

namespace searchlab::sudoku::plain_vectors {

using Native [[gnu::vector_size(16)]] = std::int16_t;
struct Tag {};

// NOLINTBEGIN(*-identifier-naming): the names are Highway's
inline Native Zero(Tag /*tag*/) { return Native{}; }
inline Native Set(Tag /*tag*/, std::int16_t value) { return Native{} + value; }
inline Native Load(Tag /*tag*/, const std::int16_t* lanes) { return *reinterpret_cast<const Native*>(lanes); }
inline void Store(Native a, Tag /*tag*/, std::int16_t* lanes) { *reinterpret_cast<Native*>(lanes) = a; }
inline std::int16_t GetLane(Native a) { return a[0]; }
inline Native Or(Native a, Native b) { return a | b; }
inline Native And(Native a, Native b) { return a & b; }
inline Native Xor(Native a, Native b) { return a ^ b; }
inline Native AndNot(Native a, Native b) { return ~a & b; }
inline Native Add(Native a, Native b) { return a + b; }
inline Native Max(Native a, Native b) { return a > b ? a : b; }
inline Native Min(Native a, Native b) { return a < b ? a : b; }
inline Native Eq(Native a, Native b) { return a == b; }
inline Native VecFromMask(Tag /*tag*/, Native mask) { return mask; }
inline bool AllTrue(Tag /*tag*/, Native mask) { return __builtin_bit_cast(Uint128, ~mask) == 0; }
// NOLINTEND(*-identifier-naming)

}  // namespace searchlab::sudoku::plain_vectors
