// Backtracking search for a CSP, as in Russell and Norvig's "Artificial Intelligence: A Modern Approach".
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/search/csp/inference.h"
#include "solvers/search/csp/orders.h"

namespace searchlab::csp {

/// The three choices of a search, from orders.h and inference.h or of your own.
struct Strategy {
  std::function<Variable(const Assignment&)> select_variable = fewest_values;
  std::function<std::vector<Value>(const Assignment&, Variable)> order_values = in_rising_order;
  std::function<bool(Assignment&, std::span<const Variable>, const Budget&)> infer = ac3;
};

/// Takes the value of each variable, and returns whether to look for more solutions.
using SolutionSink = std::function<bool(std::span<const Value>)>;

/// A depth-first search over the assignments of a `Problem`.
class Backtracking {
 public:
  explicit Backtracking(Strategy strategy = {}) : strategy_(std::move(strategy)) {}

  /// Hands on each solution. Throws LimitReached.
  void solve(const Problem& problem, Budget& budget, const SolutionSink& sink);

  /// The nodes of the last search that had more than one value to choose from.
  [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

 private:
  bool backtrack(const Assignment& assignment, std::size_t unassigned, Budget& budget, const SolutionSink& sink);

  Strategy strategy_;
  std::uint64_t guesses_ = 0;
};

}  // namespace searchlab::csp
