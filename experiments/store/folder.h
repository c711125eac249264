// A result folder. Its manifest, instances and journal are the source of every table in it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "experiments/plan/plan.h"
#include "experiments/store/journal.h"
#include "experiments/store/manifest.h"

namespace searchlab {

namespace files {
inline constexpr std::string_view manifest = "manifest.json";
inline constexpr std::string_view instances = "instances.jsonl";
inline constexpr std::string_view journal = "journal.jsonl";
inline constexpr std::string_view errors = "errors.log";
inline constexpr std::string_view runs = "runs.csv";
inline constexpr std::string_view games = "games.csv";
inline constexpr std::string_view summary = "summary.csv";
inline constexpr std::string_view report = "report.md";
}  // namespace files

/// What to do with a folder that has files in it.
enum class IfUsed : std::uint8_t { refuse, resume, replace };

/// Makes the folder ready for `plan`, and returns its journal. Throws InputError, having changed nothing, if the
/// folder is refused, or is to be resumed and holds another plan or the work of another build.
Journal prepare_folder(const std::filesystem::path& folder, const Plan& plan, const Provenance& provenance,
                       IfUsed if_used);

/// The same for a fresh start, whatever the folder holds, unless `if_used` refuses that.
Journal start_folder(const std::filesystem::path& folder, const Plan& plan, const Provenances& journals,
                     IfUsed if_used);

/// A suite's results are a folder for each of its parts.
struct StoredPart {
  std::string name;
  std::filesystem::path folder;
};

/// The parts in a suite's folder, or those that `only` names. Any other folder is one part without a name. Throws
/// InputError.
std::vector<StoredPart> stored_parts(const std::filesystem::path& folder, std::span<const std::string> only = {});

struct StoredPlan {
  Plan plan;
  Provenances journals;
};

/// Throws InputError.
StoredPlan read_folder(const std::filesystem::path& folder, const Domains& domains);

}  // namespace searchlab
