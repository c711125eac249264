// The named solvers or heuristics of a domain. `list`, error messages and the checker all read from here.
#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "solvers/core/arguments.h"
#include "solvers/core/error.h"
#include "solvers/core/spec.h"
#include "solvers/core/text.h"

namespace searchlab {

/// What a heuristic or a solver promises. The checker holds a solver to `optimal`.
struct Claims {
  bool admissible = false;     // never overestimates
  bool consistent = false;     // never drops by more than the cost of a move
  bool optimal = false;        // finds a cheapest solution
  bool follows_clock = false;  // thinks for a set time, so its answers and counters can't be repeated
};

struct Description {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<std::string> aliases;
};

/// A catalog as `list` shows it, with the claims that each entry makes under its default arguments.
struct Listing {
  std::string kind;
  std::vector<std::pair<Description, Claims>> entries;
};

/// Turns a spec into a `Recipe`: its `claims`, which may depend on the arguments and the `Context`, and a way to build
/// the thing. Making a recipe checks the arguments and builds nothing, so that a config is checked before it runs.
template <class Recipe, class Context>
class Catalog {
 public:
  struct Entry {
    Description description;
    std::function<Recipe(const Arguments&, const Context&)> recipe;
  };

  Catalog(std::string kind, std::vector<Entry> entries) : kind_(std::move(kind)) {
    for (Entry& entry : entries) add(std::move(entry));
  }

  void add(Entry entry) {
    if (find(entry.description.name)) throw std::logic_error("two catalog entries are named " + entry.description.name);
    entries_.push_back(std::move(entry));
  }

  /// Throws InputError if the name or an argument is wrong.
  [[nodiscard]] Recipe recipe(const Spec& spec, const Context& context) const {
    if (const Entry* entry = find(spec.name)) {
      return entry->recipe(Arguments(spec, entry->description.parameters), context);
    }
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const Entry& entry : entries_) names.push_back(entry.description.name);
    throw InputError(unknown_name(kind_, spec.name, names));
  }

  [[nodiscard]] Listing listing(const Context& context) const {
    Listing listing{.kind = kind_};
    for (const Entry& entry : entries_) {
      listing.entries.emplace_back(entry.description, recipe({.name = entry.description.name}, context).claims);
    }
    return listing;
  }

 private:
  [[nodiscard]] const Entry* find(const std::string& name) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return entry.description.name == name || std::ranges::count(entry.description.aliases, name) > 0;
    });
    return found == entries_.end() ? nullptr : &*found;
  }

  std::string kind_;
  std::vector<Entry> entries_;
};

}  // namespace searchlab
