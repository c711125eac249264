// The flags and operands of one command, parsed by Boost.Program_options.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "experiments/define/binding.h"
#include "solvers/core/options.h"
#include "solvers/core/spec.h"

namespace searchlab::cli {

struct Flag {
  std::string name;
  std::string value;  // a word for its value in the help, or nothing for a switch
  std::string description;
  bool repeats = false;
  std::vector<std::string> choices;  // where the value is one of a few words
};

/// The flag for a domain's option: `max_solutions` is `--max-solutions`.
std::string flag_name(std::string option);

std::string describe_flags(const std::string& caption, const std::vector<Flag>& flags);

/// Everything here throws InputError.
class CommandLine {
 public:
  CommandLine(std::vector<std::string> arguments, std::vector<Flag> flags);

  [[nodiscard]] const std::vector<std::string>& arguments() const { return arguments_; }
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
  [[nodiscard]] std::vector<std::string> values(const std::string& flag) const;
  [[nodiscard]] std::optional<std::string> value(const std::string& flag) const;

  /// Throws InputError with this cause, if one of the flags is given.
  void refuse(const std::vector<std::string>& flags, std::string_view cause) const;

  template <class Parse>
  [[nodiscard]] auto parsed(const std::string& flag, const Parse& parse) const -> std::optional<decltype(parse(flag))> {
    if (!has(flag)) return std::nullopt;
    return located({"--" + flag}, [&] { return parse(values_.at(flag).front()); });
  }

  [[nodiscard]] std::optional<std::uint64_t> count(const std::string& flag, std::int64_t least,
                                                   std::int64_t most = INT64_MAX) const;

  /// The position of the value among the flag's `choices`.
  [[nodiscard]] std::optional<std::size_t> choice(const std::string& flag) const;

  /// Those of `--define`.
  [[nodiscard]] const DefinitionSources& definitions() const { return definitions_; }

  /// The spec that is the flag's value.
  [[nodiscard]] std::optional<Spec> spec(const std::string& flag) const;

  /// Every spec that the flag's values stand for, braces and all.
  [[nodiscard]] std::vector<Spec> sweeps(const std::string& flag) const;

  /// The value of `--jobs`.
  [[nodiscard]] std::size_t jobs() const { return count("jobs", 1, 1024).value_or(1); }

  /// Those of a domain's options that were given.
  [[nodiscard]] Options options(const std::vector<OptionInfo>& known) const;

 private:
  std::vector<std::string> arguments_;
  std::vector<Flag> flags_;
  std::vector<std::string> operands_;
  DefinitionSources definitions_;
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace searchlab::cli
