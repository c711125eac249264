// The named solvers or heuristics of a domain. `list`, error messages and the checker all read from here.
#pragma once

#include <any>
#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/core/arguments.h"
#include "solvers/core/budget.h"
#include "solvers/core/spec.h"
#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {

/// What a heuristic or a solver promises. The checker holds a solver to `optimal` and to `bound`.
struct Claims {
  bool admissible = false;      // never overestimates
  bool consistent = false;      // never drops by more than the cost of a move
  bool optimal = false;         // finds a cheapest solution
  bool follows_clock = false;   // thinks for a set time, so its answers and counters can't be repeated
  Share spends;                 // a player goes on until this is spent, unless it sees the end of the game
  std::optional<double> bound;  // its solution costs at most this many times the cheapest
  bool aims_anywhere = false;   // a heuristic estimates the cost from any state too, as a backward search needs

  /// Those of a search that weighs its heuristic. They hold only `if_sound`.
  static Claims of_weight(double weight, bool if_sound) {
    if (!if_sound) return {};
    return weight <= 1 ? Claims{.optimal = true} : Claims{.bound = weight};
  }

  /// The bound, which for an optimal solver is 1.
  [[nodiscard]] std::optional<double> factor() const { return optimal ? 1 : bound; }
};

/// An entry's name in a spec, its line in `list`, and the parameters that a spec may give it.
struct Description {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<std::string> aliases;
};

/// An algorithm or a player, with its arguments if it takes any.
template <class A>
A from_arguments([[maybe_unused]] const Arguments& arguments) {
  if constexpr (std::constructible_from<A, const Arguments&> && !std::is_aggregate_v<A>) {
    return A(arguments);
  } else {
    return A();
  }
}

/// Its `claims(given...)`, if it makes any.
template <class A, class... Given>
Claims claims_of(const Arguments& arguments, [[maybe_unused]] const Given&... given) {
  [[maybe_unused]] const A algorithm = from_arguments<A>(arguments);
  if constexpr (requires { algorithm.claims(given...); }) return algorithm.claims(given...);
  return {};
}

/// A catalog as `list` shows it, with the claims that each entry makes under its default arguments.
struct Listing {
  std::string kind;
  std::vector<std::pair<Description, Claims>> entries;
};

/// The part of a Catalog that is the same for any type of recipe, and so is compiled once.
class AnyCatalog {
 public:
  struct Entry {
    Description description;
    std::any recipe;
  };

  explicit AnyCatalog(std::string kind) : kind_(std::move(kind)) {}

  void add(Description&& description, std::any recipe);

  /// Throws InputError.
  [[nodiscard]] const Entry& find(const std::string& name) const;

  /// An entry for which `default_claims` throws InputError makes no claims.
  [[nodiscard]] Listing listing(const std::function<Claims(const Spec&)>& default_claims) const;

 private:
  std::string kind_;
  std::vector<Entry> entries_;
};

/// Turns a spec into a `Recipe`: its `claims`, which may depend on the arguments and the `Context`, and a way to build
/// the thing. Making a recipe checks the arguments and builds nothing, so that a config is checked before it runs.
template <class Recipe, class Context>
class Catalog {
 public:
  using Function = std::function<Recipe(const Arguments&, const Context&)>;

  /// `recipe` throws InputError if it refuses the arguments or the context.
  struct Entry {
    Description description;
    Function recipe;
  };

  /// `kind` is what messages call an entry, such as "heuristic".
  explicit Catalog(std::string kind) : entries_(std::move(kind)) {}
  Catalog(std::string kind, std::vector<Entry> entries) : Catalog(std::move(kind)) {
    for (Entry& entry : entries) add(std::move(entry));
  }

  /// The entry takes its name over from any earlier one, so a name that a later release adds breaks no program.
  [[gnu::noinline]] void add(Entry entry) { entries_.add(std::move(entry.description), std::move(entry.recipe)); }

  /// Throws InputError if the name or an argument is wrong.
  [[nodiscard, gnu::noinline]] Recipe recipe(const Spec& spec, const Context& context) const {
    const AnyCatalog::Entry& entry = entries_.find(spec.name);
    return std::any_cast<const Function&>(entry.recipe)(Arguments(spec, entry.description.parameters), context);
  }

  /// For `Domain::catalogs`.
  [[nodiscard]] Listing listing(const Context& context) const {
    return entries_.listing([&](const Spec& spec) { return recipe(spec, context).claims; });
  }

 private:
  AnyCatalog entries_;
};

}  // namespace searchlab
