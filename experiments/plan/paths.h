// File names in a config: relative to its folder, with `${VAR}` and globs expanded.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace searchlab {

/// The paths that `pattern` matches, sorted. Throws InputError if there are none, or if a variable isn't set.
std::vector<std::filesystem::path> expand_path(std::string_view pattern, const std::filesystem::path& folder);

}  // namespace searchlab
