#include "experiments/history/repository.h"

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/process/process.h"
#include "solvers/system/error.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// Each ends in a zero byte. What follows the last is no record.
std::vector<std::string_view> records_in(std::string_view text) {
  return split(text.substr(0, text.rfind('\0') + 1), std::string_view("\0", 1));
}

}  // namespace

Repository::Repository(const std::filesystem::path& config, std::stop_token stop) : stop_(std::move(stop)) {
  if (!can_start({{"git"}})) throw EnvironmentError("this takes git; install the package of that name");
  const std::string variables = git(".", {"rev-parse", "--local-env-vars"});
  for (const std::string_view name : split(variables, "\n")) {
    if (!name.starts_with("GIT_CONFIG")) unsetting_.push_back(fmt::format("--unset={}", name));
  }
  try {
    std::string root = git(std::filesystem::absolute(config).parent_path(), {"rev-parse", "--show-toplevel"});
    root.pop_back();
    root_ = std::filesystem::canonical(root);
  } catch (const EnvironmentError& error) {
    throw InputError({config.string()},
                     fmt::format("has to be in the git repository whose commits it measures ({})", error.what()));
  }
}

Command Repository::apart(Command command) const {
  command.arguments.insert(command.arguments.begin(), unsetting_.begin(), unsetting_.end());
  return command;
}

std::string Repository::git(const std::filesystem::path& folder, std::vector<std::string> arguments) const {
  constexpr double patience = 3600;
  const std::string task = arguments.front();
  arguments.insert(arguments.begin(), {"git", "-c", "core.hooksPath=/dev/null"});
  Said said = run_tool(apart({std::move(arguments), folder.string()}), patience, stop_);
  if (said.ending.succeeded()) return std::move(said.output);
  throw EnvironmentError(
      fmt::format("git {}: {}", task, said.errors.empty() ? said.ending.describe() : trim(said.errors)));
}

std::vector<Commit> Repository::log(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"log", "-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H %cI %s"});
  arguments.emplace_back("--");
  const std::string text = git(root_, std::move(arguments));
  std::vector<Commit> commits;
  for (const std::string_view line : records_in(text)) {
    const std::size_t date = line.find(' ') + 1;
    const std::size_t subject = line.find(' ', date) + 1;
    commits.push_back({std::string(line.substr(0, date - 1)), std::string(line.substr(date, subject - date - 1)),
                       without_control_codes(valid_utf8(line.substr(subject)))});
  }
  return commits;
}

std::string Repository::shallow_advice() const {
  return git(root_, {"rev-parse", "--is-shallow-repository"}).starts_with("true")
             ? "; this is a shallow clone, so run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"
             : "";
}

Commit Repository::find(const std::string& ref) const {
  try {
    const std::string hash = git(root_, {"rev-parse", "--verify", "--end-of-options", ref});
    return log({"-1", fmt::format("{}^{{commit}}", trim(hash))}).at(0);
  } catch (const std::logic_error&) {  // NOLINT(*-empty-catch): a ref such as ^HEAD names no commit either
  } catch (const EnvironmentError&) {  // NOLINT(*-empty-catch)
  }
  throw InputError(fmt::format("{} is not a commit of {}{}", in_quotes(ref), root_.string(), shallow_advice()));
}

std::vector<Commit> Repository::line_of(const std::string& range) const {
  const std::size_t dots = range.find("..");
  if (dots == std::string::npos || dots == 0 || range.find("...") != std::string::npos)
    throw InputError(in_quotes(range) + " is not a range with a start, as in v1..HEAD");
  const Commit start = find(range.substr(0, dots));
  const Commit end = find(dots + 2 == range.size() ? "HEAD" : range.substr(dots + 2));
  std::vector<Commit> commits = log({"--first-parent", "--reverse", start.hash + ".." + end.hash});
  if (commits.empty()) throw InputError(in_quotes(range) + " has no commit in it; the older end comes first");
  const std::vector<Commit> first_and_parent = log({"--first-parent", "-2", commits.front().hash});
  if (first_and_parent.size() < 2)
    throw InputError(fmt::format("the ends of {} have no history in common{}", in_quotes(range), shallow_advice()));
  commits.insert(commits.begin(), first_and_parent.back());
  return commits;
}

// `git archive` would leave out what is marked export-ignore, and a worktree would be listed in the user's repository.
void Repository::copy(const std::filesystem::path& source, const std::string& hash,
                      const std::filesystem::path& tree) const {
  std::filesystem::create_directories(tree);
  git(tree, {"init", "--quiet", hash.size() > 40 ? "--object-format=sha256" : "--object-format=sha1"});
  git(tree, {"fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", source.string(), hash});
  git(tree, {"checkout", "--quiet", "--no-recurse-submodules", "--detach", hash});
  const std::string listing = git(tree, {"ls-tree", "-r", "-d", "-z", hash});
  for (const std::string_view line : records_in(listing)) {
    const std::string_view path = line.substr(line.find('\t') + 1);
    if (const auto words = split(line, " \t"); words[1] == "commit" && std::filesystem::exists(source / path / ".git"))
      copy(source / path, std::string(words[2]), tree / path);
  }
}

}  // namespace searchlab
