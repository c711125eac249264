// The parts that every game gets from its rules and its catalogs.
#pragma once

#include <memory>
#include <vector>

#include "solvers/kits/games/players.h"
#include "solvers/kits/parts.h"

namespace searchlab::games {

/// Those that need only the game's text, and so are compiled once. The parts' owner must keep the game.
void add_rules(SettingParts& parts, const Playable& game);

/// Adds those, and the players.
template <search::GamePosition P, class Catalogs>
void add_game(SettingParts& parts, const WorldOf<P>& world, const std::shared_ptr<const Catalogs>& catalogs) {
  add_rules(parts, world.rules());
  const Context<P> context{world, catalogs->estimates};
  parts.solver = [=](const Spec& spec) { return catalogs->solvers.recipe(spec, context); };
  parts.catalogs = [=] {
    return both_listings(catalogs->solvers.listing(context), catalogs->estimates.listing(context.given()));
  };
}

/// Adds what all games say of their records and their flags, and a `read` that refuses the finished games of
/// `read_games`. Without that, a file has the moves of a position on each line. Without `generate`, it plays at random.
std::shared_ptr<const Domain> game_domain(DomainParts parts);

}  // namespace searchlab::games
