// `searchlab completion`, which prints a shell's script, and `searchlab complete`, which that script asks at each Tab.
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "embedded/completion.bash.h"
#include "embedded/completion.zsh.h"
#include "experiments/cli/command.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"

namespace searchlab::cli {
namespace {

struct Candidate {
  std::string word;
  std::string description;
};

struct Candidates {
  std::vector<Candidate> words;
  bool takes_files = false;

  void add_each(const std::vector<std::string>& names) {
    for (const std::string& name : names) words.push_back({name});
  }
};

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

Candidates command_candidates() {
  Candidates found{{{"--help", "list the commands"}, {"--version", "print the version"}}};
  for (const Command& command : all_commands()) {
    if (!command.summary.empty()) found.words.push_back({command.name, command.summary});
  }
  return found;
}

/// The word for a value in the help says what it is.
Candidates value_candidates(const Flag& flag, const Domain* domain, std::string_view begun) {
  Candidates found{.takes_files = mentions(flag.value, {"FILE", "DIR", "PROGRAM"})};
  found.add_each(flag.choices);
  if (flag.value == "PLAYER") found.add_each({"human", "computer"});
  if (domain == nullptr || !mentions(flag.value, {"SPEC", "PLAYER"})) return found;
  const std::vector<Listing> catalogs = domain->catalogs();
  if (catalogs.empty()) return found;
  // In `astar(`, a heuristic comes next.
  const std::string_view call = begun.substr(0, begun.find('(') + 1);
  const bool is_solver = call.empty() && (flag.name == "solver" || flag.value == "PLAYER");
  for (const auto& [entry, claims] : (is_solver ? catalogs.front() : catalogs.back()).entries)
    found.words.push_back({fmt::format("{}{}{}", call, entry.name, call.empty() ? "" : ")"), entry.summary});
  return found;
}

/// The usage says what the operands are. One in lower case stands for itself.
Candidates operand_candidates(const Command& command, bool is_first, const KnownDomains& domains) {
  const std::vector<std::string_view> operands = split(command.operands, " ");
  if (operands.empty() || (!is_first && command.most_operands() == 1)) return {};
  const std::string_view operand = is_first ? operands.front() : operands.back();
  Candidates found{.takes_files = mentions(operand, {"CONFIG", "FILE", "DIR", "OLD", "NEW"})};
  if (mentions(operand, {"CONFIG"})) {
    for (const auto& path : shipped_configs()) found.words.push_back({path.stem().string(), "a shipped config"});
  }
  for (const auto& domain : domains.own()) {
    const DomainInfo info = domain->info();
    if (mentions(operand, {"DOMAIN", "GAME"}) && command.is_for(*domain))
      found.words.push_back({info.name, info.summary});
  }
  if (operand == lowercase(operand)) {
    for (const std::string_view word : split(operand, "|")) found.words.push_back({std::string(word)});
  }
  return found;
}

/// For the word `begun`, after the `arguments` of a command.
Candidates argument_candidates(const Command& command, const std::vector<std::string>& arguments,
                               std::string_view begun, const KnownDomains& domains) {
  const Domain* const domain = std::ranges::any_of(arguments, names_python_class)
                                   ? nullptr
                                   : named_domain(command, arguments, domains);  // a key runs no code
  const std::vector<Flag> flags = flags_of(command, domain);
  const Flag* awaits_value = nullptr;
  bool has_operand = false;
  for (const std::string& argument : arguments) {
    has_operand = has_operand || (awaits_value == nullptr && !argument.starts_with('-'));
    const auto flag = std::ranges::find_if(flags, [&](const Flag& one) { return argument == "--" + one.name; });
    awaits_value = flag != flags.end() && !flag->value.empty() ? &*flag : nullptr;
  }
  if (awaits_value != nullptr) return value_candidates(*awaits_value, domain, begun);
  if (!begun.starts_with('-')) return operand_candidates(command, !has_operand, domains);
  Candidates found{{{"--help", "explain the flags"}}};
  for (const Flag& flag : flags) found.words.push_back({"--" + flag.name, flag.description});
  return found;
}

/// The operand is the command line as far as the cursor. This prints `files` or `words`, and then a line of
/// `word:description` for each candidate.
Exit complete(const CommandLine& line, const KnownDomains& domains) {
  const std::string& typed = line.operands().front();
  const std::vector<std::string_view> pieces = split(typed, " ");
  std::vector<std::string> words(pieces.begin(), pieces.end());
  if (words.size() < 2 || typed.ends_with(' ')) words.resize(std::max<std::size_t>(words.size() + 1, 2));
  std::string begun = words.back();
  words.pop_back();
  if (const std::size_t equals = begun.find('='); begun.starts_with("--") && equals != std::string::npos) {
    words.push_back(begun.substr(0, equals));
    begun.erase(0, equals + 1);
  }
  begun.erase(0, begun.find_first_not_of("'\""));

  Candidates found = words.size() == 1 ? command_candidates() : Candidates();
  for (const Command& command : all_commands()) {
    if (words.size() > 1 && command.name == words[1])
      found = argument_candidates(command, {words.begin() + 2, words.end()}, begun, domains);
  }
  print(found.takes_files ? "files\n" : "words\n");
  for (const auto& [word, description] : found.words) {
    if (word.starts_with(begun)) print(fmt::format("{}{}{}\n", word, description.empty() ? "" : ":", description));
  }
  return Exit::done;
}

Exit print_completion_script(const CommandLine& line, const KnownDomains& /*domains*/) {
  const bool is_bash = position_of(line.operands().front(), std::vector<std::string>{"bash", "zsh"}, "shell") == 0;
  print(is_bash ? embedded::completion_bash : embedded::completion_zsh);
  return Exit::done;
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .operands = "bash|zsh",
          .summary = "Prints the script with which a shell completes commands, flags and names.",
          .example = "eval \"$(searchlab completion bash)\"",
          .action = print_completion_script};
}

Command complete_command() { return {.name = "complete", .operands = "LINE", .action = complete}; }

}  // namespace searchlab::cli
