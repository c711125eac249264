#include "solvers/kits/games/player_arguments.h"

#include "solvers/system/machine.h"

namespace searchlab::games {
namespace {

Parameter estimate_parameter() { return {"estimate", "auto", "one of the estimates, or the game's default"}; }

/// A time of 0 is none.
std::optional<double> thinking_time(const Arguments& arguments) {
  const double seconds = arguments.duration("time");
  return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

}  // namespace

Description minimax_description() {
  return {"minimax", "the plain textbook search", {estimate_parameter(), {"depth", "4", "in plies"}}};
}

Description alphabeta_description() {
  return {"alphabeta",
          "minimax's answer, with pruning, move ordering and a transposition table",
          {estimate_parameter(),
           {"depth", "8", "in plies"},
           {"time", "0s", "deepen for this long, up to a depth if one is given"},
           {"textbook", "false", "only the pruning, with the moves tried from the left"}}};
}

Lookahead read_lookahead(const Arguments& arguments) {
  const auto depth = static_cast<int>(arguments.integer("depth", 1, search::deepest_lookahead));
  if (!arguments.declares("time")) return {Lookahead::Kind::minimax, depth};
  const std::optional<double> seconds = thinking_time(arguments);
  if (!arguments.flag("textbook"))
    return {Lookahead::Kind::alpha_beta, seconds && !arguments.given("depth") ? search::deepest_lookahead : depth,
            seconds};
  if (seconds) throw InputError("textbook=true searches to a depth, and takes no time");
  return {Lookahead::Kind::textbook, depth};
}

Description mcts_description() {
  return {"mcts",
          "Monte Carlo tree search",
          {{"playouts", "1000", "random games for each move"},
           {"time", "0s", "play out for this long, up to a number if one is given"},
           {"exploration", "1.4", "UCT's constant, for rewards from -1 to 1"}}};
}

MctsSettings read_mcts_settings(const Arguments& arguments) {
  constexpr std::int64_t most_playouts = 500'000'000;  // keeps the visits within 32 bits
  MctsSettings settings{.playouts = static_cast<std::uint64_t>(arguments.integer("playouts", 1, most_playouts)),
                        .exploration = arguments.real("exploration", 0, 100)};
  if (const auto seconds = thinking_time(arguments)) {
    settings.seconds = *seconds;
    if (!arguments.given("playouts")) settings.playouts = most_playouts;
  }
  return settings;
}

Description perfect_description() {
  return {"perfect",
          "a best move and the exact score",
          {{"move", "true", "false finds only the score"},
           {"weak", "false", "true finds only the outcome: 1 for a win, 0 for a draw, -1 for a loss"},
           {"table", "64MiB", "the most that the transposition table grows to"},
           {"all_moves", "false", "true scores every move too"},
           {"book", "false", "true takes the first plies from the game's opening book"}}};
}

Wanted read_wanted(const Arguments& arguments) {
  const Wanted wanted{arguments.flag("move"), arguments.flag("weak"), arguments.flag("all_moves"),
                      arguments.bytes("table"), arguments.flag("book")};
  static const std::uint64_t all = usable_memory();
  if (wanted.table_bytes > all) throw InputError("table of perfect: this machine has only " + format_bytes(all));
  if (wanted.only_outcome && wanted.all_moves)
    throw InputError("perfect gives all moves their exact scores, so that excludes weak");
  return wanted;
}

}  // namespace searchlab::games
