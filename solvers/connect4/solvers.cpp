#include "solvers/connect4/solvers.h"

#include <memory>
#include <utility>

#include "solvers/connect4/notation.h"
#include "solvers/connect4/perfect/perfect.h"
#include "solvers/search/mcts.h"

namespace searchlab::connect4 {
namespace {

class PlayerSolver : public Solver {
 public:
  explicit PlayerSolver(Player player) : player_(std::move(player)) {}

  void load(std::string_view instance) override { position_ = parse_unfinished(instance); }

  Answer solve(Budget& budget) override { return Answer::solved({column_digit(player_(position_, budget).move)}); }

 private:
  Player player_;
  Position position_;
};

/// A time of 0 is none.
std::optional<double> thinking_time(const Arguments& arguments) {
  const double seconds = arguments.duration("time");
  return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

template <Lookahead::Kind kind>
SolverRecipe lookahead_recipe(const Arguments& arguments, const EstimateCatalog& estimates) {
  Lookahead lookahead{kind, static_cast<int>(arguments.integer("depth", 1, most_plies))};
  if (kind == Lookahead::Kind::alpha_beta) lookahead.seconds = thinking_time(arguments);
  if (lookahead.seconds && !arguments.given("depth")) lookahead.depth = most_plies;
  return player_recipe(
      [estimate = estimates.recipe(arguments.spec("estimate"), {}), lookahead] { return estimate.player(lookahead); },
      {.follows_clock = lookahead.seconds.has_value()});
}

SolverRecipe mcts_recipe(const Arguments& arguments, const EstimateCatalog& /*estimates*/) {
  constexpr std::int64_t most_playouts = 500'000'000;  // keeps the tree's indexes within 32 bits
  search::MctsSettings settings{.playouts = static_cast<std::uint64_t>(arguments.integer("playouts", 1, most_playouts)),
                                .exploration = arguments.real("exploration", 0, 100)};
  if (const auto seconds = thinking_time(arguments)) {
    settings.seconds = *seconds;
    if (!arguments.given("playouts")) settings.playouts = most_playouts;
  }
  return player_recipe(
      [settings] {
        return [settings](const Position& position, Budget& budget) {
          return Choice{.move = search::Mcts<Position>(settings, budget).choose(position)};
        };
      },
      {.follows_clock = thinking_time(arguments).has_value()});
}

SolverRecipe random_recipe(const Arguments& /*arguments*/, const EstimateCatalog& /*estimates*/) {
  return player_recipe([] {
    return [](const Position& position, Budget& budget) {
      return Choice{.move = Random(budget.seed()).choice(position.moves())};
    };
  });
}

}  // namespace

SolverRecipe player_recipe(std::function<Player()> build, Claims claims) {
  return {.claims = claims,
          .build = [make_player = std::move(build)] { return std::make_unique<PlayerSolver>(make_player()); }};
}

SolverCatalog built_in_solvers() {
  const Parameter estimate{"estimate", "threats", "one of the estimates"};
  return {"solver",
          {{{.name = "random", .summary = "any legal move"}, random_recipe},
           {{.name = "minimax",
             .summary = "the plain textbook search",
             .parameters = {estimate, {"depth", "4", "in plies"}}},
            lookahead_recipe<Lookahead::Kind::minimax>},
           {{.name = "alphabeta",
             .summary = "minimax's answer, with pruning, move ordering and a transposition table",
             .parameters = {estimate,
                            {"depth", "8", "in plies"},
                            {"time", "0s", "deepen for this long, up to a depth if one is given"}}},
            lookahead_recipe<Lookahead::Kind::alpha_beta>},
           {{.name = "mcts",
             .summary = "Monte Carlo tree search",
             .parameters = {{"playouts", "1000", "random games for each move"},
                            {"time", "0s", "play out for this long, up to a number if one is given"},
                            {"exploration", "1.4", "UCT's constant, for rewards from -1 to 1"}}},
            mcts_recipe},
           perfect_entry()}};
}

}  // namespace searchlab::connect4
