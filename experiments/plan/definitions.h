// The table `[define]` of a config.
#pragma once

#include <filesystem>
#include <optional>

#include "experiments/define/source.h"
#include "experiments/plan/config_value.h"

namespace searchlab {

/// `given`, and after them those of the table that have other names. `folder` is the config's. Throws InputError.
DefinitionSources read_definitions(const ConfigValue* table, const std::filesystem::path& folder,
                                   DefinitionSources given);

/// The files and folders that a key lists, if the entry has it, from the root. Throws InputError.
std::vector<std::filesystem::path> listed_paths(const ConfigValue& entry, const char* key,
                                                const std::filesystem::path& folder);

/// Its words. Throws InputError.
std::vector<std::string> read_command(const ConfigValue& command);

/// The claim `bound`, if the entry makes it.
std::optional<double> read_bound(const ConfigValue& entry);

}  // namespace searchlab
