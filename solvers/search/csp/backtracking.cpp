#include "solvers/search/csp/backtracking.h"

#include <numeric>

namespace searchlab::csp {

void Backtracking::solve(const Problem& problem, Budget& budget, const SolutionSink& sink) {
  guesses_ = 0;
  Assignment start(problem);
  std::vector<Variable> all(start.variable_count());
  std::iota(all.begin(), all.end(), 0);
  if (strategy_.infer(start, all, budget)) backtrack(start, all.size(), budget, sink);
}

/// Returns whether to go on.
bool Backtracking::backtrack(const Assignment& assignment, std::size_t unassigned, Budget& budget,
                             const SolutionSink& sink) {
  if (unassigned == 0) {
    std::vector<Value> solution(assignment.variable_count());
    for (Variable variable = 0; variable < solution.size(); ++variable)
      solution[variable] = *assignment.domain(variable);
    return sink(solution);
  }
  budget.expand();
  const Variable variable = strategy_.select_variable(assignment);
  const std::vector<Value> values = strategy_.order_values(assignment, variable);
  if (values.size() > 1) ++guesses_;

  budget.allocate(assignment.bytes());
  for (const Value value : values) {
    Assignment next = assignment;
    next.assign(variable, value);
    if (strategy_.infer(next, {&variable, 1}, budget) && !backtrack(next, unassigned - 1, budget, sink)) return false;
  }
  budget.release(assignment.bytes());
  return true;
}

}  // namespace searchlab::csp
