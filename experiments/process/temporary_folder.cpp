#include "experiments/process/temporary_folder.h"

#include <cstdlib>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

/// A program may have left folders that nobody may enter or change.
void open_up(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error)))
      fs::permissions(*entry, fs::perms::owner_all, fs::perm_options::add, error);
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent) {
  std::string name = std::filesystem::absolute(parent / "searchlab-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw EnvironmentError(with_errno("can't make " + name));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code error;
  std::filesystem::remove_all(path_, error);
  if (!error) return;
  open_up(path_);
  std::filesystem::remove_all(path_, error);
}

}  // namespace searchlab
