// Which variable backtracking assigns next, and in what order it tries that variable's legal values.
#pragma once

#include <vector>

#include "solvers/search/csp/assignment.h"

namespace searchlab::csp {

// A variable order is asked only while some variable is unassigned.

/// The variable with the lowest number.
Variable first_unassigned(const Assignment& assignment);

/// Minimum remaining values. A tie between real choices goes to the variable that constrains the most unassigned ones.
Variable fewest_values(const Assignment& assignment);

/// The legal values, from the least.
std::vector<Value> in_rising_order(const Assignment& assignment, Variable variable);

/// First the value that rules out the fewest values of its neighbors.
std::vector<Value> least_constraining(const Assignment& assignment, Variable variable);

}  // namespace searchlab::csp
