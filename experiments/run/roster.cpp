#include "experiments/run/roster.h"

#include <algorithm>
#include <iterator>

#include "solvers/system/machine.h"

namespace searchlab {

// The other half of the memory is for the solvers that are at work, and for the rest of the machine.
Room Room::for_one_of(std::size_t jobs) {
  constexpr std::uint64_t descriptors_for_each = 8;  // it holds four, and needs as many again to start
  return {usable_descriptors() / descriptors_for_each / jobs, usable_memory() / 2 / jobs};
}

// Solvers take turns, so the one that has waited longest is the next to be needed, and one that has just had its turn
// is the best to stop. The latest two stay, since they may be in the middle of a game.
Roster::Member& Roster::call_up(std::size_t solver) {
  const auto found = std::ranges::find(members_, solver, &Member::solver);
  if (found != members_.end()) {
    members_.splice(members_.begin(), members_, found);
  } else {
    members_.push_front({solver, make_(solver)});
  }
  std::uint64_t held = 0;
  for (const Member& member : members_) held += member.memory_bytes;
  while (members_.size() > 2 && (members_.size() > room_.contestants || held > room_.memory_bytes)) {
    const auto stopped = std::next(members_.begin(), 2);
    held -= stopped->memory_bytes;
    members_.erase(stopped);
  }
  return members_.front();
}

}  // namespace searchlab
