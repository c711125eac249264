#include "experiments/cli/command_line.h"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include <boost/program_options.hpp>

#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab::cli {
namespace {

namespace po = boost::program_options;

po::options_description to_description(const std::string& caption, const std::vector<Flag>& flags) {
  constexpr unsigned line_length = 100;
  po::options_description description(caption, line_length);
  for (const Flag& flag : flags) {
    if (flag.value.empty()) {
      description.add_options()(flag.name.c_str(), flag.description.c_str());
    } else {
      description.add_options()(flag.name.c_str(), po::value<std::string>()->value_name(flag.value),
                                flag.description.c_str());
    }
  }
  return description;
}

std::vector<po::option> parse(const std::vector<std::string>& arguments, const std::vector<Flag>& flags) {
  // An abbreviation that works today would be a promise, and a new flag could break it.
  constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(arguments).options(to_description("", flags)).style(style).run().options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> names;
    names.reserve(flags.size());
    for (const Flag& flag : flags) names.push_back("--" + flag.name);
    throw InputError(unknown_name("flag", error.get_option_name(), names));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

}  // namespace

std::string flag_name(std::string option) {
  std::ranges::replace(option, '_', '-');
  return option;
}

std::string describe_flags(const std::string& caption, const std::vector<Flag>& flags) {
  std::ostringstream text;
  text << to_description(caption, flags);
  return text.str();
}

CommandLine::CommandLine(std::vector<std::string> arguments, std::vector<Flag> flags)
    : arguments_(std::move(arguments)), flags_(std::move(flags)) {
  for (const po::option& option : parse(arguments_, flags_)) {
    const std::string value = option.value.empty() ? "true" : option.value.front();
    const auto flag = std::ranges::find(flags_, option.string_key, &Flag::name);
    if (flag == flags_.end()) {
      operands_.push_back(value);
    } else if (value.empty()) {
      throw InputError({"--" + flag->name}, "is empty");
    } else if (has(flag->name) && !flag->repeats) {
      throw InputError({"--" + flag->name}, "is given twice");
    } else {
      values_[flag->name].push_back(value);
    }
  }
  for (const std::string& text : values("define")) {
    DefinitionSource definition = located({"--define"}, [&] { return parse_definition(text); });
    if (std::ranges::count(definitions_, definition.name, &DefinitionSource::name) > 0)
      throw InputError({"--define"}, definition.name + " is given twice");
    definitions_.push_back(std::move(definition));
  }
}

std::vector<std::string> CommandLine::values(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

void CommandLine::refuse(const std::vector<std::string>& flags, std::string_view cause) const {
  for (const std::string& flag : flags) {
    if (has(flag)) throw InputError({"--" + flag}, cause);
  }
}

std::optional<std::string> CommandLine::value(const std::string& flag) const {
  return has(flag) ? std::optional(values_.at(flag).front()) : std::nullopt;
}

std::optional<std::uint64_t> CommandLine::count(const std::string& flag, std::int64_t least, std::int64_t most) const {
  return parsed(flag,
                [&](const std::string& text) { return static_cast<std::uint64_t>(parse_integer(text, least, most)); });
}

std::optional<std::size_t> CommandLine::choice(const std::string& flag) const {
  return parsed(flag, [&](const std::string& word) {
    return position_of(lowercase(word), std::ranges::find(flags_, flag, &Flag::name)->choices, flag);
  });
}

std::vector<Spec> CommandLine::sweeps(const std::string& flag) const {
  std::vector<Spec> specs;
  for (const std::string& text : values(flag))
    std::ranges::move(located({"--" + flag}, [&] { return parse_sweep(text); }), std::back_inserter(specs));
  for (Spec& spec : specs) spec = bound(std::move(spec), definitions_);
  return specs;
}

std::optional<Spec> CommandLine::spec(const std::string& flag) const {
  return parsed(flag, [&](const std::string& text) { return bound(parse_spec(text), definitions_); });
}

Options CommandLine::options(const std::vector<OptionInfo>& known) const {
  Options options;
  for (const OptionInfo& option : known) {
    if (const auto given = value(flag_name(option.name))) options[option.name] = *given;
  }
  return options;
}

}  // namespace searchlab::cli
