// The catalog of Connect Four players: the kit's, with tuned engines for the boards that fit one word.
#pragma once

#include "solvers/connect4/player.h"

namespace searchlab::connect4 {

/// What a player's catalog entry is given besides its arguments. Its recipe may keep referring to the game.
struct Context {
  using Position = Board;

  const Connect4& game;
  const EstimateCatalog& estimates;

  [[nodiscard]] const Connect4& rules() const { return game; }

  /// Throws InputError, also if the estimate is not for these rules.
  [[nodiscard]] EstimateRecipe estimate(const Spec& spec) const;

  [[nodiscard]] games::PlayerBuilder<Board> tuned(const Lookahead& lookahead, const EstimateRecipe& recipe) const;
  [[nodiscard]] games::PlayerBuilder<Board> tuned(const games::MctsSettings& settings) const;
  [[nodiscard]] games::OracleBuilder<Board> tuned_oracle(const games::Wanted& wanted) const;

  /// In the first release, an entry was given only the estimates.
  operator const EstimateCatalog&() const { return estimates; }
};

using SolverCatalog = Catalog<SolverRecipe, Context>;

SolverCatalog built_in_solvers();

}  // namespace searchlab::connect4
