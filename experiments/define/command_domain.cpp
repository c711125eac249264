#include "experiments/define/command_domain.h"

#include <unistd.h>

#include "experiments/json/fields.h"
#include "experiments/process/private_copy.h"
#include "solvers/kits/parts.h"

namespace searchlab {
namespace {

// The options of a setting: the checker's words as JSON, and for a file that of its bytes.
constexpr const char* checker_option = "checker";
constexpr const char* checksum_option = "file_checksum";

std::shared_ptr<const Setting> command_setting(const Options& options, std::string_view /*shared*/ = {}) {
  const auto refuse = [](const Spec& /*spec*/) -> SolverRecipe {
    throw InputError(R"(in this domain each solver is a command, as in { command = ["sort", "{file}"] })");
  };
  return make_setting(
      {.options = options,
       .solver = refuse,
       .default_solver = [] { return ""; },
       .check = [](std::string_view /*instance*/, const Answer& /*answer*/) { return Verdict::valid(); },
       .checks_nothing = !options.contains(checker_option),
       .write = [](std::string_view text) { return text.empty() ? "" : std::string(text) + '\n'; }});
}

Options options_with(const std::vector<std::string>& checker) {
  return checker.empty() ? Options() : Options{{checker_option, to_text(checker)}};
}

}  // namespace

const Domain& command_domain() {
  static const std::shared_ptr<const Domain> domain =
      domain_of({.info = {.name = "command",
                          .summary = "command",
                          .counters = {},
                          .options = {{checker_option, "WORDS", "a command that exits with 0 for a right answer"}}},
                 .origin = {.needs_file = false},
                 .setting = command_setting});
  return *domain;
}

Instance file_instance(const std::filesystem::path& path, const std::filesystem::path& folder,
                       const std::vector<std::string>& checker) {
  const std::filesystem::path file = folder / path;
  if (::access(file.c_str(), R_OK) != 0) throw InputError({file.string()}, with_errno("can't be read"));
  if (!std::filesystem::is_regular_file(file) && !std::filesystem::is_directory(file))
    throw InputError({file.string()}, "is neither a file nor a folder, so it can't be read again for each sample");
  Options options = options_with(checker);
  options[checksum_option] = checksum_of_files(file);
  return {command_setting(options), path.string()};
}

Instance text_instance(std::string text, const std::vector<std::string>& checker) {
  return {command_setting(options_with(checker)), std::move(text)};
}

bool is_file(const Instance& instance) { return parts_of(*instance.setting).options.contains(checksum_option); }

bool is_unchanged(const Instance& instance, const std::filesystem::path& file) {
  return parts_of(*instance.setting).options.at(checksum_option) == checksum_of_files(file);
}

std::vector<std::string> checker_of(const Setting& setting) {
  const Options& options = parts_of(setting).options;
  if (!options.contains(checker_option)) return {};
  try {
    return parse_json(options.at(checker_option));
  } catch (const std::exception&) {
    throw InputError("the stored checker is no list of words");
  }
}

}  // namespace searchlab
