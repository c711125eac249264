// The contestants that one job keeps alive between their turns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>

#include "experiments/define/scripts.h"
#include "experiments/run/contestant.h"

namespace searchlab {

/// What one job's idle contestants may take up.
struct Room {
  std::size_t contestants = 0;
  std::uint64_t memory_bytes = 0;

  /// A job's share of this machine.
  static Room for_one_of(std::size_t jobs);
};

class Roster {
 public:
  struct Member {
    std::size_t solver = 0;
    std::unique_ptr<Contestant> contestant;
    std::uint64_t memory_bytes = 0;    // in its last sample
    const Setting* setting = nullptr;  // that the claims are for
    Claims claims;
    bool is_new = true;
    NamedFiles named_files;  // that are yet to be logged
  };

  using Make = std::function<std::unique_ptr<Contestant>(std::size_t solver)>;

  Roster(Room room, Make make) : room_(room), make_(std::move(make)) {}

  /// The solver's contestant, which is made if there is none. Others are stopped where there is no room for them.
  Member& call_up(std::size_t solver);

  /// Stops the one that was called up last.
  void drop_latest() { members_.pop_front(); }

 private:
  Room room_;
  Make make_;
  std::list<Member> members_;  // the most recently called first
};

}  // namespace searchlab
