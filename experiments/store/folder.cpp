#include "experiments/store/folder.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "experiments/store/instances_file.h"
#include "experiments/store/output_file.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

/// Removes drafts, tables and the manifest. Only the journal's writer may call this.
void remove_own_files(const fs::path& folder) {
  constexpr std::array own{files::manifest, files::instances, files::errors, files::runs,
                           files::games,    files::summary,   files::report};
  for (const std::string_view name : own) fs::remove(folder / name);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_draft(entry.path().filename().native())) fs::remove(entry.path());
  }
}

/// Whether the folder holds no more than a run leaves that is killed before its manifest is written.
bool is_barely_begun(const fs::path& folder) {
  const fs::path journal = folder / files::journal;
  return fs::is_empty(folder) ||
         (!fs::exists(folder / files::manifest) && fs::exists(journal) && fs::is_empty(journal));
}

Provenances checked_for_resume(const fs::path& folder, const Plan& plan, const Provenance& now) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError({folder.string()}, fmt::format("can't be resumed, because {}; --force starts again", cause));
  };
  if (!fs::exists(folder / files::manifest)) refuse(fmt::format("it has no {}", files::manifest));
  if (const std::string change = plan_change(folder / files::manifest, plan); !change.empty()) {
    refuse("the plan has changed: " + change);
  }
  Provenances journals = read_provenances(folder / files::manifest);
  Provenance& before = journals.try_emplace(std::string(files::journal), now).first->second;
  if (before.checksum != now.checksum) {
    refuse(
        fmt::format("the build has changed: it was commit {} with checksum {}, and is now commit {} with checksum {}",
                    before.commit, before.checksum, now.commit, now.checksum));
  }
  if (before.cpu.find(now.cpu) == std::string::npos) before.cpu += ", then " + now.cpu;
  before.jobs = std::max(before.jobs, now.jobs);
  return journals;
}

}  // namespace

Journal prepare_folder(const fs::path& folder, const Plan& plan, const Provenance& provenance, IfUsed if_used) {
  if (if_used != IfUsed::resume || !fs::is_directory(folder) || is_barely_begun(folder)) {
    return start_folder(folder, plan, {{std::string(files::journal), provenance}}, if_used);
  }
  const Provenances journals = checked_for_resume(folder, plan, provenance);
  Journal journal(folder / files::journal);
  journal.mend();
  write_manifest(folder / files::manifest, plan, journals);
  return journal;
}

Journal start_folder(const fs::path& folder, const Plan& plan, const Provenances& journals, IfUsed if_used) {
  if (fs::exists(folder) && !fs::is_directory(folder)) throw InputError({folder.string()}, "is not a folder");
  fs::create_directories(folder);
  if (if_used == IfUsed::refuse && !fs::is_empty(folder)) {
    throw InputError({folder.string()},
                     "has files in it; --force replaces its results, and run --resume goes on with them");
  }
  // The manifest comes last, so that a folder with one is whole.
  Journal journal(folder / files::journal);
  journal.clear();
  remove_own_files(folder);
  write_instances(folder / files::instances, plan);
  write_manifest(folder / files::manifest, plan, journals);
  return journal;
}

std::vector<StoredPart> stored_parts(const fs::path& folder, std::span<const std::string> only) {
  std::vector<StoredPart> parts;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    if (fs::exists(entry.path() / files::manifest, missing))
      parts.push_back({entry.path().filename().string(), entry.path()});
  }
  if (parts.empty() || fs::exists(folder / files::manifest)) return {{"", folder}};
  std::ranges::sort(parts, {}, &StoredPart::name);
  for (const std::string& name : only) located({"--only"}, [&] { return position_of(name, names_of(parts), "part"); });
  std::erase_if(parts,
                [&](const StoredPart& part) { return !only.empty() && std::ranges::count(only, part.name) == 0; });
  return parts;
}

StoredPlan read_folder(const fs::path& folder, const Domains& domains) {
  if (!fs::exists(folder / files::manifest)) {
    throw InputError({folder.string()}, fmt::format("is not a result folder: it has no {}", files::manifest));
  }
  Manifest manifest = read_manifest(folder / files::manifest, domains);
  read_stored_instances(folder / files::instances, manifest.plan);
  for (const InstanceSet& set : manifest.plan.sets) {
    if (set.instances.empty() || set.instances.size() != manifest.instance_counts[set.name]) {
      throw InputError({(folder / files::instances).string()},
                       fmt::format("lacks instances of the set '{}'", set.name));
    }
  }
  return {std::move(manifest.plan), std::move(manifest.journals)};
}

}  // namespace searchlab
