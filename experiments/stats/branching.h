// The effective branching factor, as in Russell and Norvig's "Artificial Intelligence: A Modern Approach".
#pragma once

namespace searchlab::stats {

/// The b for which a uniform tree of this depth has this many nodes: 1 + b + b^2 + ... + b^depth. `depth` is at
/// least 1, and so is `nodes`, which counts the root.
double effective_branching_factor(double nodes, double depth);

}  // namespace searchlab::stats
