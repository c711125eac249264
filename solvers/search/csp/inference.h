// Inference narrows the domains once some variables have changed. It returns false if no solution is left.
#pragma once

#include <span>

#include "solvers/core/budget.h"
#include "solvers/search/csp/assignment.h"

namespace searchlab::csp {

/// Narrows nothing, so a clash shows only when a variable has no legal value.
bool no_inference(Assignment& assignment, std::span<const Variable> changed, const Budget& budget);

/// Removes the values that clash with the variables that have just been assigned.
bool forward_check(Assignment& assignment, std::span<const Variable> changed, const Budget& budget);

/// AC-3 (Mackworth, 1977): removes each value that no choice for the other variables of a constraint supports, until
/// there is none. For a predicate that tries combinations, which is slow on many variables. All-different counts as its
/// pairs, and besides, a value that must be used and has one place left goes there.
bool ac3(Assignment& assignment, std::span<const Variable> changed, const Budget& budget);

}  // namespace searchlab::csp
