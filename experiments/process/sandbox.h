// Runs a program under bubblewrap, where it sees the system and little else, and has no network.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "experiments/process/warden.h"

namespace searchlab {

/// Whether `path` is `folder` or lies below it, going by their names.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The file that a command's first word stands for, or an empty path.
std::filesystem::path find_program(const Command& command);

/// Of our variables, those that can be no secret. Bubblewrap must have no others, since it stays within the sandbox.
std::vector<std::string> sandbox_environment();

/// Every path here is absolute.
class Sandbox {
 public:
  /// It shows the system's programs and libraries, the installations of Python, Java and the command's program, and
  /// what is `shared`. A `hidden` folder is empty even where it lies within one of those.
  Sandbox(const Command& command, std::span<const std::filesystem::path> shared,
          std::span<const std::filesystem::path> hidden);

  [[nodiscard]] bool shows(const std::filesystem::path& path) const;

  /// The command, with `copy` in the place of its folder. It can write only that and a /tmp of its own, and can also
  /// read the `input` file if one is named. Only a warden can start it, unless `has_starting_line` is false.
  [[nodiscard]] Command around(const Command& command, const std::filesystem::path& copy,
                               const std::filesystem::path& input, bool has_starting_line) const;

 private:
  struct Mount {
    std::filesystem::path path;
    bool is_shown = true;
  };

  void add(const Mount& mount);

  std::vector<Mount> mounts_;  // each comes after those that it lies within
};

/// Throws InputError, with bubblewrap's reason, if this machine can't isolate a program.
void check_can_isolate();

}  // namespace searchlab
