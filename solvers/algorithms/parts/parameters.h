// The parameters that several algorithms share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "solvers/algorithms/parts/problem.h"
#include "solvers/core/arguments.h"
#include "solvers/core/outcome.h"

namespace searchlab::paths {

/// An algorithm that declares this gets the heuristic's estimates from `Search::estimate`, and otherwise 0.
inline Parameter heuristic_parameter() {
  return {"heuristic", "auto", "one of the heuristics, or the domain's default"};
}

/// An algorithm that declares this needs to do nothing more: its search counts and breaks ties accordingly.
inline Parameter textbook_parameter() {
  return {"textbook", "false", "the plain algorithm; a node's parent counts as a child, and ties go to the oldest"};
}

/// An algorithm that declares this makes a `Team` of its search.
inline Parameter threads_parameter() {
  return {"threads", "1", "cores to use; the answer and the counts stay the same"};
}
inline std::size_t read_threads(const Arguments& arguments) {
  return arguments.declares("threads") ? static_cast<std::size_t>(arguments.integer("threads", 1, 1024)) : 1;
}

/// An algorithm that declares this gets its value from `read_weight`.
inline Parameter weight_parameter() {
  return {"weight", "1", "f = g + weight * h; above 1 it is quicker, and no longer optimal"};
}
inline double read_weight(const Arguments& arguments) { return arguments.real("weight", 0, 100); }

/// For a parameter whose default is `none`.
inline bool is_set(const Arguments& arguments, std::string_view name) { return arguments.spec(name).name != "none"; }

/// The `time=` and `nodes=` of a search that can be stopped, and then gives the best solution so far.
class Allowance {
 public:
  static Parameter time_parameter() { return {"time", "none", "stop after this long, with the best solution so far"}; }
  static Parameter nodes_parameter() { return {"nodes", "none", "likewise after this many expansions"}; }

  explicit Allowance(const Arguments& arguments) {
    if (is_set(arguments, "time")) seconds_ = arguments.duration("time");
    if (is_set(arguments, "nodes")) nodes_ = static_cast<std::uint64_t>(arguments.integer("nodes", 1, INT64_MAX));
  }

  /// For a search that is optimal with an admissible heuristic, if it runs to its end.
  [[nodiscard]] Claims claims(const Facts& facts) const {
    return {.optimal = facts.heuristic.admissible && seconds_ == infinity && nodes_ == Limits::no_node_limit,
            .follows_clock = seconds_ != infinity};
  }

  [[nodiscard]] bool is_spent(const Budget& budget) const {
    return budget.expanded() >= nodes_ || (seconds_ != infinity && budget.elapsed() >= seconds_);
  }

  /// The answer where it was spent before any solution was found.
  [[nodiscard]] Answer fell_short(const Budget& budget) const {
    return Answer::gave_up("found no solution in " +
                           (budget.expanded() >= nodes_ ? count_of(nodes_, "node") : format_duration(seconds_)));
  }

 private:
  double seconds_ = infinity;
  std::uint64_t nodes_ = Limits::no_node_limit;
};

}  // namespace searchlab::paths
