#include "solvers/search/csp/assignment.h"

namespace searchlab::csp {

Assignment::Assignment(const Problem& problem) : problem_(&problem) {
  for (const Values domain : problem.domains()) slots_.push_back({domain});
}

Values Assignment::legal_values(Variable variable) const {
  Values legal = domain(variable);
  if (domains_are_legal_) return legal;
  for (const std::size_t constraint : problem_->constraints_on(variable)) {
    legal = legal & legal_values(variable, problem_->constraints()[constraint]);
  }
  return legal;
}

Values Assignment::legal_values(Variable variable, const Constraint& constraint) const {
  Values legal = domain(variable);
  if (constraint.is_all_different()) {
    for (const Variable other : constraint.scope) {
      if (is_assigned(other)) legal = legal - domain(other);
    }
    return legal;
  }
  // A predicate can be asked only once all of its other variables have values.
  std::vector<Value> values;
  std::size_t own_place = 0;
  for (const Variable other : constraint.scope) {
    if (other != variable && !is_assigned(other)) return legal;
    if (other == variable) own_place = values.size();
    values.push_back(*domain(other));
  }
  for (const Value value : domain(variable)) {
    values[own_place] = value;
    if (!constraint.holds(values)) legal = legal - Values::only(value);
  }
  return legal;
}

}  // namespace searchlab::csp
