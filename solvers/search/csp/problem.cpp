#include "solvers/search/csp/problem.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace searchlab::csp {

Values::Values(std::initializer_list<Value> values) {
  for (const Value value : values) bits_ |= between(value, value).bits_;
}

Values Values::between(Value least, Value greatest) {
  if (least < 0 || greatest >= limit) throw std::out_of_range("a value must be from 0 to 63");
  Values values;
  for (Value value = least; value <= greatest; ++value) values = values | only(value);
  return values;
}

Variable Problem::add_variable(Values domain) {
  domains_.push_back(domain);
  constraints_on_.emplace_back();
  return domains_.size() - 1;
}

void Problem::add_constraint(std::vector<Variable> scope, Predicate holds) {
  const auto is_bad = [&](Variable variable) {
    return variable >= domains_.size() || std::ranges::count(scope, variable) > 1;
  };
  if (scope.empty() || std::ranges::any_of(scope, is_bad))
    throw std::invalid_argument("a constraint needs distinct variables that exist");

  if (scope.size() == 1) {  // node consistency settles it for good
    Values& domain = domains_[scope.front()];
    for (const Value value : domain) {
      if (holds && !holds({&value, 1})) domain = domain - Values::only(value);
    }
    return;
  }
  for (const Variable variable : scope) constraints_on_[variable].push_back(constraints_.size());
  constraints_.push_back({std::move(scope), std::move(holds)});
}

void Problem::add_all_different(std::vector<Variable> scope) { add_constraint(std::move(scope), nullptr); }

}  // namespace searchlab::csp
