#include "experiments/plan/definitions.h"

#include <algorithm>

#include "experiments/plan/paths.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

DefinitionSource read_definition(const ConfigValue& entry, const std::filesystem::path& folder) {
  DefinitionSource source{.name = entry.key(), .folder = folder};
  if (entry.kind() == ConfigValue::Kind::table) {
    entry.entries({"python", "command", "admissible", "optimal", "bound", "answer", "files", "state"});
    if (entry.has("python") == entry.has("command")) entry.fail("takes exactly one of 'python' and 'command'");
    source.is_admissible = entry.flag_at("admissible");
    source.is_optimal = entry.flag_at("optimal");
    source.bound = read_bound(entry);
    source.reading = lowercase(entry.text_at("answer"));
    source.is_flat = entry.choice_at("state", {"rows", "flat"}) == 1;
    if (source.is_flat && !entry.has("python")) entry.at("state").fail("goes only with 'python'");
    source.lists_files = entry.has("files");
  }
  if (entry.has("command")) {
    source.command = read_command(entry.at("command"));
  } else {
    source.python = (entry.has("python") ? entry.at("python") : entry).text();
  }
  const std::vector<std::filesystem::path> files = listed_paths(entry, "files", folder);
  return located(entry.place(), [&] { return inspected(source, files); });
}

}  // namespace

DefinitionSources read_definitions(const ConfigValue* table, const std::filesystem::path& folder,
                                   DefinitionSources given) {
  if (table == nullptr) return given;
  for (const ConfigValue& entry : table->any_entries()) {
    if (std::ranges::count(given, lowercase(entry.key()), &DefinitionSource::name) == 0)
      given.push_back(read_definition(entry, folder));
  }
  return given;
}

std::optional<double> read_bound(const ConfigValue& entry) {
  const ConfigValue* const bound = entry.find("bound");
  if (bound == nullptr) return std::nullopt;
  if (entry.flag_at("optimal")) bound->fail("has no place beside 'optimal', which is a bound of 1");
  return bound->real(1, 1e9);
}

std::vector<std::filesystem::path> listed_paths(const ConfigValue& entry, const char* key,
                                                const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  for (const ConfigValue& item : entry.has(key) ? entry.at(key).items() : std::span<const ConfigValue>()) {
    for (const auto& found : item.parsed([&](const std::string& pattern) { return expand_path(pattern, folder); }))
      paths.push_back((found / "").lexically_normal().parent_path());  // with no slash at its end
  }
  return paths;
}

std::vector<std::string> read_command(const ConfigValue& command) {
  if (command.kind() != ConfigValue::Kind::list || command.items().empty())
    command.fail(R"(expected a list of words, as in ["python3", "mine.py"]; no shell splits them)");
  std::vector<std::string> words;
  for (const ConfigValue& word : command.items()) words.push_back(word.as_flag());
  return words;
}

}  // namespace searchlab
