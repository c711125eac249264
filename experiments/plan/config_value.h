// A value in a TOML config that knows its key and its place, so that every complaint about it names both.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/system/error.h"

namespace searchlab {

/// Everything here throws InputError, also when a value has the wrong type.
class ConfigValue {
 public:
  enum class Kind : std::uint8_t { text, number, boolean, list, table };

  static ConfigValue load(const std::filesystem::path& path);

  /// Of a config that the program has written. A complaint names `source`, and no line.
  static ConfigValue parse(const std::string& text, const std::string& source);

  /// `assignment` is `KEY=VALUE`, with dots between the parts of the key.
  void override_with(std::string_view assignment);

  /// One of its tables, which may be missing, with those of the overrides that are for it.
  [[nodiscard]] ConfigValue table_with(const std::string& key, std::span<const std::string> overrides) const;

  [[nodiscard]] const std::string& key() const { return key_; }
  /// A key is in lower case, and this is how it was written.
  [[nodiscard]] const std::string& spelling() const { return spelling_; }
  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] Kind kind() const { return kind_; }

  /// Whether it came from the overrides and not from the file.
  [[nodiscard]] bool overridden() const { return place_.line == 0; }

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most = INT64_MAX) const;
  [[nodiscard]] double real(double least, double most) const;
  [[nodiscard]] double duration() const;
  [[nodiscard]] std::uint64_t bytes() const;

  /// A text, a number or a boolean as a flag would give it, and a list as its items between spaces.
  [[nodiscard]] std::string as_flag() const;

  /// The items of a list. Any other value stands for a list of itself.
  [[nodiscard]] std::span<const ConfigValue> items() const;

  /// The entries of a table, whose keys must be among `known`.
  std::span<const ConfigValue> entries(const std::vector<std::string>& known) const;  // NOLINT(*-use-nodiscard)
  [[nodiscard]] std::span<const ConfigValue> any_entries() const {
    expect(Kind::table);
    return children_;
  }
  [[nodiscard]] const ConfigValue* find(std::string_view key) const;
  [[nodiscard]] const ConfigValue& at(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }

  // These read a key that may be left out. It is then empty, or the first of the choices, or false.
  [[nodiscard]] std::string text_at(std::string_view key) const { return has(key) ? at(key).text() : ""; }
  [[nodiscard]] std::optional<std::uint64_t> count_at(std::string_view key, std::int64_t least,
                                                      std::int64_t most = INT64_MAX) const;
  [[nodiscard]] std::size_t choice_at(std::string_view key, const std::vector<std::string>& choices,
                                      std::string_view noun = "value") const;
  [[nodiscard]] bool flag_at(std::string_view key) const { return choice_at(key, {"false", "true"}) == 1; }

  /// The result of `parse(as_flag())`, whose errors are reported at this value.
  template <class Parse>
  [[nodiscard]] auto parsed(const Parse& parse) const {
    const std::string flag = as_flag();
    try {
      return parse(flag);
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend struct TomlReader;

  void expect(Kind kind) const;
  void set(std::span<const std::string_view> path, ConfigValue value);

  std::string key_;
  std::string spelling_;
  Place place_;
  Kind kind_ = Kind::table;
  std::string text_;  // of anything but a list or a table
  std::vector<ConfigValue> children_;
};

}  // namespace searchlab
