#include "solvers/connect4/player.h"

#include <fmt/format.h>

#include "solvers/connect4/book/oracle.h"
#include "solvers/connect4/perfect/exact_search.h"

namespace searchlab::connect4 {
namespace {

/// Builds a player of boards, from one that plays in a smaller layout.
template <class A, class L>
games::PlayerBuilder<Board> in_layout(L layout, const A& player, const World::Engine<A, L>& engine) {
  if (!engine) return nullptr;
  return [=]() -> games::Player<Board> {
    return [layout, choose = engine(player)](const Board& board, Budget& budget) {
      return choose(board.position.in(layout), budget);
    };
  };
}

}  // namespace

void World::refuse_if_unfit(std::string_view name, const Recipe& estimate) const {
  if (!estimate.tuned.takes_any_board && estimate.terms.empty() && !game.layout().is_standard())
    throw InputError(fmt::format("the estimate {} is written for the standard board and rules alone", name));
}

games::PlayerBuilder<Board> World::tuned(const games::AlphaBeta& player, const Recipe& estimate) const {
  if (player.is_textbook || !game.layout().fits_one_word()) return nullptr;
  return game.layout().is_standard() ? in_layout(Standard(), player, estimate.tuned.standard_alpha_beta)
                                     : in_layout(game.narrow_layout(), player, estimate.tuned.narrow_alpha_beta);
}

games::PlayerBuilder<Board> World::tuned(const games::Minimax& player, const Recipe& estimate) const {
  return game.layout().is_standard() ? in_layout(Standard(), player, estimate.tuned.standard_minimax) : nullptr;
}

games::PlayerBuilder<Board> World::tuned(const games::MonteCarlo& player, const Recipe& /*estimate*/) const {
  if (!game.layout().is_standard() || player.settings.has_estimate) return nullptr;
  const auto engine = [](const games::MonteCarlo& own) { return games::plain_player<Position>(own, nullptr); };
  return in_layout<games::MonteCarlo, Standard>({}, player, engine);
}

games::OracleBuilder<Board> World::tuned_oracle(const games::Wanted& wanted) const {
  if (!has_exact_search(game.layout())) return nullptr;
  return [layout = game.narrow_layout(), wanted] {
    auto search = exact_search(*layout, wanted.table_bytes);
    return wanted.uses_book ? with_book(standard_book(), std::move(search)) : std::move(search);
  };
}

SolverCatalog built_in_solvers() { return games::player_catalog<Board>(); }

}  // namespace searchlab::connect4
