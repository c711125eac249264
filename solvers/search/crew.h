// Several threads on one depth-first search, with the answer and the counts of one.
//
// Every thread walks the whole top of the tree. The nodes at one depth cut the depth-first order into stretches, and a
// thread goes below such a node only if it has drawn that stretch's number. What comes first in that order decides, be
// it a goal or a failure, and the work that counts is that of the stretches up to there.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "solvers/core/budget.h"

namespace searchlab::search {

/// One thread's part in a walk. By default it is all of it.
class Portion {
 public:
  static constexpr std::uint32_t no_split = std::numeric_limits<std::uint32_t>::max();

  virtual ~Portion() = default;

  [[nodiscard]] std::size_t thread() const { return thread_; }
  [[nodiscard]] bool is_whole() const { return split_depth_ == no_split; }
  [[nodiscard]] std::uint32_t split_depth() const { return split_depth_; }

  /// Ask before each node is expanded, down to the split depth. Throws LimitReached.
  bool takes(std::uint32_t depth) { return depth != split_depth_ || takes_next(); }

 protected:
  virtual bool takes_next() { return true; }

  std::size_t thread_ = 0;
  std::uint32_t split_depth_ = no_split;
};

/// What one iteration of IDA* comes to.
template <class Found>
struct Iteration {
  std::optional<Found> found;
  double next_bound = std::numeric_limits<double>::infinity();  // the least f that was over the bound
};

class Crew {
 public:
  /// The threads divide the memory of `budget`, and their work is charged to it after each walk.
  Crew(std::size_t threads, Budget& budget);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// What that thread's search spends.
  Budget& budget(std::size_t thread);

  /// `walk(portion)` returns an Iteration. It is called several times, and must meet the same nodes in the same order.
  template <class Walk>
  auto iterate(const Walk& walk) {
    std::vector<decltype(walk(std::declval<Portion&>()))> all(members_.size());
    const auto finder =
        run([&](Portion& portion) { return (all[portion.thread()] = walk(portion)).found.has_value(); });
    for (const auto& one : all) all[0].next_bound = std::min(all[0].next_bound, one.next_bound);
    if (!finder) all[0].found.reset();
    return std::move(all[finder.value_or(0)]);
  }

 private:
  class Member;
  struct Round;
  struct Stretch;
  using Walk = std::function<bool(Portion&)>;

  /// Returns the thread that met the first goal.
  std::optional<std::size_t> run(const Walk& walk);
  std::optional<std::uint32_t> depth_to_split_at(const Walk& walk);
  void charge(const Stretch& stretch);
  [[noreturn]] void stop_within(std::uint64_t stretch, std::uint32_t split_depth, const Walk& walk);

  Budget& budget_;
  std::vector<std::unique_ptr<Member>> members_;
  bool may_be_large_ = true;
};

/// One thread's search within a bound on f.
template <class Found>
using Walker = std::function<Iteration<Found>(double bound, Portion&)>;

/// The iterations of IDA* from the first `bound` on. It is apart from the search, and so compiled once for all spaces.
template <class Found>
[[gnu::noinline]] std::optional<Found> deepen_in_threads(std::size_t threads, Budget& budget, double bound,
                                                         const std::function<Walker<Found>(Budget&)>& make_walker) {
  Crew crew(threads, budget);
  std::vector<Walker<Found>> walkers;
  while (walkers.size() < threads) walkers.push_back(make_walker(crew.budget(walkers.size())));
  while (!std::isinf(bound)) {
    auto [found, next_bound] =
        crew.iterate([&](Portion& portion) { return walkers[portion.thread()](bound, portion); });
    if (found) return std::move(found);
    bound = next_bound;
  }
  return std::nullopt;
}

}  // namespace searchlab::search
