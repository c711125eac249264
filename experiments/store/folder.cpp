#include "experiments/store/folder.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "experiments/plan/design.h"
#include "experiments/store/instances_file.h"
#include "experiments/store/output_file.h"
#include "experiments/store/source_log.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

/// Those of every kind of experiment: the plots, or all but them.
std::vector<std::string> result_files(bool plots) {
  std::vector<std::string> names;
  for (const std::string_view name :
       {files::manifest, files::instances, files::journal, files::sources, files::errors, files::report, files::page})
    names.emplace_back(name);
  for (const KindKeys& kind : all_kinds()) {
    std::ranges::copy_if(kind.files, std::back_inserter(names),
                         [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
  }
  std::erase_if(names, [&](const std::string& name) { return name.starts_with(files::plots) != plots; });
  return names;
}

/// Whether the folder holds no more than a run leaves that is killed before its manifest is written.
bool is_barely_begun(const fs::path& folder) {
  const fs::path journal = folder / files::journal;
  return fs::is_empty(folder) ||
         (!fs::exists(folder / files::manifest) && fs::exists(journal) && fs::is_empty(journal));
}

[[noreturn]] void refuse_to_resume(const fs::path& folder, std::string_view cause) {
  throw InputError({folder.string()}, fmt::format("can't be resumed, because {}; --force starts again", cause));
}

void make_free_folder(const fs::path& folder, IfUsed if_used) {
  make_folder(folder);
  if (if_used == IfUsed::refuse && !fs::is_empty(folder)) {
    throw InputError({folder.string()},
                     "has files in it; --force replaces its results, and run --resume goes on with them");
  }
  refuse_namesakes(folder);
}

/// What a kill has left half written.
void remove_drafts(const fs::path& folder) {
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    if (is_draft(entry.path().filename().native())) fs::remove(entry.path());
  }
}

std::vector<std::string> files_of(const Views& views) {
  std::vector<std::string> names;
  for (const View& view : views) std::ranges::copy(view.files(), std::back_inserter(names));
  return names;
}

void remove_view_files(const fs::path& folder) {
  std::error_code ignored;  // there may be none, or files of the user's beside them
  for (const std::string& name : files_of(stored_views(folder / files::manifest))) fs::remove(folder / name, ignored);
  remove_drafts(folder / files::tables);
  if (fs::is_directory(folder / files::tables)) fs::remove(folder / files::tables, ignored);
}

/// The folders in `shards/` that have a journal. Throws InputError if a program is writing one.
std::vector<fs::path> idle_shards(const fs::path& folder) {
  std::vector<fs::path> shards;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / files::shards, missing)) {
    if (fs::exists(entry.path() / files::journal, missing))
      shards.push_back(Journal(entry.path() / files::journal).path().parent_path());
  }
  return shards;
}

}  // namespace

void refuse_namesakes_of(const Views& views, const fs::path& folder) {
  std::vector<std::string> own = files_of(stored_views(folder / files::manifest));
  if (fs::exists(folder / files::manifest)) std::ranges::copy(result_files(/*plots=*/true), std::back_inserter(own));
  for (const std::string& name : files_of(views)) {
    if (fs::exists(folder / name) && std::ranges::count(own, name) == 0)
      throw InputError(
          {folder.string()},
          fmt::format("has {}, which searchlab didn't write and would replace; choose another name", name));
  }
}

void replace_views(const fs::path& folder, const Views& views) {
  refuse_namesakes_of(views, folder);
  remove_view_files(folder);
  write_file(folder / files::manifest, manifest_with_views(folder / files::manifest, views));
}

void make_folder(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) throw InputError({folder.string()}, "is not a folder");
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw EnvironmentError(fmt::format("can't make the folder {}: {}", folder.string(), error.message()));
}

void refuse_namesakes(const fs::path& folder) {
  std::vector<std::string> found;
  for (const std::string& name : result_files(/*plots=*/false)) {
    if (fs::exists(folder / name)) found.emplace_back(name);
  }
  const auto has = [&](std::string_view name) { return std::ranges::count(found, name) > 0; };
  const bool are_results = contents_or_empty(folder / files::manifest).find("\"journals\"") != std::string::npos ||
                           (has(files::journal) && (has(files::instances) || fs::is_empty(folder / files::journal)));
  if (found.empty() || are_results) return;
  throw InputError(
      {folder.string()},
      fmt::format("has {}, which searchlab didn't write and would replace; choose another folder", in_words(found)));
}

void check_same_plan(const fs::path& folder, const Plan& plan) {
  if (!fs::exists(folder / files::manifest)) refuse_to_resume(folder, fmt::format("it has no {}", files::manifest));
  if (const std::string change = plan_change(folder / files::manifest, plan); !change.empty())
    refuse_to_resume(folder, "the plan has changed: " + change);
}

void check_same_build(const fs::path& folder, const Provenance& before, const std::string& checksum) {
  if (before.checksum == checksum) return;
  refuse_to_resume(folder,
                   fmt::format("the build has changed: it was commit {} with checksum {}, and now has checksum {}",
                               before.commit, before.checksum, checksum));
}

void check_same_sources(const fs::path& folder, const Plan& plan) {
  for (const auto& [solver, review] : review_sources(folder / files::sources, plan.folder)) {
    if (!review.changed.empty())
      refuse_to_resume(folder, fmt::format("{} has a file that has changed: {}", solver, review.changed));
  }
}

Journal resume_folder(const fs::path& folder, const Plan& plan, const Provenance& provenance) {
  check_same_plan(folder, plan);
  Provenances journals = read_provenances(folder / files::manifest);
  Provenance& before = journals.try_emplace(std::string(files::journal), provenance).first->second;
  check_same_build(folder, before, provenance.checksum);
  check_same_sources(folder, plan);
  if (before.cpu.find(provenance.cpu) == std::string::npos) before.cpu += ", then " + provenance.cpu;
  before.jobs = std::max(before.jobs, provenance.jobs);
  before.was_busy = before.was_busy || provenance.was_busy;

  Journal journal(folder / files::journal);
  refuse_namesakes_of(plan.views, folder);
  remove_view_files(folder);
  journal.mend();
  remove_drafts(folder);
  write_file(folder / files::manifest, manifest_text(plan, journals));
  return journal;
}

void remove_plots(const fs::path& folder) {
  std::error_code ignored;  // there may be none, or files of the user's beside them
  for (const std::string& name : result_files(/*plots=*/true)) fs::remove(folder / name, ignored);
  for (int number = 1; fs::remove(folder / files::plots / fmt::format("path-{}.svg", number), ignored);) ++number;
  remove_drafts(folder / files::plots);
  if (fs::is_directory(folder / files::plots)) fs::remove(folder / files::plots, ignored);
}

void remove_results(const fs::path& folder) {
  for (const fs::path& shard : idle_shards(folder)) fs::remove_all(shard);
  std::error_code not_empty;
  fs::remove(folder / files::shards, not_empty);
  remove_view_files(folder);
  remove_plots(folder);
  if (fs::exists(folder / files::program_copy)) fs::remove_all(folder / files::slurm);
  for (const std::string& name : result_files(/*plots=*/false)) {
    if (name != files::journal) fs::remove(folder / name);
  }
  remove_drafts(folder);
}

void clear_folder(const fs::path& folder, IfUsed if_used) {
  make_free_folder(folder, if_used);
  Journal journal(folder / files::journal);
  journal.clear();
  remove_results(folder);
  fs::remove(journal.path());
}

Journal prepare_folder(const fs::path& folder, const Plan& plan, const Provenance& provenance, IfUsed if_used) {
  if (if_used == IfUsed::resume && fs::is_directory(folder) && !is_barely_begun(folder))
    return resume_folder(folder, plan, provenance);
  return start_folder(folder, plan, {{std::string(files::journal), provenance}}, if_used);
}

// The manifest comes last, so that a folder with one is whole.
Journal start_folder(const fs::path& folder, const Plan& plan, const Provenances& journals, IfUsed if_used) {
  make_free_folder(folder, if_used);
  refuse_namesakes_of(plan.views, folder);
  Journal journal(folder / files::journal);
  journal.clear();
  remove_results(folder);
  write_instances(folder / files::instances, plan);
  write_file(folder / files::manifest, manifest_text(plan, journals));
  return journal;
}

}  // namespace searchlab
