#include "experiments/json/fields.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "solvers/text/text.h"

namespace searchlab {
namespace {

[[noreturn]] void refuse(std::string_view key, std::string_view wanted) {
  throw InputError(fmt::format("the field {} must be {}", in_quotes(key), wanted));
}

}  // namespace

const Json* find_field(const Json& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
    if (name == key) return value.is_null() ? nullptr : &value;
  }
  return nullptr;
}

const Json& field(const Json& object, std::string_view key) {
  const Json* value = find_field(object, key);
  if (value == nullptr) throw InputError(fmt::format("the field '{}' is missing", key));
  return *value;
}

std::string text_field(const Json& object, std::string_view key, std::optional<std::string_view> fallback) {
  if (fallback && find_field(object, key) == nullptr) return std::string(*fallback);
  const Json& value = field(object, key);
  if (!value.is_string()) refuse(key, "a string");
  return value.get<std::string>();
}

std::vector<std::string> texts_field(const Json& object, std::string_view key) {
  const Json& list = field(object, key);
  if (!list.is_array()) refuse(key, "a list");
  std::vector<std::string> texts;
  for (const Json& item : list) texts.push_back(as_text(item));
  return texts;
}

std::optional<double> real_field(const Json& object, std::string_view key) {
  const Json* value = find_field(object, key);
  if (value == nullptr) return std::nullopt;
  if (!is_moderate(*value) || value->get<double>() < 0) refuse(key, "a number from 0 to 1e50");
  return value->get<double>();
}

std::uint64_t count_field(const Json& object, std::string_view key, std::optional<std::uint64_t> fallback) {
  if (fallback && find_field(object, key) == nullptr) return *fallback;
  const Json& value = field(object, key);
  if (!value.is_number_unsigned()) refuse(key, "a whole number that isn't negative");
  return value.get<std::uint64_t>();
}

Counts counts_field(const Json& object, std::string_view key) {
  Counts counts;
  const Json* given = find_field(object, key);
  if (given == nullptr) return counts;
  if (!given->is_object()) refuse(key, "an object");
  for (const auto& [name, value] : given->get_ref<const Json::object_t&>()) counts.push_back(to_count(name, value));
  return counts;
}

Status status_field(const Json& object) {
  const std::string name = text_field(object, "status");
  const auto status = to_status(name);
  if (!status) throw InputError(fmt::format("{} is not a status", in_quotes(name)));
  return *status;
}

bool flag_field(const Json& object, std::string_view key) {
  const Json* value = find_field(object, key);
  if (value != nullptr && !value->is_boolean()) refuse(key, "true or false");
  return value != nullptr && value->get<bool>();
}

Options options_field(const Json& object, std::string_view key) {
  Options options;
  if (const Json* given = find_field(object, key)) {
    for (const auto& option : given->items()) options[option.key()] = as_text(option.value());
  }
  return options;
}

Counts read_counters(const Json& object) {
  Counts counters = counts_field(object, "counters");
  const Json* const measures = find_field(object, "measures");
  if (measures == nullptr || !measures->is_object()) return counters;
  for (Count& count : counters) {
    const auto* const known = std::ranges::find(measure_names, text_field(*measures, count.name, ""));
    if (known == measure_names.end()) refuse("measures", "work, peak, rate or score for each counter");
    count.measure = static_cast<Measure>(known - measure_names.begin());
  }
  return counters;
}

bool is_moderate(const Json& value) { return value.is_number() && std::abs(value.get<double>()) <= 1e50; }

Count to_count(std::string_view name, const Json& value) {
  if (!is_moderate(value)) refuse(name, "a number of up to 1e50");
  return {name, value.get<double>()};
}

void check_format(const Json& file, std::uint64_t newest) {
  if (const std::uint64_t stored = count_field(file, "format"); stored > newest) {
    throw InputError(fmt::format("has format {}, but this searchlab reads up to {}; use a newer one", stored, newest));
  }
}

}  // namespace searchlab
