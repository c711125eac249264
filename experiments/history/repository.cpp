#include "experiments/history/repository.h"

#include <fmt/format.h>

#include "experiments/define/scripts.h"
#include "experiments/store/output_file.h"
#include "solvers/system/error.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// Each ends in a zero byte. What follows the last is no record.
std::vector<std::string_view> records_in(std::string_view text) {
  return split(text.substr(0, text.rfind('\0') + 1), std::string_view("\0", 1));
}

std::filesystem::path path_in(std::string line) {
  line.pop_back();
  return line;
}

}  // namespace

Repository::Repository(const std::filesystem::path& config, std::stop_token stop) : stop_(std::move(stop)) {
  if (!can_start({{"git"}})) throw EnvironmentError("this takes git; install the package of that name");
  const std::string variables = git(".", {"rev-parse", "--local-env-vars"});
  for (const std::string_view name : split(variables, "\n")) {
    if (!name.starts_with("GIT_CONFIG")) unsetting_.push_back(fmt::format("--unset={}", name));
  }
  try {
    root_ = std::filesystem::canonical(
        path_in(git(std::filesystem::absolute(config).parent_path(), {"rev-parse", "--show-toplevel"})));
  } catch (const EnvironmentError& error) {
    throw InputError({config.string()},
                     fmt::format("has to be in the git repository whose commits it measures ({})", error.what()));
  }
}

Command Repository::apart(Command command) const {
  std::vector<std::string> words = unsetting_;
  words.insert(words.end(), command.variables.begin(), command.variables.end());
  command.variables.clear();
  command.arguments.insert(command.arguments.begin(), words.begin(), words.end());
  return command;
}

Said Repository::try_git(const std::filesystem::path& folder, std::vector<std::string> arguments,
                         std::vector<std::string> variables) const {
  constexpr double patience = 3600;
  arguments.insert(arguments.begin(), {"git", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false", "-c",
                                       "core.splitIndex=false", "-c", "core.sparseCheckout=false"});
  return run_tool(apart({.arguments = std::move(arguments), .folder = folder, .variables = std::move(variables)}),
                  patience, stop_);
}

std::string Repository::git(const std::filesystem::path& folder, std::vector<std::string> arguments,
                            std::vector<std::string> variables) const {
  const std::string task = arguments.front();
  Said said = try_git(folder, std::move(arguments), std::move(variables));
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
    // A newer git writes UTC as `Z`, and a history's files shouldn't depend on that.
    if (std::string& when = commits.back().date; when.ends_with('Z')) when.replace(when.size() - 1, 1, "+00:00");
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
  if (const Commit& parent = first_and_parent.back(); parent.hash != start.hash)
    throw InputError(fmt::format(
        "the start of {} is not on the line of first parents that leads to its end. That line leaves the start's "
        "history at {}, so give {}{}",
        in_quotes(range), parent.brief(), parent.brief(), range.substr(dots)));
  commits.insert(commits.begin(), start);
  return commits;
}

/// A submodule's own work tree may be gone, so git is given one that is there.
std::vector<std::string> Repository::variables_for(const std::filesystem::path& git_folder) const {
  return {"GIT_DIR=" + git_folder.string(), "GIT_WORK_TREE=" + root_.string()};
}

// Git keeps a submodule's repository under its name, which stays when it is moved, or else in its folder.
std::filesystem::path Repository::git_folder_of(const Checkout& submodule, const Checkout& parent) const {
  std::vector<std::filesystem::path> places{root_ / submodule.path / ".git"};
  const Said paths = try_git(root_, {"config", "-z", "--blob", parent.hash + ":.gitmodules", "--get-regexp", "path$"},
                             variables_for(parent.git_folder));
  for (const std::string_view record : records_in(paths.output)) {  // as in "submodule.NAME.path\nPATH"
    const std::size_t name = record.find('.') + 1;
    const std::size_t path = record.find('\n') + 1;
    if (parent.path / record.substr(path) == submodule.path)
      places.push_back(parent.git_folder / "modules" / record.substr(name, record.rfind('.', path - 1) - name));
  }
  std::erase_if(places, [](const std::filesystem::path& place) { return !std::filesystem::exists(place); });
  for (const std::filesystem::path& place : places) {
    if (try_git(root_, {"cat-file", "-e", submodule.hash + "^{commit}"}, variables_for(place)).ending.succeeded())
      return path_in(git(root_, {"rev-parse", "--absolute-git-dir"}, variables_for(place)));
  }
  if (places.empty()) return {};
  const bool is_shallow = git(root_, {"rev-parse", "--is-shallow-repository"}, variables_for(places[0])) == "true\n";
  throw InputError(
      fmt::format("the submodule {} lacks the commit {}{}; run `git submodule foreach --recursive git fetch{}`",
                  submodule.path.string(), submodule.hash.substr(0, 7),
                  is_shallow ? ", since it is a shallow clone" : "", is_shallow ? " --unshallow" : ""));
}

std::vector<Checkout> Repository::checkouts_of(const Commit& commit) const {
  std::vector<Checkout> checkouts{{path_in(git(root_, {"rev-parse", "--absolute-git-dir"})), commit.hash, ""}};
  for (std::size_t next = 0; next < checkouts.size(); ++next) {
    const Checkout parent = checkouts[next];
    if (parent.git_folder.empty()) continue;
    const std::string listing =
        git(root_, {"ls-tree", "-r", "-d", "-z", parent.hash}, variables_for(parent.git_folder));
    for (const std::string_view line : records_in(listing)) {
      const auto words = split(line, " \t");
      if (words[1] != "commit") continue;
      Checkout submodule{{}, std::string(words[2]), parent.path / line.substr(line.find('\t') + 1)};
      submodule.git_folder = git_folder_of(submodule, parent);
      checkouts.push_back(std::move(submodule));
    }
  }
  return checkouts;
}

// The user's repository writes the files, since it has the filters, the settings and the remotes that they take.
// `git archive` would leave out what is marked export-ignore, and a worktree would be listed in that repository.
void Repository::write(const Checkout& checkout, const std::filesystem::path& tree) const {
  const std::filesystem::path folder = tree / checkout.path;
  const std::filesystem::path own = folder / ".git";
  std::filesystem::create_directories(folder);
  git(folder, {"init", "--quiet", checkout.hash.size() > 40 ? "--object-format=sha256" : "--object-format=sha1"});
  git(folder, {"read-tree", "--reset", "-u", "--no-recurse-submodules", checkout.hash},
      {"GIT_DIR=" + checkout.git_folder.string(), "GIT_WORK_TREE=" + folder.string(),
       "GIT_INDEX_FILE=" + (own / "index").string()});
  write_file(own / "objects/info/alternates",
             git(root_, {"rev-parse", "--git-path", "objects"}, variables_for(checkout.git_folder)));
  for (const char* name : {"HEAD", "shallow"}) write_file(own / name, checkout.hash + '\n');
}

}  // namespace searchlab
