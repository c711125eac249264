// A solver turns an instance and a budget into an answer. This is where a domain's types are erased.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "solvers/core/budget.h"
#include "solvers/core/cached_table.h"
#include "solvers/core/catalog.h"
#include "solvers/core/outcome.h"

namespace searchlab {

/// Building a solver and `load` are set-up. Only `solve` is timed.
class Solver {
 public:
  virtual ~Solver() = default;

  /// Reads an instance, in its domain's one-line form. Throws InputError.
  virtual void load(std::string_view instance) = 0;

  /// Solves the loaded instance from nothing: no solve may gain from an earlier one.
  virtual Answer solve(Budget& budget) = 0;

  /// Adds the work of the last solve that its budget doesn't count, also when a limit cut it short.
  virtual void add_counters(Counts& /*counters*/) const {}
};

struct SolverRecipe {
  Claims claims;
  std::function<std::unique_ptr<Solver>()> build;
  CachedTables tables;  // that `build` loads, for whoever would first weigh them, or watch them being built
};

/// Solves the loaded instance once, with a clock. A limit reached or an exception becomes the outcome's status.
Outcome attempt(Solver& solver, const Limits& limits, std::uint64_t seed);

}  // namespace searchlab
