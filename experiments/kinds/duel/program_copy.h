// Two files with the same bytes can differ by several percent in speed, by where the page cache holds their code. That
// lasts through every process of a file, so a duel would take it for a change. A new copy for each pair makes it noise.
#pragma once

#include <filesystem>
#include <string>

#include "solvers/system/descriptor.h"

namespace searchlab {

/// The copy lies beside the program, and so finds the same libraries and data. It has no name, and so can't be left
/// behind. A script, or a program in a folder that we can't write to, isn't copied.
class ProgramCopy {
 public:
  explicit ProgramCopy(const std::filesystem::path& program);

  /// What starts the copy while this lives, or else the program.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  Descriptor copy_;
  std::string path_;
};

}  // namespace searchlab
