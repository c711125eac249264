#include "experiments/history/ledger.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/json/fields.h"
#include "experiments/store/folder.h"
#include "experiments/store/output_file.h"

namespace searchlab {
namespace {

constexpr std::uint64_t ledger_format = 1;

std::filesystem::path ledger_in(const std::filesystem::path& folder) {
  std::filesystem::path file = folder / "history.jsonl";
  make_folder(folder);
  if (!std::filesystem::is_empty(folder) && !std::filesystem::exists(file))
    throw InputError({folder.string()}, "has files in it that are not those of a history; choose another folder");
  return file;
}

std::string in_full(const BuildRecipe& recipe) {
  return fmt::format("{} for {} s gives {}", fmt::join(recipe.command, " "), recipe.seconds,
                     recipe.program + recipe.gbench);
}

}  // namespace

Ledger::Ledger(const std::filesystem::path& folder) : folder_(folder), journal_(ledger_in(folder)) {
  Damage damage;  // what a damaged line held is measured again
  std::uint64_t format = 0;
  for_each_sound_line(journal_.path(), damage, [&](std::string_view line) { format = std::max(format, read(line)); });
  located({journal_.path().string()}, [&] { check_format({{"format", format}}, ledger_format); });
  journal_.mend();
}

std::uint64_t Ledger::read(std::string_view text) {
  const Json line = parse_object(text);
  const std::uint64_t format = count_field(line, "format");
  if (format > ledger_format) return format;
  if (find_field(line, "failure") != nullptr) {
    failures_[{text_field(line, "commit"), text_field(line, "build")}] = text_field(line, "failure");
    return format;
  }
  Bout bout{{.name = text_field(line, "solver"),
             .pairs = count_field(line, "pairs"),
             .fault = text_field(line, "fault", ""),
             .omission = text_field(line, "omission", ""),
             .work = {counts_field(line, "old_work"), counts_field(line, "new_work")}},
            real_field(line, "budget").value_or(0),
            text_field(line, "machine")};
  const auto low = real_field(line, "ratio_low");
  const auto high = real_field(line, "ratio_high");
  if (const auto ratio = real_field(line, "ratio"))
    bout.result.ratio = {*ratio, low && high ? std::optional(stats::Interval{*low, *high}) : std::nullopt};
  bouts_[{text_field(line, "old"), text_field(line, "new"), text_field(line, "trial"), flag_field(line, "confirms")}] =
      std::move(bout);
  return format;
}

void Ledger::append(const std::string& line) {
  journal_.append(line);
  read(trim(line));
}

const Bout* Ledger::find(const BoutKey& key) const {
  const auto found = bouts_.find(key);
  return found == bouts_.end() ? nullptr : &found->second;
}

void Ledger::add(const BoutKey& key, const Bout& bout) {
  const DuelResult& result = bout.result;
  std::string text;
  JsonLine line(text);
  line.count("format", ledger_format).text("old", key.old_commit).text("new", key.new_commit);
  line.text("solver", result.name).text("trial", key.trial).flag("confirms", key.confirms).count("pairs", result.pairs);
  if (const auto& ratio = result.ratio) {
    line.real("ratio", ratio->value);
    if (ratio->interval) line.real("ratio_low", ratio->interval->low).real("ratio_high", ratio->interval->high);
  }
  if (!result.fault.empty()) line.text("fault", result.fault);
  if (!result.omission.empty()) line.text("omission", result.omission);
  line.counts("old_work", result.work[old_side]).counts("new_work", result.work[new_side]);
  line.real("budget", bout.budget_seconds).text("machine", bout.machine).end();
  append(text);
}

std::string Ledger::failure_of(const Commit& commit, const BuildRecipe& recipe) const {
  const auto found = failures_.find({commit.hash, in_full(recipe)});
  return found != failures_.end() && std::filesystem::exists(folder_ / log_name(commit)) ? found->second : "";
}

void Ledger::add_failure(const Commit& commit, const BuildRecipe& recipe, const Build& build) {
  make_folder((folder_ / log_name(commit)).parent_path());
  write_file(folder_ / log_name(commit), contents_or_empty(build.log));
  std::string text;
  JsonLine line(text);
  line.count("format", ledger_format).text("commit", commit.hash).text("build", in_full(recipe));
  line.text("failure", build.failure).end();
  append(text);
}

}  // namespace searchlab
