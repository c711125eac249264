#include "solvers/connect4/solvers.h"

#include <fmt/format.h>

#include "solvers/connect4/book/oracle.h"
#include "solvers/connect4/perfect/exact_search.h"

namespace searchlab::connect4 {

EstimateRecipe Context::estimate(const Spec& spec) const {
  const Rules& rules = game.layout();
  return games::resolved_estimate<Board, EstimateRecipe>(spec, [&](const Spec& named) {
    EstimateRecipe recipe =
        estimates.recipe(to_string(named) == "auto" ? Spec{rules.gravity ? "threats" : "windows"} : named, rules);
    if (!recipe.takes_any_board && recipe.terms.empty() && !rules.is_standard())
      throw InputError(fmt::format("the estimate {} is written for the standard board and rules alone", named.name));
    return recipe;
  });
}

games::PlayerBuilder<Board> Context::tuned(const Lookahead& lookahead, const EstimateRecipe& recipe) const {
  return recipe.tuned ? recipe.tuned(lookahead, game) : nullptr;
}

games::PlayerBuilder<Board> Context::tuned(const games::MctsSettings& settings) const {
  if (!game.layout().is_standard()) return nullptr;
  return [settings] { return in_layout(Standard(), games::mcts_player<connect4::Position>(settings)); };
}

games::OracleBuilder<Board> Context::tuned_oracle(const games::Wanted& wanted) const {
  if (!has_exact_search(game.layout())) return nullptr;
  return [layout = game.narrow_layout(), wanted] {
    auto search = exact_search(*layout, wanted.table_bytes);
    return wanted.uses_book ? with_book(standard_book(), std::move(search)) : std::move(search);
  };
}

SolverCatalog built_in_solvers() { return games::player_catalog<Context>(); }

}  // namespace searchlab::connect4
