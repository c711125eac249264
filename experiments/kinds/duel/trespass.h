// Finds out whether one side of a duel reads the files of another version, as it does through an editable install or
// a path that is written into a script. The two sides would then time the same code.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "experiments/kinds/duel/version.h"
#include "solvers/system/descriptor.h"

namespace searchlab {

/// It watches the first two pairs. The kernel doesn't say who read a file, so a read counts only if it falls into the
/// same side's turn in both. Throws EnvironmentError.
class Trespass {
 public:
  /// Both sides may read the plan's instances and its checkers, which are today's.
  Trespass(std::array<Version, 2> versions, const Plan& plan);

  void begin_pair();

  /// Takes the reads since the last call for that side's.
  void lay_to(std::size_t side);

  /// Throws InputError if a side has read a file of which it has another version, or none.
  void end_pair(const std::string& solver);

  /// Whether the old side has had its pairs, and was seen to read nothing of its own version.
  [[nodiscard]] bool found_old_side_unused() const { return has_watched_ && pairs_ >= 2 && !has_read_own_; }

 private:
  struct Place {
    std::filesystem::path tree;
    std::filesystem::path path;  // within that

    auto operator<=>(const Place&) const = default;
  };
  using Reads = std::set<std::pair<std::size_t, Place>>;  // by side

  void watch(const Place& folder);

  std::array<Version, 2> versions_;
  std::set<std::filesystem::path> trees_;
  std::vector<std::filesystem::path> shared_;
  int pairs_ = 0;
  bool has_watched_ = false;
  bool has_read_own_ = false;
  Descriptor events_;
  std::map<int, Place> folders_;  // by the number of their watch
  Reads reads_;
  Reads earlier_reads_;
};

}  // namespace searchlab
