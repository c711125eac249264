// Two files with the same bytes can differ in speed by a third, if they were written in different ways, as by a linker
// and by `cp`. The page cache then holds them in pages of other sizes and places. That lasts through every process of
// a file, so a duel would take it for a change. Here the code of both sides gets new pages for each pair.
//
// A coin should pick the side that comes first, since that side tends to get the same memory each time.
#pragma once

#include <array>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "experiments/define/scripts.h"
#include "solvers/system/descriptor.h"

namespace searchlab {

using CodeFiles = std::set<std::filesystem::path>;

/// The compiled files among these, and the libraries that they load under these variables.
CodeFiles code_among(const NamedFiles& files, const std::vector<std::string>& variables);

/// Has the kernel read each file from its disk again, unless both sides have it.
void reload(const std::array<CodeFiles, 2>& sides, std::size_t first);

/// For searchlab itself, which can't be reloaded while it runs. The copy lies beside the program, and so finds the same
/// libraries and data. It has no name, and so can't be left behind. A script, or a program in a folder that we can't
/// write to, isn't copied.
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
