// Where a submission runs: in a copy of its folder that no earlier run has touched.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/process/sandbox.h"
#include "experiments/process/temporary_folder.h"

namespace searchlab {

/// The terms on which code runs that the user has only collected.
struct Confinement {
  bool is_isolated = true;
  std::vector<std::filesystem::path> shared;  // that it may read besides
  std::string checksum;                       // of its folder, if that is known

  bool operator==(const Confinement&) const = default;
};

/// Of the names and the bytes of all that a folder holds, or of a file's bytes. Links within aren't followed.
std::string checksum_of_files(const std::filesystem::path& path);

/// Its functions throw EnvironmentError.
class PrivateCopy {
 public:
  /// Of the command's folder. A sandbox doesn't show the `hidden` folders, nor those beside the command's.
  PrivateCopy(const Command& command, Confinement confinement, std::vector<std::filesystem::path> hidden);

  /// Makes a new one. The original must not have changed, since results of two versions would be mixed.
  void renew();
  void discard() { copy_.reset(); }
  [[nodiscard]] bool exists() const { return copy_.has_value(); }

  /// Where we find it.
  [[nodiscard]] std::filesystem::path folder() const { return mirrored(original_); }

  /// What runs the command in the copy. See Sandbox::around.
  [[nodiscard]] Command enclose(Command command, const std::filesystem::path& input = {},
                                bool has_starting_line = true) const;

 private:
  [[nodiscard]] std::filesystem::path mirrored(const std::filesystem::path& path) const;

  std::filesystem::path original_;
  Confinement confinement_;
  std::optional<Sandbox> sandbox_;
  TemporaryFolder shelter_;  // which keeps other users out, whatever a submission permits
  std::optional<TemporaryFolder> copy_;
};

}  // namespace searchlab
