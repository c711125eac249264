// The few bytes that an open or closed list keeps for each node, in a space with small whole costs.
#pragma once

#include <cstdint>
#include <limits>

#include "solvers/search/space.h"

namespace searchlab::search {

inline constexpr int greatest_g = std::numeric_limits<std::uint16_t>::max() - 1;

// With a 64-bit state and a 16-bit move this is 12 bytes, where natural alignment would make it 16. Copy a member
// before passing it by reference.
#pragma pack(push, 4)
template <class S>
struct Visit {
  typename S::State state;
  typename S::Move move;
  std::uint16_t depth;  // g + 1, so that zeroed memory holds no visit

  static Visit of(const NodeOf<S>& node, int g) { return {node.state, node.move, static_cast<std::uint16_t>(g + 1)}; }
  [[nodiscard]] bool empty() const { return depth == 0; }
  [[nodiscard]] int g() const { return depth - 1; }
};
#pragma pack(pop)

}  // namespace searchlab::search
