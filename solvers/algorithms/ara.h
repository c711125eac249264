// ARA* (Likhachev, Gordon and Thrun, 2003): rounds of weighted A* with a falling weight, each of which goes on from the
// last. A round expands a state once. If it then finds a cheaper path there, that waits for the next round.
#pragma once

#include <algorithm>
#include <memory_resource>
#include <unordered_set>
#include <vector>

#include "solvers/algorithms/parts/frontier.h"
#include "solvers/algorithms/parts/parameters.h"
#include "solvers/algorithms/parts/reached.h"

namespace searchlab::paths {

class Ara {
 public:
  static Description description() {
    return {.name = "ara",
            .summary = "ARA*: anytime weighted A* whose weight falls to 1",
            .parameters = {heuristic_parameter(),
                           {"weight", "3", "of h in the first round"},
                           {"step", "0.5", "by which the weight falls after each round"},
                           Allowance::time_parameter(),
                           Allowance::nodes_parameter()},
            .aliases = {"ara*"}};
  }

  explicit Ara(const Arguments& arguments)
      : weight_(arguments.real("weight", 1, 100)), step_(arguments.real("step", 0.001, 100)), allowance_(arguments) {}

  [[nodiscard]] Claims claims(const Facts& facts) const { return allowance_.claims(facts); }

  template <Problem P>
  Answer operator()(Search<P>& search) const {
    Reached<P> reached(search);
    Frontier<P> frontier(search);
    std::pmr::unordered_set<const Node<P>*> closed(search.memory());  // in this round
    std::pmr::vector<Node<P>*> put_off(search.memory());
    const Node<P>* best = nullptr;
    double weight = weight_;
    const auto is_below_best = [&](double cost) { return best == nullptr || cost < best->g; };
    const auto reach = [&](const Node<P>& node) {
      const Node<P>* rival = nullptr;
      Node<P>* const added = reached.add_if(node, [&](const Node<P>& known) {
        rival = &known;
        return node.g < known.g;
      });
      if (added == nullptr) return;
      search.estimate(*added);
      if (search.is_goal(*added) && is_below_best(added->g)) search.improve(*(best = added));
      if (closed.contains(rival)) {
        closed.insert(added);
        search.join(*put_off.emplace_back(added));
      } else {
        frontier.push(*added, added->g + (weight * added->h));
      }
    };

    reach(search.root());
    while (frontier.best() != nullptr) {
      while (frontier.best() != nullptr && is_below_best(frontier.best()->f)) {
        if (allowance_.is_spent(search.budget()))
          return best != nullptr ? search.solved(*best) : allowance_.fell_short(search.budget());
        const Node<P>* const node = frontier.pop();
        closed.insert(node);
        for (const Node<P>& child : search.expand(*node)) reach(child);
      }
      if (best == nullptr) return search.exhausted();

      weight = std::max(1.0, weight - step_);
      closed.clear();
      reorder(search, frontier, put_off, weight, best->g);
    }
    return search.solved(*best);
  }

 private:
  /// The next round's frontier has all the waiting nodes that may lead to a solution below `bound`.
  template <Problem P>
  static void reorder(Search<P>& search, Frontier<P>& frontier, std::pmr::vector<Node<P>*>& put_off, double weight,
                      double bound) {
    std::erase_if(put_off, [](const Node<P>* node) { return !node->is_waiting; });  // a cheaper one has its place
    while (frontier.best() != nullptr) put_off.push_back(frontier.pop());
    for (Node<P>* const node : put_off) {
      search.leave(*node);
      if (node->g + node->h < bound) frontier.push(*node, node->g + (weight * node->h));
    }
    put_off.clear();
  }

  double weight_;
  double step_;
  Allowance allowance_;
};

}  // namespace searchlab::paths
