#include "experiments/store/source_log.h"

#include <algorithm>
#include <fstream>
#include <functional>

#include "experiments/json/fields.h"
#include "experiments/process/private_copy.h"
#include "experiments/store/line_reader.h"
#include "solvers/core/json_line.h"

namespace searchlab {
namespace {

/// A project may be moved with all that lies near it, and the system's files stay where they are.
std::filesystem::path as_logged(const std::filesystem::path& file, const std::filesystem::path& base) {
  const bool is_near = base.has_relative_path() && is_within(file, base.root_path() / *base.relative_path().begin());
  return is_near ? file.lexically_relative(base) : file;
}

bool can_be_source(const std::filesystem::path& file) {
  std::error_code missing;
  return !is_within(file, "/proc") && !is_within(file, "/sys") && !std::filesystem::is_directory(file, missing);
}

/// A line that a kill has torn is left out. The sample that it was for isn't in the journal either.
void for_each_source(const std::filesystem::path& log, const std::function<void(const Json&)>& use) {
  if (std::filesystem::exists(log))
    for_each_line(log, [&](std::string_view line) { use(parse_object(line)); }, [](const InputError& /*error*/) {});
}

}  // namespace

void SourceLog::add(const std::string& solver, std::span<const std::filesystem::path> files) {
  std::string lines;
  for (const std::filesystem::path& file : files) {
    if (!added_.emplace(solver, file).second || !can_be_source(file)) continue;
    JsonLine(lines)
        .text("solver", solver)
        .text("file", as_logged(file, base_).string())
        .text("checksum", checksum_of_files(file))
        .end();
  }
  append(lines);
}

void SourceLog::take_over(const std::filesystem::path& other, std::span<const std::string> solvers) const {
  std::string lines;
  for_each_source(other, [&](const Json& line) {
    if (std::ranges::count(solvers, text_field(line, "solver")) > 0) lines += to_text(line) + '\n';
  });
  append(lines);
}

void SourceLog::append(const std::string& lines) const {
  if (lines.empty()) return;
  const std::string before = contents_or_empty(path_);
  const bool is_torn = !before.empty() && before.back() != '\n';
  if (!(std::ofstream(path_, std::ios::app) << (is_torn ? "\n" : "") << lines).flush())
    throw EnvironmentError(with_errno("can't write " + path_.string()));
}

std::map<std::string, SourceReview> review_sources(const std::filesystem::path& log,
                                                   const std::filesystem::path& base) {
  std::map<std::string, SourceReview> reviews;
  std::map<std::string, std::string> checksums;  // by file, since solvers share libraries
  for_each_source(log, [&](const Json& line) {
    SourceReview& review = reviews[text_field(line, "solver")];
    const std::string file = text_field(line, "file");
    review.has_unknown_files = review.has_unknown_files || file.empty();
    if (file.empty()) return;
    if (!checksums.contains(file)) checksums[file] = checksum_of_files(base / file);
    if (checksums[file] != text_field(line, "checksum")) review.changed = file;
  });
  return reviews;
}

}  // namespace searchlab
