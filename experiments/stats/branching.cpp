#include "experiments/stats/branching.h"

#include <cmath>

namespace searchlab::stats {

// Newton's method. The tree's size is convex in b, so from a start that is too high it descends to the root.
double effective_branching_factor(double nodes, double depth) {
  double b = std::pow(nodes, 1 / depth);
  for (double step = 1; step > 1e-9;) {
    double size = 1;
    double slope = 0;
    for (int level = 0; level < depth; ++level) {
      slope = (slope * b) + size;
      size = (size * b) + 1;
    }
    step = (size - nodes) / slope;
    b -= step;
  }
  return b;
}

}  // namespace searchlab::stats
