#include "experiments/plan/config_value.h"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "experiments/plan/toml_text.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"
#include "solvers/text/text_input.h"

namespace searchlab {

/// Copies a parsed document into ConfigValues, so that the rest of the program needn't know toml++.
struct TomlReader {
  std::string source;
  bool has_lines = true;

  [[nodiscard]] ConfigValue read(const toml::node& node, std::string_view key) const {
    ConfigValue value;
    value.key_ = lowercase(key);
    value.spelling_ = key;
    value.place_ = {source, has_lines ? std::max<std::size_t>(1, node.source().begin.line) : 0};
    if (const auto* table = node.as_table()) {
      std::set<std::string> keys;
      for (const auto& [name, child] : *table) {
        ConfigValue entry = read(child, name.str());
        if (!keys.insert(entry.key_).second) entry.fail("is given twice");
        value.children_.push_back(std::move(entry));
      }
    } else if (const auto* array = node.as_array()) {
      value.kind_ = ConfigValue::Kind::list;
      for (const toml::node& item : *array) value.children_.push_back(read(item, key));
    } else {
      value.kind_ = node.is_number()    ? ConfigValue::Kind::number
                    : node.is_boolean() ? ConfigValue::Kind::boolean
                                        : ConfigValue::Kind::text;
      value.text_ = scalar_text(node);
    }
    return value;
  }

  static std::string scalar_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
    if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
    std::ostringstream other;
    node.visit([&](const auto& value) { other << value; });
    return other.str();
  }

  /// A value from the command line is TOML if it can be, so `5`, `"5s"` and a bare `5s` all work.
  [[nodiscard]] ConfigValue read_override(std::string_view key, std::string_view text) const {
    try {
      return read(parse_toml(fmt::format("value = {}", text), source).at("value"), key);
    } catch (const InputError&) {
      return read(toml::value<std::string>(valid_utf8(text)), key);
    }
  }
};

ConfigValue ConfigValue::load(const std::filesystem::path& path) {
  constexpr std::uint64_t largest_config = 16 * mebibyte;
  return TomlReader{path.string()}.read(parse_toml(TextInput::from_file(path, largest_config).rest(), path.string()),
                                        "");
}

ConfigValue ConfigValue::parse(const std::string& text, const std::string& source) {
  return TomlReader{.source = source, .has_lines = false}.read(parse_toml(text, source), "");
}

ConfigValue ConfigValue::table_with(const std::string& key, std::span<const std::string> overrides) const {
  ConfigValue root;
  if (const ConfigValue* const table = find(key)) root.children_.push_back(*table);
  for (const std::string& assignment : overrides) {
    if (lowercase(trim(assignment)).starts_with(key)) root.override_with(assignment);
  }
  return root.find(key) != nullptr ? root.at(key) : ConfigValue();
}

void ConfigValue::override_with(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const std::string key = lowercase(trim(assignment.substr(0, equals)));
  const auto parts = split(key, ".");
  if (equals == std::string_view::npos || parts.empty() || parts.size() > deepest_key) {
    throw InputError({"--set"}, fmt::format("{} is not KEY=VALUE, as in limits.time=5s", in_quotes(assignment)));
  }
  const TomlReader reader{.source = "--set " + key, .has_lines = false};
  set(parts, reader.read_override(parts.back(), assignment.substr(equals + 1)));
}

void ConfigValue::set(std::span<const std::string_view> path, ConfigValue value) {
  const std::string_view part = path.front();
  auto child = std::ranges::find(children_, part, &ConfigValue::key_);
  if (kind_ == Kind::list) {  // an item goes by its `name`, or by its number from 1
    child = std::ranges::find_if(children_, [&](const ConfigValue& item) {
      const ConfigValue* name = item.find("name");
      return (name != nullptr && lowercase(name->text_) == part) || to_integer(part) == &item - children_.data() + 1;
    });
    if (child == children_.end()) value.fail(fmt::format("{} has no item {}", key_, in_quotes(part)));
  } else if (kind_ != Kind::table) {
    value.fail(fmt::format("{} is not a table", key_));
  } else if (child == children_.end()) {
    child = children_.emplace(child);
    child->key_ = part;
    child->place_ = value.place_;
  }
  if (path.size() == 1) {
    if (!child->spelling_.empty()) value.spelling_ = child->spelling_;
    *child = std::move(value);
  } else {
    child->set(path.subspan(1), std::move(value));
  }
}

void ConfigValue::fail(std::string_view cause) const {
  throw InputError(place_, key_.empty() || overridden() ? std::string(cause) : fmt::format("{}: {}", key_, cause));
}

void ConfigValue::expect(Kind kind) const {
  constexpr std::array names{"text in quotes", "a number", "true or false", "a list", "a table"};
  if (kind_ == kind) return;
  fail(fmt::format("expected {}, but found {}", names.at(static_cast<std::size_t>(kind)),
                   names.at(static_cast<std::size_t>(kind_))));
}

const std::string& ConfigValue::text() const {
  if (!overridden() || kind_ >= Kind::list) expect(Kind::text);
  return text_;
}

std::int64_t ConfigValue::integer(std::int64_t least, std::int64_t most) const {
  expect(Kind::number);
  return parsed([&](const std::string& number) { return parse_integer(number, least, most); });
}

double ConfigValue::real(double least, double most) const {
  expect(Kind::number);
  return parsed([&](const std::string& number) { return parse_real(number, least, most); });
}

double ConfigValue::duration() const { return parsed(parse_duration); }
std::uint64_t ConfigValue::bytes() const { return parsed(parse_bytes); }

std::string ConfigValue::as_flag() const {
  if (kind_ == Kind::table) fail("expected a value, but found a table");
  std::string flag = text_;
  for (const ConfigValue& item : children_) {
    if (!flag.empty()) flag += item.kind_ == Kind::list ? '\n' : ' ';
    flag += item.as_flag();
  }
  return flag;
}

std::span<const ConfigValue> ConfigValue::items() const {
  return kind_ == Kind::list ? std::span(children_) : std::span(this, 1);
}

std::span<const ConfigValue> ConfigValue::entries(const std::vector<std::string>& known) const {
  expect(Kind::table);
  for (const ConfigValue& entry : children_) {
    if (std::ranges::count(known, entry.key_) == 0)
      throw InputError(entry.place_, unknown_name("key", entry.key_, known));
  }
  return children_;
}

const ConfigValue* ConfigValue::find(std::string_view key) const {
  const auto found = std::ranges::find(children_, key, &ConfigValue::key_);
  return kind_ != Kind::table || found == children_.end() ? nullptr : &*found;
}

const ConfigValue& ConfigValue::at(std::string_view key) const {
  const ConfigValue* value = find(key);
  if (value == nullptr) fail(fmt::format("the key '{}' is missing", key));
  return *value;
}

std::optional<std::uint64_t> ConfigValue::count_at(std::string_view key, std::int64_t least, std::int64_t most) const {
  return has(key) ? std::optional(static_cast<std::uint64_t>(at(key).integer(least, most))) : std::nullopt;
}

std::size_t ConfigValue::choice_at(std::string_view key, const std::vector<std::string>& choices,
                                   std::string_view noun) const {
  if (!has(key)) return 0;
  return at(key).parsed([&](const std::string& word) { return position_of(lowercase(word), choices, noun); });
}

}  // namespace searchlab
