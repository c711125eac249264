// The estimates that every game has: `sum`, `scale`, and a user's function `f(board)`. A position goes to that as its
// `json()`, or else as its drawing. A game in Python calls a Python function itself.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "solvers/core/definition.h"
#include "solvers/kits/games/world.h"

namespace searchlab::games {

template <class P>
using Estimate = std::function<double(const P&, Budget&)>;

template <class P>
using EstimateBuilder = std::function<Estimate<P>()>;

/// For a function of the position that needs no set-up.
template <class P, class Function>
EstimateBuilder<P> plain_estimate(const Function& function) {
  return [function] {
    return [function](const P& position, Budget& /*budget*/) { return static_cast<double>(function(position)); };
  };
}

/// The estimates that a recipe adds up, each with its factor. Such a recipe has no `plain` until it is resolved.
using Terms = std::vector<std::pair<Spec, double>>;

template <class P>
struct EstimateRecipe {
  Claims claims;  // an estimate makes none
  EstimateBuilder<P> plain;
  Terms terms;
  typename WorldOf<P>::Engines tuned;
};

template <class P>
using EstimateCatalog = Catalog<EstimateRecipe<P>, typename WorldOf<P>::Given>;

inline Description vanilla_description() { return {"vanilla", "only whether the game is won or lost"}; }

template <class P, class Recipe = EstimateRecipe<P>, class Context = typename WorldOf<P>::Given>
std::vector<typename EstimateCatalog<P>::Entry> combining_entries() {
  const auto sum = [](const Arguments& arguments, const Context& /*context*/) {
    Recipe recipe;
    for (const Spec& part : arguments.specs("of")) recipe.terms.emplace_back(part, 1);
    return recipe;
  };
  const auto scale = [](const Arguments& arguments, const Context& /*context*/) {
    return Recipe{.terms = {{arguments.spec("estimate"), arguments.real("by", -1e9, 1e9)}}};
  };
  return {{{"sum", "the sum of its estimates", {{"of", "auto", "any number of estimates", /*repeats=*/true}}}, sum},
          {{"scale", "an estimate times a number", {{"estimate", "auto", "any"}, {"by", "1", "the number"}}}, scale}};
}

template <class P>
EstimateBuilder<P> defined_estimate(const Spec& spec) {
  if constexpr (requires { P::defined(""); }) {
    if (const std::string order = spec.definition->python_order(spec, Definition::Use::estimate); !order.empty())
      return [order] { return P::defined(order); };
  }
  return [spec] {
    return [call = spec.definition->start(spec, Definition::Use::estimate)](const P& position, Budget& budget) {
      if constexpr (requires { position.json(); }) {
        return call('[' + position.json() + ']', budget);
      } else {
        return call('[' + json_string(position.draw()) + ']', budget);
      }
    };
  };
}

/// What a player's catalog entry is given besides its arguments. Its recipe may keep referring to the rules.
template <class P>
struct Context : WorldOf<P> {
  const EstimateCatalog<P>& estimates;
};

/// The recipe that a spec stands for. Throws InputError.
template <class P>
EstimateRecipe<P> find_estimate(const Spec& spec, const Context<P>& context) {
  if (spec.definition) return {.claims = spec.definition->claims(spec), .plain = defined_estimate<P>(spec)};
  const Spec named = to_string(spec) == "auto" ? Spec{context.default_estimate()} : spec;
  EstimateRecipe<P> recipe = context.estimates.recipe(named, context.given());
  if constexpr (requires { context.refuse_if_unfit(named.name, recipe); }) context.refuse_if_unfit(named.name, recipe);
  if (recipe.terms.empty()) return recipe;
  std::vector<std::pair<EstimateBuilder<P>, double>> parts;
  for (const auto& [part, factor] : recipe.terms) parts.emplace_back(find_estimate(part, context).plain, factor);
  recipe.plain = [parts] {
    std::vector<std::pair<Estimate<P>, double>> built;
    built.reserve(parts.size());
    for (const auto& [build, factor] : parts) built.emplace_back(build(), factor);
    return [terms = std::move(built)](const P& position, Budget& budget) {
      double sum = 0;
      for (const auto& [estimate, factor] : terms) sum += factor * estimate(position, budget);
      return sum;
    };
  };
  return recipe;
}

/// The one among a player's arguments, or one that is always 0 if it takes none.
template <class P>
[[gnu::noinline]] EstimateRecipe<P> estimate_of(const Arguments& arguments, const Context<P>& context) {
  if (arguments.declares("estimate")) {
    const Spec& spec = arguments.spec("estimate");
    if (spec.name != "none" || spec.definition) return find_estimate(spec, context);
  }
  return {.plain = plain_estimate<P>([](const P& /*any*/) { return 0; })};
}

}  // namespace searchlab::games
