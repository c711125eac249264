// One iteration of IDA*, for a heuristic that spends its time waiting for memory.
//
// The recursion can't ask for a node's table entries before it has those of the node's parent. This takes the next
// several nodes of the depth-first order at once, asks for the entries of all their children, and only then reads them.
// It stops at the same goal with the same counts as the recursion, because work counts only once all before it in that
// order is done.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"
#include "solvers/search/space.h"

namespace searchlab::search {

/// A space whose moves all cost 1, with up to 4 in a state, and which makes a child in two steps: `begin_move` asks for
/// what `estimate` and `finish_move` will read.
template <class S>
concept PrefetchingSpace = Space<S> && requires(const S& space, NodeOf<S> node, typename S::Step step) {
  { space.allows(node.state, space.moves_after(node.move)[0]) } -> std::same_as<bool>;
  { space.begin_move(node.state, node.move) } -> std::same_as<typename S::Step>;

  { space.estimate(node.state, step) } -> std::same_as<int>;
  space.finish_move(node.state, step, node);
};

template <PrefetchingSpace S>
class PrefetchingDescent {
 public:
  static constexpr int deepest = 256;

  PrefetchingDescent(const S& space, Budget& budget) : space_(space), budget_(budget) {}

  /// The path to the first goal within `bound`. If there is none, `next_bound` is lowered to the least f beyond it.
  Path<S> descend(const NodeOf<S>& root, int bound, int& next_bound) {
    pool_ = {{root}};
    free_.clear();
    stack_ = {{}, {}};  // the root, above a place for the work that follows the last node
    for (unsigned round = 1;; ++round) {
      charge(std::exchange(stack_.back().work_before, {}));
      if (stack_.size() == 1) return std::nullopt;
      if (is_goal(stack_.back())) return replay(root, pool_[stack_.back().slot]);
      begin_batch();
      next_bound = std::min(next_bound, finish_batch(bound));
      if (round % 256 == 0) budget_.check_time();
    }
  }

 private:
  static constexpr std::size_t batch_size = 32;
  static constexpr std::size_t most_moves = 4;

  struct Work {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
  };

  struct Held {
    NodeOf<S> node{};
    unsigned g = 0;
    std::array<std::uint64_t, deepest / 32> path{};  // two bits for each move: its place among those that could follow
  };

  /// A node that is still to be expanded. The top of the stack is the first in depth-first order.
  struct Waiting {
    std::size_t slot = 0;
    Work work_before;  // since the waiting node before it
  };

  struct Begun {
    typename S::Step step;
    std::uint64_t place;
  };

  [[nodiscard]] bool is_goal(const Waiting& waiting) const { return space_.is_goal(pool_[waiting.slot].node.state); }

  void charge(Work work) {
    const std::uint64_t left = budget_.nodes_left();
    budget_.charge(std::min(work.expanded, left), work.generated);
    if (work.expanded > left) throw LimitReached(Status::node_limit);
  }

  /// Nothing beyond a goal is begun.
  void begin_batch() {
    std::size_t count = 0;
    for (taken_ = 0; taken_ < batch_size && stack_.size() > 1 && !is_goal(stack_.back()); ++taken_) {
      batch_[taken_] = stack_.back();
      stack_.pop_back();
      const NodeOf<S>& node = pool_[batch_[taken_].slot].node;
      std::uint64_t place = 0;
      for (const auto move : space_.moves_after(node.move)) {
        if (space_.allows(node.state, move)) begun_[count++] = {space_.begin_move(node.state, move), place};
        ++place;
      }
      ends_[taken_ + 1] = count;
    }
    while (free_.size() < count) {
      free_.push_back(pool_.size());
      pool_.emplace_back();
    }
  }

  /// Goes backward through the batch, so that the first child ends on top. Returns the least f beyond the bound.
  int finish_batch(int bound) {
    int least_beyond = std::numeric_limits<int>::max();
    for (std::size_t i = taken_; i-- > 0;) {
      const Held& parent = pool_[batch_[i].slot];
      for (std::size_t j = ends_[i + 1]; j-- > ends_[i];) {
        const int f = static_cast<int>(parent.g) + 1 + space_.estimate(parent.node.state, begun_[j].step);
        if (f <= bound) {
          push_child(parent, begun_[j]);
        } else {
          least_beyond = std::min(least_beyond, f);
        }
        ++stack_.back().work_before.generated;
      }
      stack_.back().work_before.expanded += 1 + batch_[i].work_before.expanded;
      stack_.back().work_before.generated += batch_[i].work_before.generated;
      free_.push_back(batch_[i].slot);
    }
    return least_beyond;
  }

  void push_child(const Held& parent, const Begun& begun) {
    Held& child = pool_[free_.back()];
    stack_.push_back({free_.back()});
    free_.pop_back();
    space_.finish_move(parent.node.state, begun.step, child.node);
    child.g = parent.g + 1;
    child.path = parent.path;
    child.path[parent.g / 32] |= begun.place << (2 * (parent.g % 32));
  }

  [[nodiscard]] std::vector<typename S::Move> replay(const NodeOf<S>& root, const Held& goal) const {
    std::vector<typename S::Move> moves(goal.g);
    for (unsigned g = 0; g < goal.g; ++g)
      moves[g] =
          space_.moves_after(g == 0 ? root.move : moves[g - 1])[(goal.path[g / 32] >> (2 * (g % 32))) % most_moves];
    return moves;
  }

  const S& space_;
  Budget& budget_;
  std::vector<Held> pool_;
  std::vector<std::size_t> free_;
  std::vector<Waiting> stack_;
  std::array<Waiting, batch_size> batch_{};
  std::size_t taken_ = 0;
  std::array<Begun, batch_size * most_moves> begun_{};
  std::array<std::size_t, batch_size + 1> ends_{};  // of each node's children in `begun_`
};

}  // namespace searchlab::search
