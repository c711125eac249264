#include "experiments/kinds/duel/trespass.h"

#include <sys/inotify.h>

#include <cerrno>
#include <cstring>

#include <fmt/format.h>

#include "experiments/define/command_domain.h"
#include "experiments/define/scripts.h"
#include "experiments/kinds/duel/duel.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

/// Python reads `__pycache__/NAME.TAG.pyc` in the place of `NAME.py`.
fs::path source_behind(const fs::path& file) {
  if (file.parent_path().filename() != "__pycache__") return file;
  const std::string name = file.filename().string();
  return file.parent_path().parent_path() / (name.substr(0, name.find('.')) + ".py");
}

}  // namespace

Trespass::Trespass(std::array<Version, 2> versions, const Plan& plan)
    : versions_(std::move(versions)),
      trees_{versions_[old_side].folder, versions_[new_side].folder, versions_[old_side].in_place_of} {
  NamedFiles checkers;
  for (const Command& checker : plan.checkers()) checkers.add(checker);
  shared_ = checkers.unwritten();
  for (const InstanceSet& set : plan.sets) {
    for (const auto& [number, instance] : set.instances) {
      if (is_file(instance)) shared_.push_back(plan.folder / instance.text);
    }
  }
  for (fs::path& path : shared_) path = fs::weakly_canonical(path);
}

void Trespass::begin_pair() {
  if (pairs_ >= 2 || versions_[old_side].folder == versions_[new_side].folder) return;
  events_ = Descriptor(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  if (!events_) throw EnvironmentError(with_errno("can't watch which files the two sides read"));
  has_watched_ = true;
  for (const fs::path& tree : trees_) watch({tree, ""});
}

void Trespass::watch(const Place& folder) {
  const fs::path path = folder.tree / folder.path;
  if (!folder.path.empty() && (is_beside_versions(path) || trees_.contains(path))) return;
  const int number = ::inotify_add_watch(events_.number(), path.c_str(), IN_ACCESS | IN_CREATE);
  if (number < 0 && errno == ENOSPC)
    throw EnvironmentError(fmt::format("{} has more folders than can be watched; raise fs.inotify.max_user_watches",
                                       folder.tree.string()));
  folders_[number] = folder;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
    if (fs::is_directory(entry.symlink_status(unreadable))) watch({folder.tree, folder.path / entry.path().filename()});
  }
}

void Trespass::lay_to(std::size_t side) {
  std::string bytes;
  while (events_ && events_.read_onto(bytes) > 0) {
  }
  inotify_event event{};
  for (std::size_t at = 0; at < bytes.size(); at += sizeof event + event.len) {
    std::memcpy(&event, &bytes[at], sizeof event);
    const Place& folder = folders_[event.wd];
    // One side may make a `__pycache__`, from which the other then reads.
    if (event.mask == (IN_CREATE | IN_ISDIR)) watch({folder.tree, folder.path / &bytes[at + sizeof event]});
    if (event.mask != IN_ACCESS) continue;  // as for a folder that is listed
    has_read_own_ = has_read_own_ || (side == old_side && folder.tree == versions_[side].folder);
    if (folder.tree != versions_[side].folder)
      reads_.insert({side, {folder.tree, source_behind(folder.path / &bytes[at + sizeof event])}});
  }
}

void Trespass::end_pair(const std::string& solver) {
  ++pairs_;
  events_ = {};
  folders_.clear();
  for (const auto& read : reads_) {
    const auto& [side, place] = read;
    const fs::path file = place.tree / place.path;
    std::error_code missing;
    if (!earlier_reads_.contains(read) || fs::equivalent(file, own_program, missing) ||
        std::ranges::any_of(shared_, [&](const fs::path& shared) { return is_within(file, shared); }) ||
        contents_or_empty(file) == contents_or_empty(versions_[side].folder / place.path))
      continue;
    throw InputError(fmt::format(
        "the {} side of {} reads {}, which belongs to another version, so the two can't be told apart. Have the solver "
        "find its files by a relative path or through a variable, as with PYTHONPATH=$PWD/src in place of an editable "
        "install",
        side == old_side ? "old" : "new", in_quotes(solver), file.string()));
  }
  earlier_reads_ = std::exchange(reads_, {});
}

}  // namespace searchlab
