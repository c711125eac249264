// Parses TOML with toml++, whose header is heavy: include this in few files.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace searchlab {

/// The most parts of a dotted key.
inline constexpr std::size_t deepest_key = 32;

/// Throws InputError, with `source` and the line as its place.
toml::table parse_toml(std::string_view text, const std::string& source);

}  // namespace searchlab
