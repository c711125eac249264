// The catalog of Connect Four players.
#pragma once

#include "solvers/connect4/player.h"
#include "solvers/core/solver.h"

namespace searchlab::connect4 {

using SolverCatalog = Catalog<SolverRecipe, EstimateCatalog>;

SolverCatalog built_in_solvers();

/// The recipe for the solver that answers with the column of the player that `build` returns.
SolverRecipe player_recipe(std::function<Player()> build, Claims claims = {});

}  // namespace searchlab::connect4
