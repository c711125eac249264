#include "experiments/process/private_copy.h"

#include <unistd.h>

#include <cstdint>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "solvers/system/checksum.h"
#include "solvers/system/error.h"

namespace searchlab {
namespace {

/// Calls `use(entry, its path within the folder)` for each link, folder and readable file.
template <class Use>
void for_each_entry(const std::filesystem::path& folder, const Use& use) {
  namespace fs = std::filesystem;
  std::error_code unreadable;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, unreadable)) {
    if (entry.is_symlink() || entry.is_directory() ||
        (entry.is_regular_file() && ::access(entry.path().c_str(), R_OK) == 0))
      use(entry, entry.path().lexically_relative(folder));
  }
}

std::uint64_t checksum_of_bytes(const std::filesystem::path& path) {
  std::uint64_t sum = 0;
  if (std::error_code missing; !std::filesystem::is_regular_file(path, missing) || ::access(path.c_str(), R_OK) != 0)
    return sum;
  constexpr std::size_t piece = 1U << 16U;
  const Descriptor file = Descriptor::open_to_read(path);
  std::string bytes;
  for (bool has_more = true; has_more; bytes.clear()) {
    while (bytes.size() < piece && (has_more = file.read_onto(bytes, piece - bytes.size()) > 0)) {
    }
    sum = scramble(sum + checksum(bytes));
  }
  return sum;
}

/// The copy is ours to change, and keeps the times that `make` and Python go by.
void copy_entry(const std::filesystem::directory_entry& entry, const std::filesystem::path& copy) {
  namespace fs = std::filesystem;
  if (entry.is_symlink()) {
    fs::copy_symlink(entry, copy);
  } else if (entry.is_directory()) {
    fs::create_directory(copy);
  } else {
    fs::copy_file(entry, copy);
    fs::permissions(
        copy, (entry.status().permissions() & fs::perms::owner_exec) | fs::perms::owner_read | fs::perms::owner_write);
    fs::last_write_time(copy, entry.last_write_time());
  }
}

}  // namespace

std::string checksum_of_files(const std::filesystem::path& path) {
  std::uint64_t sum = checksum_of_bytes(path);
  for_each_entry(path, [&](const std::filesystem::directory_entry& entry, const std::filesystem::path& name) {
    const bool can_run = !entry.is_symlink() && (entry.status().permissions() & std::filesystem::perms::owner_exec) !=
                                                    std::filesystem::perms::none;
    const std::uint64_t content =
        entry.is_symlink() ? checksum(read_symlink(entry).native()) : checksum_of_bytes(entry);
    sum += scramble(checksum(name.native()) + scramble(content) +
                    (can_run && !entry.is_directory() ? 1 : 0));  // in any order
  });
  return fmt::format("{:016x}", sum);
}

PrivateCopy::PrivateCopy(const Command& command, Confinement confinement, std::vector<std::filesystem::path> hidden)
    : original_(std::filesystem::absolute(command.folder).lexically_normal()), confinement_(std::move(confinement)) {
  hidden.push_back(original_.parent_path());
  if (confinement_.is_isolated) sandbox_.emplace(Command{command.arguments, original_}, confinement_.shared, hidden);
}

// Without a sandbox, the folders above the copy are mirrored, so that a relative path finds what is shared.
std::filesystem::path PrivateCopy::mirrored(const std::filesystem::path& path) const {
  if (!copy_) throw std::logic_error("there is no copy");
  return copy_->path() / (sandbox_ ? "" : path.relative_path());
}

void PrivateCopy::renew() {
  namespace fs = std::filesystem;
  copy_.emplace(shelter_.path());
  try {
    fs::create_directories(folder());
    for_each_entry(original_,
                   [&](const fs::directory_entry& entry, const fs::path& name) { copy_entry(entry, folder() / name); });
    for (const fs::path& path : sandbox_ ? std::vector<fs::path>() : confinement_.shared) {
      if (fs::exists(mirrored(path))) continue;  // within another
      fs::create_directories(mirrored(path).parent_path());
      fs::create_symlink(path, mirrored(path));
    }
  } catch (const fs::filesystem_error& error) {
    throw EnvironmentError(fmt::format("can't copy {}: {}", error.path1().string(), error.code().message()));
  }
  if (!confinement_.checksum.empty() && checksum_of_files(folder()) != confinement_.checksum)
    throw EnvironmentError(original_.string() + " has changed since the run began");
}

Command PrivateCopy::enclose(Command command, const std::filesystem::path& input, bool has_starting_line) const {
  command.folder = sandbox_ ? original_ : folder();
  return sandbox_ ? sandbox_->around(command, folder(), input, has_starting_line) : command;
}

}  // namespace searchlab
