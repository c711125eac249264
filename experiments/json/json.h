// JSON from text and to text, by nlohmann-json. This header only names the library's type, and fields.h has all of it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace searchlab {

using Json = nlohmann::ordered_json;

// Each parser throws InputError.

Json parse_json(std::string_view text);
Json parse_object(std::string_view text);
/// The same for a solver's reply, of which few fields are allowed: each costs a search among the others.
Json parse_reply_object(std::string_view text);
/// An error names the line where the file stops being JSON. A bare `NaN` or `Infinity`, as Google Benchmark writes, is
/// null.
Json read_json_file(const std::filesystem::path& path);

/// On one line, unless there is an `indent`. Bytes that aren't UTF-8 are replaced.
std::string to_text(const Json& value, int indent = -1);

/// A string as it is, and any other value as JSON.
std::string as_text(const Json& value);

}  // namespace searchlab
