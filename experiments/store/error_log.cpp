#include "experiments/store/error_log.h"

#include <fstream>

#include <fmt/format.h>

#include "experiments/store/folder.h"
#include "solvers/system/descriptor.h"
#include "solvers/text/encoding.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {

void ErrorLog::add(std::string_view heading, std::string_view error_output) {
  constexpr std::uint64_t largest = 16 * mebibyte;
  if (trim(error_output).empty()) return;
  const std::scoped_lock lock(mutex_);
  std::error_code missing;
  if (const std::uintmax_t size = std::filesystem::file_size(path_, missing); !missing && size >= largest) return;
  std::ofstream(path_, std::ios::app) << without_control_codes(
      fmt::format("==== {} ====\n{}\n\n", heading, trim(error_output)));
}

void ErrorLog::take_over(const std::filesystem::path& journal, const std::vector<std::string>& solvers) {
  const std::string log = '\n' + contents_or_empty(journal.parent_path() / files::errors);
  for (std::size_t start = log.find("\n==== "); start != std::string::npos;) {
    const std::size_t heading_end = log.find(" ====\n", start);
    if (heading_end == std::string::npos) return;
    const std::string heading = log.substr(start + 6, heading_end - start - 6);
    start = log.find("\n\n==== ", heading_end);
    const auto is_named = [&](const std::string& solver) {
      return heading.starts_with(solver + " on instance ") ||
             heading.find(", " + solver + " forfeits ") != std::string::npos;
    };
    if (std::ranges::any_of(solvers, is_named)) add(heading, log.substr(heading_end + 6, start - heading_end - 6));
    if (start != std::string::npos) ++start;
  }
}

}  // namespace searchlab
