#include "experiments/define/source.h"

#include <embedded/_functions.py.h>

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/define/scripts.h"
#include "experiments/json/fields.h"
#include "experiments/process/process.h"

namespace searchlab {
namespace {

/// A `python` is its file and its function.
std::pair<std::string, std::string> file_and_function(const std::string& python) {
  const std::size_t colon = python.rfind(':');
  if (colon == std::string::npos || colon == 0 || colon + 1 == python.size())
    throw InputError(in_quotes(python) + " is not a file and a function, as in mine.py:h");
  return {python.substr(0, colon), python.substr(colon + 1)};
}

/// See `_functions.py`.
Command script_command(const DefinitionSource& source, const std::string& task) {
  std::ignore = file_and_function(source.python);
  return {
      {"python3", "-B", "-c", std::string(embedded::functions_py), task, source.python, source.opened_list.string()},
      source.folder.string()};
}

/// Throws InputError if there is no Python, or none that will do.
Json ask_script(const DefinitionSource& source, const std::string& task) {
  const Said said = run_tool(script_command(source, task), 60);
  if (said.ending.start_error != 0) throw InputError("a Python file needs python3; install the package of that name");
  if (!said.ending.succeeded())
    throw InputError(fmt::format("python3 {}: {}", said.ending.describe(), trim(said.errors)));
  return parse_object(said.output);
}

void inspect_python(DefinitionSource& source) {
  const auto [file, function] = file_and_function(source.python);
  if (std::error_code missing; !std::filesystem::is_regular_file(source.folder / file, missing))
    throw InputError(fmt::format("there is no file {}", in_quotes(file)));
  const Json found = ask_script(source, "describe");
  if (found.contains("error"))
    throw InputError({file, found["line"].is_number() ? found["line"].get<std::size_t>() : 0},
                     found["error"].get<std::string>());
  if (found.contains("functions"))
    throw InputError({file},
                     unknown_name(source.is_rules() ? "class" : "function", function,
                                  found[source.is_rules() ? "classes" : "functions"].get<std::vector<std::string>>()));
  source.parameters = found.value("parameters", source.parameters);
  source.takes_any_parameter = found["open"];
}

}  // namespace

Command DefinitionSource::to_start() const {
  return python.empty() ? Command{command, folder.string()} : script_command(*this, "serve");
}

Command DefinitionSource::own_words() const {
  return {python.empty() ? command : std::vector{file_and_function(python).first}, folder.string()};
}

std::string DefinitionSource::describe() const {
  return python.empty() ? fmt::format("{}", fmt::join(command, " ")) : python;
}

DefinitionSource inspected(DefinitionSource source, std::span<const std::filesystem::path> files) {
  source.name = lowercase(trim(source.name));
  if (source.name.empty() || !is_letter(source.name[0]) ||
      !std::ranges::all_of(source.name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; }))
    throw InputError(in_quotes(source.name) + " can't stand in a spec; use letters, digits and _");
  if (source.command.empty()) {
    inspect_python(source);
  } else {
    check_can_start(source.own_words());
  }
  source.checksum = scripts_checksum(source.own_words(), files);
  return source;
}

DefinitionSource submitted_function(const std::string& python) {
  DefinitionSource source{.name = "submission", .python = python, .folder = "."};
  ask_script(source, "check");
  return source;
}

std::string checked_class(const std::string& python, const std::filesystem::path& folder) {
  DefinitionSource rules{.python = python, .folder = folder};
  inspect_python(rules);
  return scripts_checksum(rules.own_words(), {});
}

DefinitionSource parse_definition(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos)
    throw InputError(in_quotes(text) + " is not a name and a function, as in mine=mine.py:h");
  constexpr std::string_view flat = ",state=flat";
  const bool is_flat = text.ends_with(flat);
  return inspected({.name = text.substr(0, equals),
                    .python = text.substr(0, text.size() - (is_flat ? flat.size() : 0)).substr(equals + 1),
                    .folder = std::filesystem::current_path(),
                    .is_flat = is_flat});
}

Json definitions_to_json(const DefinitionSources& sources) {
  auto list = Json::array();
  for (const DefinitionSource& source : sources) {
    list.push_back({{"name", source.name},
                    {"python", source.python},
                    {"command", source.command},
                    {"folder", source.folder.string()},
                    {"admissible", source.is_admissible},
                    {"optimal", source.is_optimal},
                    {"answer", source.reading},
                    {"scripts", source.checksum},
                    {"parameters", source.parameters},
                    {"open", source.takes_any_parameter}});
    if (source.lists_files) list.back()["files"] = true;
    if (source.bound) list.back()["bound"] = *source.bound;
    if (source.is_flat) list.back()["state"] = "flat";
    if (!source.opened_list.empty()) list.back()["opened"] = source.opened_list.string();
  }
  return list;
}

DefinitionSources definitions_from_json(const Json& list) {
  DefinitionSources sources;
  try {
    for (const Json& one : list) {
      sources.push_back({one.at("name"), one.at("python"), one.at("command"), one.at("folder").get<std::string>(),
                         one.at("admissible"), one.at("optimal"), one.at("answer"), one.at("scripts"),
                         one.at("parameters"), one.at("open"), one.value("files", false), one.value("opened", ""),
                         one.value("state", "") == "flat"});
      if (one.contains("bound")) sources.back().bound = one.at("bound").get<double>();
    }
  } catch (const Json::exception&) {
    throw InputError("a definition is damaged");
  }
  return sources;
}

}  // namespace searchlab
