// The heuristics that every path domain has, and how an algorithm's spec finds its own.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/algorithms/parts/problem.h"
#include "solvers/core/catalog.h"
#include "solvers/kits/paths/defined.h"
#include "solvers/kits/paths/world.h"
#include "solvers/system/cached_table.h"

namespace searchlab::paths {

/// What a heuristic's catalog entry gives.
template <class P>
struct HeuristicRecipe {
  Claims claims;
  std::function<Heuristic<P>()> plain;  // builds it, tables and all
  CachedTables tables;                  // that it loads
  typename WorldOf<P>::Engines tuned;
};

template <class P>
struct Context;

template <class P>
using HeuristicCatalog = Catalog<HeuristicRecipe<P>, Context<P>>;

/// What a catalog entry is given besides its arguments. Its recipe may keep referring to what the world refers to.
template <class P>
struct Context : WorldOf<P> {
  const HeuristicCatalog<P>& heuristics;
};

/// A heuristic's function may take the problem before its states.
template <class P, class Function, class... States>
concept TakesStates =
    std::invocable<const Function&, const States&...> || std::invocable<const Function&, const P&, const States&...>;

template <class P, class Function, class... States>
double call_with(const Function& function, [[maybe_unused]] const P& problem, const States&... states) {
  if constexpr (std::invocable<const Function&, const States&...>) {
    return static_cast<double>(std::invoke(function, states...));
  } else {
    return static_cast<double>(std::invoke(function, problem, states...));
  }
}

/// A function of two states is aimed at the nearest of the problem's `goals`.
template <class P, class Function, class State = typename P::State>
typename Estimator<P>::Function toward_goal(const P& problem, const Function& function) {
  if constexpr (TakesStates<P, Function, State>) {
    return [&problem, function](const State& state) { return call_with(function, problem, state); };
  } else {
    return [&problem, function, goals = problem.goals()](const State& state) {
      double least = infinity;
      for (const State& goal : goals) least = std::min(least, call_with(function, problem, state, goal));
      return least;
    };
  }
}

/// The `plain` of a heuristic that needs no set-up. If `function` has `change(state, move)`, that is by how much the
/// move changes its estimate. If the heuristic aims anywhere, `between` takes two states.
template <class P, class Function, class Between = std::nullptr_t>
std::function<Heuristic<P>()> plain_heuristic(const Function& function, const Between& between = nullptr) {
  using State = typename P::State;
  return [=]() -> Heuristic<P> {
    return [=](const P& problem, Budget& /*budget*/) {
      Estimator<P> estimator{toward_goal(problem, function)};
      if constexpr (requires(State state, typename P::Move move) { function.change(state, move); }) {
        estimator.after = [function](const State& before, double h, const typename P::Move& move) {
          return h + static_cast<double>(function.change(before, move));
        };
      }
      if constexpr (!std::is_null_pointer_v<Between>) {
        estimator.from = [&problem, between](const State& origin) {
          return [&problem, between, origin](const State& state) { return call_with(between, problem, origin, state); };
        };
      }
      return estimator;
    };
  };
}

template <class P>
HeuristicRecipe<P> zero_recipe() {
  const auto zero = [](const auto&... /*arguments*/) { return 0; };
  return {.claims = {.admissible = true, .consistent = true, .aims_anywhere = true},
          .plain = plain_heuristic<P>(zero, zero)};
}

inline Description zero_description() { return {.name = "zero", .summary = "always 0, for blind search"}; }

template <class P>
typename HeuristicCatalog<P>::Entry zero_entry() {
  return {zero_description(), [](const Arguments&, const Context<P>&) { return zero_recipe<P>(); }};
}

/// The heuristic that a spec names. Throws InputError.
template <class P>
HeuristicRecipe<P> find_heuristic(const Spec& spec, const Context<P>& context) {
  if (spec.definition) {
    Claims claims = spec.definition->claims(spec);
    claims.aims_anywhere = ReversibleProblem<P>;  // since the function is given its goal
    return {.claims = claims, .plain = defined_heuristic<P>(spec)};
  }
  return context.heuristics.recipe(to_string(spec) == "auto" ? parse_spec(context.default_heuristic()) : spec, context);
}

/// The one among an algorithm's arguments, or zero if it takes none.
template <class P>
HeuristicRecipe<P> heuristic_of(const Arguments& arguments, const Context<P>& context) {
  return arguments.declares("heuristic") ? find_heuristic(arguments.spec("heuristic"), context) : zero_recipe<P>();
}

template <class P>
typename Estimator<P>::Function greatest_function(std::vector<typename Estimator<P>::Function> functions) {
  return [functions = std::move(functions)](const typename P::State& state) {
    double greatest = 0;
    for (const auto& function : functions) greatest = std::max(function(state), greatest);
    return greatest;
  };
}

template <class P>
Heuristic<P> greatest_of(std::vector<Heuristic<P>> parts) {
  return [parts = std::move(parts)](const P& problem, Budget& budget) {
    std::vector<typename Estimator<P>::Function> forward;
    std::vector<decltype(Estimator<P>::from)> aims;
    for (const Heuristic<P>& part : parts) {
      Estimator<P> estimator = part(problem, budget);
      forward.push_back(std::move(estimator.of));
      if (estimator.from) aims.push_back(std::move(estimator.from));
    }
    Estimator<P> greatest{greatest_function<P>(std::move(forward))};
    if (aims.size() < parts.size()) return greatest;
    greatest.from = [aims](const typename P::State& origin) {
      std::vector<typename Estimator<P>::Function> backward;
      backward.reserve(aims.size());
      for (const auto& aim : aims) backward.push_back(aim(origin));
      return greatest_function<P>(std::move(backward));
    };
    return greatest;
  };
}

/// The parts of a `max`. They are shared, so that copying a nested one doesn't copy all that is in it.
template <class P>
using MaxParts = std::shared_ptr<const std::vector<HeuristicRecipe<P>>>;

/// The greatest of several heuristics, which keeps each claim that they all make. `tune` adds the domain's engines.
template <class P, class Recipe = HeuristicRecipe<P>>
typename HeuristicCatalog<P>::Entry max_entry(const std::string& default_parts,
                                              void (*tune)(Recipe&, const MaxParts<P>&, const Context<P>&) = nullptr) {
  const auto make_recipe = [tune](const Arguments& arguments, const Context<P>& context) {
    Recipe max{.claims = {.admissible = true, .consistent = true, .aims_anywhere = true}};
    const auto parts = std::make_shared<std::vector<Recipe>>();
    for (const Spec& spec : arguments.specs("of")) {
      const Recipe& part = parts->emplace_back(find_heuristic(spec, context));
      max.tables.insert(max.tables.end(), part.tables.begin(), part.tables.end());
      max.claims.admissible &= part.claims.admissible;
      max.claims.consistent &= part.claims.consistent;
      max.claims.aims_anywhere &= part.claims.aims_anywhere;
    }
    max.plain = [parts] {
      std::vector<Heuristic<P>> built;
      for (const Recipe& part : *parts) built.push_back(part.plain());
      return greatest_of<P>(std::move(built));
    };
    if (tune != nullptr) tune(max, parts, context);
    return max;
  };
  const Parameter of{"of", default_parts, "any number of heuristics", /*repeats=*/true};
  return {{.name = "max", .summary = "the greatest of its heuristics", .parameters = {of}}, make_recipe};
}

}  // namespace searchlab::paths
