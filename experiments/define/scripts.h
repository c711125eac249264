// The files behind a user's command.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "experiments/process/warden.h"

namespace searchlab {

bool can_start(const Command& command);

/// Throws InputError if it can't.
void check_can_start(const Command& command);

/// Whether it is a program or a library in machine code.
bool is_compiled(const std::filesystem::path& file);

/// The files that a command's words name, and those that any script among them names, as by an import or a call.
class NamedFiles {
 public:
  void add(const Command& command);

  /// Of the scripts and programs among them. Any other may be an output.
  [[nodiscard]] std::string checksum_of_scripts() const;

  /// Those that nothing has written since they were added.
  [[nodiscard]] std::vector<std::filesystem::path> unwritten() const;

 private:
  void add_named(std::string_view name, const std::filesystem::path& folder, const std::filesystem::path& script);

  std::map<std::filesystem::path, std::filesystem::file_time_type> written_;
  std::vector<std::filesystem::path> unread_;
};

/// Of the command's scripts, and of all in the `files`.
std::string scripts_checksum(const Command& command, std::span<const std::filesystem::path> files);

}  // namespace searchlab
