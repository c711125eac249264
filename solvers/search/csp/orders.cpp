#include "solvers/search/csp/orders.h"

#include <algorithm>
#include <array>
#include <utility>

namespace searchlab::csp {
namespace {

/// The unassigned variables that share a constraint with this one, each once.
std::vector<Variable> open_neighbors(const Assignment& assignment, Variable variable) {
  std::vector<Variable> neighbors;
  for (const std::size_t constraint : assignment.problem().constraints_on(variable)) {
    for (const Variable other : assignment.problem().constraints()[constraint].scope) {
      if (other == variable || assignment.is_assigned(other)) continue;
      if (std::ranges::find(neighbors, other) == neighbors.end()) neighbors.push_back(other);
    }
  }
  return neighbors;
}

}  // namespace

Variable first_unassigned(const Assignment& assignment) {
  Variable variable = 0;
  while (assignment.is_assigned(variable)) ++variable;
  return variable;
}

Variable fewest_values(const Assignment& assignment) {
  std::vector<Variable> tied;
  int fewest = Values::limit;
  for (Variable variable = 0; variable < assignment.variable_count(); ++variable) {
    if (assignment.is_assigned(variable)) continue;
    const int count = assignment.legal_values(variable).size();
    if (count <= 1) return variable;
    if (count < fewest) tied.clear();
    fewest = std::min(fewest, count);
    if (count == fewest) tied.push_back(variable);
  }
  std::vector<std::size_t> degrees(tied.size());
  std::ranges::transform(tied, degrees.begin(),
                         [&](Variable variable) { return open_neighbors(assignment, variable).size(); });
  return tied[static_cast<std::size_t>(std::ranges::max_element(degrees) - degrees.begin())];
}

std::vector<Value> in_rising_order(const Assignment& assignment, Variable variable) {
  std::vector<Value> values;
  for (const Value value : assignment.legal_values(variable)) values.push_back(value);
  return values;
}

std::vector<Value> least_constraining(const Assignment& assignment, Variable variable) {
  std::vector<Value> values = in_rising_order(assignment, variable);
  if (values.size() < 2) return values;
  const std::vector<Variable> neighbors = open_neighbors(assignment, variable);
  std::array<int, Values::limit> left_to_neighbors{};
  Assignment trial = assignment;
  trial.note_domains_are_legal(false);
  for (const Value value : values) {
    trial.assign(variable, value);
    for (const Variable neighbor : neighbors)
      left_to_neighbors[static_cast<std::size_t>(value)] += trial.legal_values(neighbor).size();
  }
  std::ranges::sort(values, {},
                    [&](Value value) { return std::pair(-left_to_neighbors[static_cast<std::size_t>(value)], value); });
  return values;
}

}  // namespace searchlab::csp
