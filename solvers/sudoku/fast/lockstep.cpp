#include "solvers/sudoku/fast/lockstep.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace searchlab::sudoku {
namespace {

using LaneSet = unsigned;

template <class Use>
void for_each_lane(LaneSet lanes, const Use& use) {
  for (; lanes != 0; lanes &= lanes - 1) use(static_cast<std::size_t>(std::countr_zero(lanes)));
}

template <class Test>
LaneSet lanes_where(const Test& test) {
  LaneSet lanes = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) lanes |= static_cast<LaneSet>(test(lane)) << lane;
  return lanes;
}

}  // namespace

std::span<const Completions> Lockstep::complete(std::span<const std::string_view> puzzles, std::uint64_t most,
                                                Budget& budget) {
  puzzles_ = puzzles;
  next_puzzle_ = 0;
  results_.assign(puzzles.size(), {});
  for (Lane& lane : lanes_) {
    lane.puzzle = nullptr;
    lane.untried.clear();
  }
  const auto count_node = [&](std::size_t lane) {
    budget.expand();
    ++lanes_[lane].puzzle->nodes;
  };

  for (LaneSet busy = 0;;) {
    for_each_lane(
        lanes_where([&](std::size_t lane) { return (busy >> lane & 1U) == 0 || lanes_[lane].puzzle == nullptr; }),
        [&](std::size_t lane) {
          if (refill(lane)) count_node(lane);
        });
    busy = lanes_where([&](std::size_t lane) { return lanes_[lane].puzzle != nullptr; });
    if (busy == 0) return results_;

    kernel_.propagate(grids_);
    const EachLane& outlook = grids_.outlook;
    const LaneSet solved = busy & lanes_where([&](std::size_t lane) { return outlook[lane] == Lanes::solved; });
    for_each_lane(busy & lanes_where([&](std::size_t lane) { return outlook[lane] >= 0; }), [&](std::size_t lane) {
      guess(lane, static_cast<std::size_t>(outlook[lane]));
      count_node(lane);
    });
    for_each_lane(solved, [&](std::size_t lane) { note_solution(lane, most); });
    busy &= ~solved & lanes_where([&](std::size_t lane) { return outlook[lane] != Lanes::contradiction; });
  }
}

/// The lane goes on with the cell's lowest digit, and keeps the grid without that digit for later.
void Lockstep::guess(std::size_t lane, std::size_t cell) {
  ++lanes_[lane].puzzle->guesses;
  Node& other = lanes_[lane].untried.emplace_back();
#pragma GCC unroll 27
  for (std::size_t i = 0; i < grid_cells; ++i) other[i] = grids_.cells[i][lane];
  other[cell] = static_cast<Candidates>(other[cell] & (other[cell] - 1));
  grids_.cells[cell][lane] = static_cast<Candidates>(grids_.cells[cell][lane] ^ other[cell]);
}

void Lockstep::note_solution(std::size_t lane, std::uint64_t most) {
  Completions* const puzzle = lanes_[lane].puzzle;
  if (puzzle == nullptr) return;  // another lane has just found the last that is wanted
  if (puzzle->solutions++ == 0) {
#pragma GCC unroll 27
    for (std::size_t i = 0; i < grid_cells; ++i) puzzle->first[i] = character_of(grids_.cells[i][lane]);
  }
  if (puzzle->solutions < most) return;
  for (Lane& other : lanes_) {
    if (other.puzzle != puzzle) continue;
    other.puzzle = nullptr;
    other.untried.clear();
  }
}

/// Returns false if there is nothing for the lane to do.
bool Lockstep::refill(std::size_t lane) {
  Lane& own = lanes_[lane];
  if (!own.untried.empty()) {
    load(lane, own.untried.back());
    own.untried.pop_back();
  } else if (next_puzzle_ < puzzles_.size()) {
    const std::string_view text = puzzles_[next_puzzle_];
#pragma GCC unroll 27
    for (std::size_t i = 0; i < grid_cells; ++i) grids_.cells[i][lane] = candidates_of(text[i]);
    own.puzzle = &results_[next_puzzle_++];
  } else {
    // The oldest guess of the deepest lane has the most work below it.
    Lane& deepest = *std::ranges::max_element(lanes_, {}, [](const Lane& other) { return other.untried.size(); });
    own.puzzle = deepest.untried.empty() ? nullptr : deepest.puzzle;
    if (own.puzzle == nullptr) return false;
    load(lane, deepest.untried.front());
    deepest.untried.erase(deepest.untried.begin());
  }
  return true;
}

void Lockstep::load(std::size_t lane, const Node& node) {
#pragma GCC unroll 27
  for (std::size_t i = 0; i < grid_cells; ++i) grids_.cells[i][lane] = node[i];
}

}  // namespace searchlab::sudoku
