// Depth-first search: the newest node first, and of a node's children the one whose move comes first. A state is marked
// as it is generated, so the search ends on a space with cycles.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "solvers/algorithms/parts/parameters.h"
#include "solvers/algorithms/parts/reached.h"

namespace searchlab::paths {

class DepthFirst {
 public:
  static Description description() {
    return {.name = "dfs",
            .summary = "depth-first search",
            .parameters = {{"depth", "none", "go no deeper than this many moves"}}};
  }

  explicit DepthFirst(const Arguments& arguments)
      : limit_(is_set(arguments, "depth") ? static_cast<std::uint32_t>(arguments.integer("depth", 0, no_limit - 1))
                                          : no_limit) {}

  template <Problem P>
  Answer operator()(Search<P>& search) const {
    Reached<P> reached(search);
    std::pmr::vector<Node<P>*> stack({reached.add_if_new(search.root())}, search.memory());
    search.join(*stack.back());
    bool was_cut_off = false;

    while (!stack.empty()) {
      Node<P>& node = *stack.back();
      stack.pop_back();
      search.leave(node);
      if (search.is_goal(node)) return search.solved(node);
      if (node.depth == limit_) {
        was_cut_off = true;
        continue;
      }

      const auto older = std::ssize(stack);
      for (const Node<P>& child : search.expand(node)) {
        // Under a limit, a state that is reached by a shorter path has more below it to be searched.
        const auto is_shallower = [&](const Node<P>& known) { return limit_ != no_limit && child.depth < known.depth; };
        if (auto* const added = reached.add_if(child, is_shallower)) search.join(*stack.emplace_back(added));
      }
      std::reverse(stack.begin() + older, stack.end());
    }
    return was_cut_off ? Answer::gave_up("found no solution within " + count_of(limit_, "move")) : search.exhausted();
  }

 private:
  static constexpr std::uint32_t no_limit = UINT32_MAX;
  std::uint32_t limit_;
};

}  // namespace searchlab::paths
