// The threads of an algorithm that declares `threads`, each with a Search of its own.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "solvers/algorithms/parts/search.h"
#include "solvers/search/crew.h"

namespace searchlab::paths {

using search::Share;
using Iteration = search::Iteration<Answer>;

template <Problem P>
class Team {
 public:
  explicit Team(Search<P>& search) : search_(search) {
    if (search.threads() == 1) return;
    crew_.emplace(search.threads(), search.budget());
    for (std::size_t thread = 0; thread < search.threads(); ++thread)
      searches_.push_back(search.for_thread(thread, crew_->budget(thread)));
  }

  /// `walk(search, share)` is a depth-first search, which expands a node only if `share.takes` its depth.
  template <class Walk>
  Iteration iterate(const Walk& walk) {
    if (Share all; !crew_) return walk(search_, all);
    return crew_->iterate([&](Share& share) {
      Search<P>& own = *searches_[share.thread()];
      own.forget_frontier();  // which a walk that met a goal has left
      return walk(own, share);
    });
  }

 private:
  Search<P>& search_;
  std::optional<search::Crew> crew_;
  std::vector<std::unique_ptr<Search<P>>> searches_;
};

}  // namespace searchlab::paths
