// A player picks a column, and the recipes that the catalogs hand out for making one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "solvers/connect4/position.h"
#include "solvers/core/budget.h"
#include "solvers/core/catalog.h"
#include "solvers/search/game.h"

namespace searchlab::connect4 {

using Choice = search::Choice<Position>;
using Player = std::function<Choice(const Position&, Budget&)>;

struct Lookahead {
  enum class Kind : std::uint8_t { minimax, alpha_beta };
  Kind kind = Kind::alpha_beta;
  int depth = 1;
  std::optional<double> seconds;
};

struct EstimateRecipe {
  Claims claims;                            // an estimate makes none
  std::function<Player(Lookahead)> player;  // with the estimate inlined into the engine
  std::function<int(const Position&)> estimate;
};

struct NoContext {};
using EstimateCatalog = Catalog<EstimateRecipe, NoContext>;

/// A parameter that is one of an estimate's weights.
inline int weight(const Arguments& arguments, std::string_view name) {
  return static_cast<int>(arguments.integer(name, -100'000, 100'000));
}

}  // namespace searchlab::connect4
