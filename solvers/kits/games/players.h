// Makes a catalog entry of each player, for any game.
#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <tuple>
#include <utility>

#include "solvers/algorithms/games/list.h"
#include "solvers/kits/games/estimates.h"
#include "solvers/kits/games/perfect_solver.h"
#include "solvers/kits/games/tree_tracer.h"

namespace searchlab::games {

using search::Player;

template <class P>
using PlayerBuilder = std::function<Player<P>()>;

template <class P>
using PlayerCatalog = Catalog<SolverRecipe, Context<P>>;

/// The rules must outlive it.
template <search::GamePosition P>
std::unique_ptr<Solver> player_solver(const Rules<P>& rules, Player<P> player) {
  return solver_of([&](std::string_view line) { return rules.unfinished(line); },
                   [choose = std::move(player)](const P& position, Budget& budget) {
                     const auto [move, value] = choose(position, budget);
                     Answer answer = Answer::solved(move_name(position, move));
                     if (value > -search::infinity) answer.details.emplace_back("value", value + 0.0);  // makes 0 of -0
                     if (search::PayingPosition<P> && std::abs(value) >= search::win && value > -search::infinity)
                       answer.details.emplace_back("utility", search::utility_of_value(value));
                     return answer;
                   });
}

/// A player outlives a move's budget, so its estimate finds that through a pointer.
template <class P>
struct BudgetedEstimate {
  Estimate<P> estimate;
  std::shared_ptr<Budget*> budget = std::make_shared<Budget*>();

  double operator()(const P& position) const { return estimate(position, **budget); }

  /// The same player, which first points the estimate to each move's budget.
  [[nodiscard]] Player<P> serving(Player<P> player) const {
    return [current = budget, started = std::move(player)](const P& position, Budget& own) {
      *current = &own;
      return started(position, own);
    };
  }
};

template <class A>
concept TracedPlayer = requires { A::has_windows; };

template <search::GamePosition P, class A, class Watcher = search::Unwatched>
Player<P> plain_player(const A& algorithm, Estimate<P> estimate, [[maybe_unused]] const Watcher& watcher = {}) {
  using Choice = search::Choice<typename P::Move>;
  const BudgetedEstimate<P> of{std::move(estimate)};
  if constexpr (requires { algorithm.template start<P>(of, watcher); }) {
    return of.serving(algorithm.template start<P>(of, watcher));
  } else {
    return of.serving([=](const P& position, Budget& budget) { return Choice{algorithm(position, of, budget)}; });
  }
}

template <class P>
[[gnu::noinline]] SolverRecipe recipe_for(const Rules<P>& rules, const Claims& claims, PlayerBuilder<P> builder) {
  return {.claims = claims, .build = [&rules, build = std::move(builder)] { return player_solver(rules, build()); }};
}

template <class A, class P>
SolverRecipe player_recipe(const Arguments& arguments, const Context<P>& context) {
  const Rules<P>& rules = context.rules();
  if constexpr (!requires { A::takes_chance; }) refuse_chance(rules.info(), A::description().name);
  const A algorithm = from_arguments<A>(arguments);
  const EstimateRecipe<P> estimate = estimate_of(arguments, context);
  PlayerBuilder<P> build;
  if constexpr (requires { context.tuned(algorithm, estimate); }) build = context.tuned(algorithm, estimate);
  if (!build) build = [algorithm, plain = estimate.plain] { return plain_player<P>(algorithm, plain()); };

  SolverRecipe recipe = recipe_for<P>(rules, claims_of<A>(arguments), std::move(build));
  if constexpr (TracedPlayer<A>) {
    recipe.traced = [&rules, algorithm, plain = estimate.plain](Trace& trace) {
      const TreeTracer tracer{&trace.game, A::has_windows};
      return player_solver(rules, plain_player<P>(algorithm, plain(), tracer));
    };
  }
  return recipe;
}

template <class P>
SolverRecipe perfect_recipe(const Arguments& arguments, const Context<P>& context) {
  refuse_chance(context.rules().info(), "perfect");
  const Wanted wanted(arguments);
  OracleBuilder<P> build;
  if (wanted.uses_book && !context.rules().info().has_book)
    throw InputError("book of perfect: there is no opening book for this game and these rules");
  if constexpr (requires { context.tuned_oracle(wanted); }) build = context.tuned_oracle(wanted);
  if (!build) build = [bytes = wanted.table_bytes] { return std::make_unique<PlainOracle<P>>(bytes); };
  const SolverRecipe second_best =
      player_recipe<AlphaBeta>(Arguments({"alphabeta"}, AlphaBeta::description().parameters), context);
  return {.build = [&rules = context.rules(), wanted, build, second_best] {
    return std::make_unique<PerfectSolver<P>>(rules, wanted, build(), second_best.build);
  }};
}

/// Every player of the list, and `perfect`.
template <class P>
PlayerCatalog<P> player_catalog() {
  PlayerCatalog<P> catalog("solver");
  const auto add_each = [&]<class... A>(std::tuple<A...>* /*list*/) {
    (catalog.add({A::description(), player_recipe<A, P>}), ...);
  };
  add_each(static_cast<Players*>(nullptr));
  catalog.add({Wanted::description(), perfect_recipe<P>});
  return catalog;
}

/// Adds the player `A` to some games' `Catalogs`. `A` has a static `description()`, and a call that takes a position of
/// any game, an estimate and a `Budget&`, and returns a move. It may have a constructor from the `Arguments`.
template <class A, class... Catalogs>
void add_player(Catalogs&... catalogs) {
  const auto add = []<class P>(PlayerCatalog<P>& solvers) { solvers.add({A::description(), player_recipe<A, P>}); };
  (add(catalogs.solvers), ...);
}

}  // namespace searchlab::games
