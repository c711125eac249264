// For visiting every goal: the way to the nearest one that is left, plus a minimum spanning tree of those that are
// left. Any tour of them is at least as long. Distances are the true ones in the maze.
#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <vector>

#include "solvers/maze/finder.h"
#include "solvers/search/hash.h"

namespace searchlab::maze {
namespace {

class SpanningTree {
 public:
  SpanningTree(const Problem& problem, Budget& budget) : goals_(problem.goal_cells()), budget_(budget) {
    constexpr std::size_t to_search_a_cell = 320;  // the graph, both ways round
    budget.allocate(problem.grid().cell_count() * (to_search_a_cell + (goals_.size() * sizeof(double))));
    const search::Digraph graph = to_digraph(problem.grid());
    for (const Cell& goal : goals_) {
      distances_.push_back(search::distances_to(graph, {&goal, 1}));
      budget.check_time();
    }
    budget.release(problem.grid().cell_count() * to_search_a_cell);
  }

  double operator()(const Problem::State& state) {
    left_.clear();
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (!state.visited.has(goal)) left_.push_back({goal, distances_[goal][state.cell]});
    }
    if (left_.empty()) return 0;
    const double to_nearest = std::ranges::min(left_, {}, &Left::distance).distance;
    const auto [known, is_new] = lengths_.try_emplace(state.visited);
    if (is_new) {
      budget_.allocate(2 * sizeof *known);
      known->second = tree_length();
    }
    return to_nearest + known->second;
  }

 private:
  struct Left {
    std::size_t goal;
    double distance;
  };

  struct Hash {
    std::size_t operator()(const GoalSet& set) const { return search::hash_state(set); }
  };

  /// Prim's algorithm. It uses `left_` up.
  double tree_length() {
    for (Left& left : left_) left.distance = paths::infinity;
    left_.back().distance = 0;
    double length = 0;
    while (!left_.empty()) {
      std::swap(*std::ranges::min_element(left_, {}, &Left::distance), left_.back());
      const Left joined = left_.back();
      left_.pop_back();
      length += joined.distance;
      for (Left& left : left_)  // over terrain, the way back may cost less
        left.distance = std::min(
            {left.distance, distances_[joined.goal][goals_[left.goal]], distances_[left.goal][goals_[joined.goal]]});
    }
    return length;
  }

  std::span<const Cell> goals_;
  Budget& budget_;
  std::vector<std::vector<double>> distances_;  // by goal and cell
  std::vector<Left> left_;
  std::unordered_map<GoalSet, double, Hash> lengths_;  // by the goals that are not in the tree
};

HeuristicRecipe mst_recipe(const Arguments& /*arguments*/, const Context& context) {
  if (context.goals == Goals::any) throw InputError("mst is for visiting all goals, and overestimates the way to any");
  return {.claims = {.admissible = true, .consistent = true}, .plain = []() -> paths::Heuristic<Problem> {
            return [](const Problem& problem, Budget& budget) {
              return paths::Estimator<Problem>{SpanningTree(problem, budget)};
            };
          }};
}

}  // namespace

HeuristicCatalog::Entry mst_entry() {
  return {{.name = "mst", .summary = "a spanning tree of the goals that are left; the default for goals=all"},
          mst_recipe};
}

}  // namespace searchlab::maze
