// A domain as a value: some functions, of which most may be left out. The kits fill in what follows from the rules, and
// the built-in domains and a user's own all go through here. The functions throw InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/definition.h"
#include "solvers/core/domain.h"
#include "solvers/core/facets.h"
#include "solvers/kits/paths/state_space.h"
#include "solvers/kits/printed.h"
#include "solvers/text/dialog.h"

namespace searchlab {

/// A part that has the name of one of `Setting`'s functions does what that does, and has the same default.
struct SettingParts {
  template <class Result, class... More>
  using OfInstance = std::function<Result(std::string_view instance, More...)>;

  std::shared_ptr<const void> owner;  // of whatever the other parts refer to
  Options options;
  std::function<std::string()> shared;

  // Solving
  std::function<SolverRecipe(const Spec&)> solver;
  std::function<std::vector<Listing>()> catalogs = [] { return std::vector<Listing>(); };
  std::function<std::string()> default_solver;
  std::function<std::string(std::span<const std::string_view>, const Limits&)> solver_for;
  std::string exact_solver;
  const Game* game = nullptr;

  // Checking
  OfInstance<Verdict, const Answer&> check;
  bool checks_unsolvable = false;
  bool checks_nothing = false;  // so that every answer is unchecked
  OfInstance<void, const Expected&> doubt;
  std::function<bool(const Answer&)> says_unique;
  OfInstance<paths::StateSpace> enumerate;    // for `audit`
  OfInstance<std::uint64_t> count_solutions;  // likewise, by brute force and up to the option `max_solutions`

  // Generating
  OfInstance<std::string, std::uint64_t /*moves*/, Random&> walk;  // to the line of the state after random moves

  // Showing
  OfInstance<std::string, const Outcome&, const Options&> show;
  OfInstance<std::vector<std::string>, std::string_view> replay;
  OfInstance<std::optional<Scene>, std::string_view> scene;
  OfInstance<std::string> write;
  std::string picture;
  std::string pictured_instance;  // whose scene shows the same
  bool weighs_moves = false;      // although in its domain `cost_is_depth`

  // For outside programs
  OfInstance<Options> placeholders;
  OfInstance<std::string, bool> program_input;
  std::vector<Reading> readings;  // the usual one first, for which an empty name stands too

  /// Each solution in what a program has printed, right or wrong, in time linear in the lines. Without this,
  /// `Setting::read_solution` is asked about each line.
  OfInstance<std::vector<std::string>, PrintedLines, std::string_view /*reading*/> solutions_in;

  // For a user's function that is a solver
  OfInstance<std::string, const CallTimes&> call_arguments;  // without it, the one argument is the instance's line
  std::function<std::string()> call_keywords;                // an object, for a function with parameters of its names

  /// The solution that a value stands for, right or wrong. Nothing leaves its items between spaces to the checker.
  OfInstance<std::optional<std::string>, const Returned&, std::string_view /*reading*/> solution_of;
};

struct TitledInstance {
  Instance instance;
  std::string title;  // as in "the 3x3 puzzle"
};

inline constexpr int deepest_book = 12;

struct BookOrder {
  int plies = 0;
  std::size_t jobs = 1;
  std::uint64_t memory_bytes = 0;
  std::function<void(std::string_view)> save;  // is given the whole file: at first, now and then, and at the end
  std::function<void(std::uint64_t done, std::uint64_t total)> on_progress;
};

struct TrainingOrder {
  std::uint64_t games = 0;  // whose positions are solved
  std::uint64_t epochs = 0;
  std::size_t jobs = 1;
  std::function<void(const std::function<void(std::string_view)>&)> read_kept;  // hands on each line that was kept
  std::function<void(std::string_view)> keep;  // is given whole lines, by one job at a time
  std::function<void(std::uint64_t done, std::uint64_t total)> on_solving;
  std::function<void(std::uint64_t done, std::uint64_t total)> on_fitting;
};

/// Takes an instance with the number of its line.
using PositionSink = std::function<void(Instance&&, std::size_t line)>;

/// Of a domain that is a class in a user's file.
struct ClassOrigin {
  std::filesystem::path folder;  // that the file's name is relative to. Results that were only opened have none.
  std::string description;       // as JSON: what a result folder keeps, with a checksum of the file
  bool needs_file = true;        // or else an input without instances stands for one
  bool takes_file = true;
};

/// Likewise for `Domain`.
struct DomainParts {
  DomainInfo info;
  ClassOrigin origin;
  std::function<std::shared_ptr<const Setting>(const Options&, std::string_view shared)> setting;
  std::function<std::shared_ptr<const Setting>()> usual_setting;  // for `list`, if it isn't that without options
  std::function<void(TextInput&, const Options&, const InstanceSink&)> read;
  std::function<void(std::uint64_t count, const Options&, Random&, const InstanceSink&)> generate;

  bool lists_states = false;                              // each of its settings has `enumerate`
  bool has_constraints = false;                           // each has `count_solutions`
  std::function<TitledInstance(const Options&)> example;  // that stands for all with these options, in an audit

  std::function<void(TextInput&, const Options&, const PositionSink&)> read_games;  // finished ones too
  std::function<void(TextInput* begun, const BookOrder&)> make_book;
  std::function<std::string(const TrainingOrder&)> train;  // and returns the file of an estimate's weights

  std::function<std::string(const Dialog&)> prompt;  // asks for an instance, and returns it as a file would hold it

  /// A sentence on the first fault in a file of solutions, if it has any.
  std::function<std::optional<std::string>(TextInput&, const Options&)> verify;
};

std::shared_ptr<const Setting> make_setting(SettingParts parts);
std::shared_ptr<const Domain> domain_of(DomainParts parts);

/// One that is written as a class has none of them.
const SettingParts& parts_of(const Setting& setting);
const DomainParts& parts_of(const Domain& domain);

/// For `catalogs`. It spares each domain the code that copies a listing.
std::vector<Listing> both_listings(const Listing& solvers, const Listing& others);

/// The `World` that a problem or a position names, or else its kit's usual one.
template <class P, class Usual>
struct WorldChoice {
  using Type = Usual;
};
template <class P, class Usual>
  requires requires { typename P::World; }
struct WorldChoice<P, Usual> {
  using Type = typename P::World;
};

/// Makes a part of a function whose first argument is `world`, which the parts' `owner` must keep.
template <class World>
auto part_on(const World& world) {
  return [&world](auto function) {
    return [&world, function](const auto&... arguments) { return function(world, arguments...); };
  };
}

}  // namespace searchlab
