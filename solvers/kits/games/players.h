// Makes a catalog entry of each player, for any game. The game's Context tells the rest:
//   Position          the class of its positions
//   rules()           its Rules
//   estimate(spec)    a recipe whose `plain` builds an Estimate. The spec `auto` is the game's default.
// and it may give tuned engines, each of which plays as the plain one does:
//   tuned(lookahead, recipe), tuned(mcts_settings)   build a Player, or are empty
//   tuned_oracle(wanted)                             builds an Oracle, or is empty
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "solvers/algorithms/games/alphabeta.h"
#include "solvers/algorithms/games/mcts.h"
#include "solvers/algorithms/games/minimax.h"
#include "solvers/kits/games/estimates.h"
#include "solvers/kits/games/perfect_solver.h"
#include "solvers/kits/games/player_arguments.h"
#include "solvers/kits/games/tree_tracer.h"

namespace searchlab::games {

template <class P>
using Player = std::function<search::Choice<typename P::Move>(const P&, Budget&)>;

template <class P>
using PlayerBuilder = std::function<Player<P>()>;

template <search::GamePosition P>
class PlayerSolver : public GameSolver<P> {
 public:
  PlayerSolver(const Rules<P>& rules, Player<P> player) : GameSolver<P>(rules), player_(std::move(player)) {}

  Answer solve(Budget& budget) override {
    const auto [move, value] = player_(this->position(), budget);
    Answer answer = Answer::solved(move_name(this->position(), move));
    if (value > -search::infinity) answer.details.emplace_back("value", value + 0.0);  // which makes 0 of -0
    return answer;
  }

 private:
  Player<P> player_;
};

template <search::GamePosition P, search::Estimate<P> E, class Watcher = search::Unwatched>
Player<P> alpha_beta_player(const Lookahead& lookahead, const E& estimate, const Watcher& watcher = {}) {
  return [engine = search::AlphaBeta<P, E, Watcher>(estimate, lookahead.depth, lookahead.seconds, watcher)](
             const P& position, Budget& budget) mutable { return engine.choose(position, budget); };
}

/// That, or minimax. The estimate is inlined into either.
template <search::GamePosition P, search::Estimate<P> E, class Watcher = search::Unwatched>
Player<P> lookahead_player(const Lookahead& lookahead, const E& estimate, const Watcher& watcher = {}) {
  if (lookahead.kind == Lookahead::Kind::alpha_beta) return alpha_beta_player<P>(lookahead, estimate, watcher);
  return [estimate, watcher, depth = lookahead.depth](const P& position, Budget& budget) {
    return watcher.root(position, [&] { return minimax(position, depth, estimate, budget, watcher); });
  };
}

/// Any of the three. An engine outlives a move's budget, so the estimate finds that through a pointer.
template <search::GamePosition P, class Watcher = search::Unwatched>
Player<P> plain_player(const Lookahead& lookahead, Estimate<P> estimate, const Watcher& watcher = {}) {
  const auto current = std::make_shared<Budget*>();
  const auto of = [current, plain = std::move(estimate)](const P& position) { return plain(position, **current); };
  const Player<P> textbook = [of, watcher, depth = lookahead.depth](const P& position, Budget& budget) {
    return watcher.root(position, [&] { return alphabeta(position, depth, of, budget, watcher); });
  };
  const bool is_textbook = lookahead.kind == Lookahead::Kind::textbook;
  return [current, player = is_textbook ? textbook : lookahead_player<P>(lookahead, of, watcher)](const P& position,
                                                                                                  Budget& budget) {
    *current = &budget;
    return player(position, budget);
  };
}

template <search::GamePosition P>
Player<P> mcts_player(const MctsSettings& settings) {
  return [settings](const P& position, Budget& budget) {
    return search::Choice<typename P::Move>{Mcts<P>(settings, budget).choose(position)};
  };
}

template <class Context, class P = typename Context::Position>
SolverRecipe player_recipe(const Context& context, PlayerBuilder<P> build, bool follows_clock = false) {
  return {.claims = {.follows_clock = follows_clock},
          .build = [&rules = context.rules(), make_player = std::move(build)] {
            return std::make_unique<PlayerSolver<P>>(rules, make_player());
          }};
}

template <class Context, class P = typename Context::Position>
SolverRecipe random_recipe(const Arguments& /*arguments*/, const Context& context) {
  return player_recipe<Context, P>(context, [] {
    return [](const P& position, Budget& budget) {
      return search::Choice<typename P::Move>{Random(budget.seed()).choice(position.moves())};
    };
  });
}

template <class Context, class P = typename Context::Position>
SolverRecipe lookahead_recipe(const Arguments& arguments, const Context& context) {
  const Lookahead lookahead = read_lookahead(arguments);
  const auto estimate = context.estimate(arguments.spec("estimate"));
  PlayerBuilder<P> build;
  if constexpr (requires { context.tuned(lookahead, estimate); }) {
    if (lookahead.kind != Lookahead::Kind::textbook) build = context.tuned(lookahead, estimate);
  }
  if (!build) build = [plain = estimate.plain, lookahead] { return plain_player<P>(lookahead, plain()); };
  SolverRecipe recipe = player_recipe<Context, P>(context, std::move(build), lookahead.seconds.has_value());
  recipe.traced = [&rules = context.rules(), plain = estimate.plain, lookahead](Trace& trace) {
    const TreeTracer tracer{&trace.game, lookahead.kind != Lookahead::Kind::minimax};
    return std::make_unique<PlayerSolver<P>>(rules, plain_player<P>(lookahead, plain(), tracer));
  };
  return recipe;
}

template <class Context, class P = typename Context::Position>
SolverRecipe mcts_recipe(const Arguments& arguments, const Context& context) {
  const MctsSettings settings = read_mcts_settings(arguments);
  PlayerBuilder<P> build;
  if constexpr (requires { context.tuned(settings); }) build = context.tuned(settings);
  if (!build) build = [settings] { return mcts_player<P>(settings); };
  return player_recipe<Context, P>(context, std::move(build), settings.seconds != MctsSettings().seconds);
}

template <class Context, class P = typename Context::Position>
SolverRecipe perfect_recipe(const Arguments& arguments, const Context& context) {
  const Wanted wanted = read_wanted(arguments);
  OracleBuilder<P> build;
  if (wanted.uses_book && !context.rules().info().has_book)
    throw InputError("book of perfect: there is no opening book for this game and these rules");
  if constexpr (requires { context.tuned_oracle(wanted); }) build = context.tuned_oracle(wanted);
  if (!build) build = [bytes = wanted.table_bytes] { return std::make_unique<PlainOracle<P>>(bytes); };
  return {.build = [&rules = context.rules(), wanted, build] {
    return std::make_unique<PerfectSolver<P>>(rules, wanted, build());
  }};
}

template <class Context>
Catalog<SolverRecipe, Context> player_catalog() {
  return {"solver",
          {{{.name = "random", .summary = "any legal move"}, random_recipe<Context>},
           {minimax_description(), lookahead_recipe<Context>},
           {alphabeta_description(), lookahead_recipe<Context>},
           {mcts_description(), mcts_recipe<Context>},
           {perfect_description(), perfect_recipe<Context>}}};
}

}  // namespace searchlab::games
