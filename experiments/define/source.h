// A definition as a config or a flag gives it: a function in a Python file, or a command that serves one.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "experiments/json/json.h"
#include "experiments/process/warden.h"
#include "solvers/core/catalog.h"

namespace searchlab {

struct DefinitionSource {
  std::string name;
  std::string python;  // FILE:FUNCTION, or else there is a command
  std::vector<std::string> command;
  std::filesystem::path folder;
  bool is_admissible = false;
  bool is_optimal = false;
  std::string reading;   // of its moves, if not the domain's usual one
  std::string checksum;  // of its scripts and its listed files

  std::vector<std::pair<std::string, std::string>> parameters;  // with their defaults, as far as they are known
  bool takes_any_parameter = true;
  bool lists_files = false;           // its config has said which files it reads
  std::filesystem::path opened_list;  // where a Python function's process lists the files that it opens
  bool is_flat = false;               // it takes a board as one tuple
  std::optional<double> bound;

  /// Such a one has no name, and its `python` is the class of the domain.
  [[nodiscard]] bool is_rules() const { return name.empty(); }

  [[nodiscard]] Command to_start() const;

  /// Its command, or the name of its Python file.
  [[nodiscard]] Command own_words() const;
  [[nodiscard]] std::string describe() const;
  bool operator==(const DefinitionSource&) const = default;
};

using DefinitionSources = std::vector<DefinitionSource>;

inline bool calls_python(const DefinitionSources& sources) {
  return std::ranges::any_of(sources, [](const DefinitionSource& source) { return !source.python.empty(); });
}

/// Checks the name, and that the function or the program is there, and fills in the rest. It runs none of the user's
/// code. Throws InputError.
DefinitionSource inspected(DefinitionSource source, std::span<const std::filesystem::path> files = {});

/// For one of a class, of which nothing is checked, since its faults cost only its own runs. Throws InputError.
DefinitionSource submitted_function(const std::string& python);

/// A checksum of the file of a `python`, and of the scripts that it names. It runs none of them. Throws InputError if
/// there is no such file, or no such name in it.
std::string checked_class(const std::string& python, const std::filesystem::path& folder);

/// From `NAME=FILE:FUNCTION`, perhaps with `,state=flat`, in the current folder. Throws InputError.
DefinitionSource parse_definition(const std::string& text);

/// The parser throws InputError.
Json definitions_to_json(const DefinitionSources& sources);
DefinitionSources definitions_from_json(const Json& list);

}  // namespace searchlab
