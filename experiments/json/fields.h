// The fields of a JSON object, with errors that say which one is wrong. Each function throws InputError, and takes a
// field that is null for a missing one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "experiments/json/json.h"
#include "solvers/core/options.h"
#include "solvers/core/outcome.h"

namespace searchlab {

const Json* find_field(const Json& object, std::string_view key);
const Json& field(const Json& object, std::string_view key);

std::string text_field(const Json& object, std::string_view key, std::optional<std::string_view> fallback = {});
std::vector<std::string> texts_field(const Json& object, std::string_view key);
std::optional<double> real_field(const Json& object, std::string_view key);
std::uint64_t count_field(const Json& object, std::string_view key, std::optional<std::uint64_t> fallback = {});
Counts counts_field(const Json& object, std::string_view key);
Status status_field(const Json& object);
bool flag_field(const Json& object, std::string_view key);
Options options_field(const Json& object, std::string_view key);

/// The fields that `JsonLine::counters` writes.
Counts read_counters(const Json& object);

/// Whether it is a number of which sums and ratios stay finite.
bool is_moderate(const Json& value);
Count to_count(std::string_view name, const Json& value);

/// Refuses a file whose `format` is above `newest`.
void check_format(const Json& file, std::uint64_t newest);

}  // namespace searchlab
