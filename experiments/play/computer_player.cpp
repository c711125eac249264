#include "experiments/play/computer_player.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/core/definition.h"
#include "solvers/core/judge.h"
#include "solvers/search/game.h"

namespace searchlab {
namespace {

using games::Level;

Spec spec_of(const Setting& setting, Level level) {
  return parse_spec(games::playable(setting).info().levels.at(static_cast<std::size_t>(std::min(level, Level::hard))));
}

std::unique_ptr<Solver> make_prover(const Setting& setting, const std::string& argument) {
  return setting.solver(parse_spec(games::playable(setting).info().perfect(argument))).build();
}

Outcome think(Solver& solver, const std::string& position, double seconds, std::uint64_t seed = 0) {
  solver.load(position);
  return attempt_next(solver, {.seconds = seconds}, seed);
}

/// `moves` are the winner's.
std::string describe_outcome(double value, std::optional<int> moves) {
  if (value == 0) return "draws";
  return fmt::format("{}{}", value > 0 ? "wins" : "loses", moves ? fmt::format(" in {}", *moves) : "");
}

bool is_decided(double value) { return std::abs(value) >= search::win; }

/// The depth grows by two plies, so the first search that sees the end tells the moves, in a game that counts them.
std::string describe_estimate(const games::Playable& game, const std::string& position, double value, int depth) {
  if (!is_decided(value)) return (value > 0 ? "+" : "") + games::format_value(value);
  return describe_outcome(value, game.moves_to_win(position, 1) ? std::optional(depth / 2) : std::nullopt);
}

std::optional<Thoughts> proved_thoughts(const Setting& setting, const std::string& position, double seconds) {
  const Answer answer = think(*make_prover(setting, "all_moves=true"), position, seconds).answer;
  if (answer.status != Status::solved) return std::nullopt;
  Thoughts thoughts;
  for (const std::string& move : setting.game()->legal_moves(position)) {
    const double score = find_count(answer.details, games::score_name(move)).value_or(0);
    thoughts.moves.push_back(
        {move, score, describe_outcome(score, games::playable(setting).moves_to_win(position, score))});
  }
  return thoughts;
}

/// Each move has a search of its own, since one from the position would only bound the worse ones. A move that is
/// decided is searched again too: in a game with utilities, a greater win may lie deeper.
std::optional<Thoughts> estimated_thoughts(const Setting& setting, const std::string& position, const Thoughts& before,
                                           double seconds) {
  const int depth = before.depth + 2;
  const games::Playable& game = games::playable(setting);
  const Clock::time_point start = Clock::now();
  const std::unique_ptr<Solver> solver =
      setting.solver(parse_spec(fmt::format("alphabeta(depth={})", depth - 1))).build();
  const GameResult won = win_for(game.side_to_move(position));
  Thoughts thoughts{.depth = depth};
  for (const std::string& move : game.legal_moves(position)) {
    const std::string next = game.play(position, move);
    double value = 0;
    if (const auto result = game.result(next)) {
      if (result != GameResult::draw) value = (result == won ? 1 : -1) * (search::win + depth);
    } else {
      const Answer answer = think(*solver, next, seconds - seconds_since(start)).answer;
      if (answer.status != Status::solved) return std::nullopt;
      value = (win_for(game.side_to_move(next)) == won ? 1 : -1) * find_count(answer.details, "value").value_or(0);
    }
    const Thought* const earlier = before.moves.empty() ? nullptr : &before.moves[thoughts.moves.size()];
    const bool was_decided = earlier != nullptr && is_decided(earlier->value);
    thoughts.moves.push_back(
        {move, value, was_decided ? earlier->verdict : describe_estimate(game, position, value, depth)});
  }
  return thoughts;
}

}  // namespace

Level parse_level(const std::string& name) {
  return static_cast<Level>(
      position_of(lowercase(name), std::vector<std::string>(level_names.begin(), level_names.end()), "level"));
}

ComputerPlayer::ComputerPlayer(std::shared_ptr<const Setting> setting, const Spec& spec)
    : setting_(std::move(setting)), name_(to_string(spec)), solver_(recipe_of(*setting_, spec).build()) {}

ComputerPlayer::ComputerPlayer(const std::shared_ptr<const Setting>& setting, Level level, double seconds)
    : ComputerPlayer(setting, spec_of(*setting, level)) {
  if (level != Level::best || games::playable(*setting).info().has_chance) return;
  name_ = "perfect, or else " + name_;
  prover_ = make_prover(*setting_, "move=true");
  proving_seconds_ = seconds;
}

std::string ComputerPlayer::choose(const std::string& position, std::uint64_t seed, const Say& say) {
  if (prover_) {
    if (const Answer proved = think(*prover_, position, proving_seconds_).answer; proved.status == Status::solved)
      return proved.solution;
    say(fmt::format("The computer couldn't prove a move in {}, so it goes by an estimate.\n",
                    format_duration(proving_seconds_)));
  }
  Outcome outcome = think(*solver_, position, std::numeric_limits<double>::infinity(), seed);
  judge_move({setting_, position}, outcome);
  if (outcome.answer.status != Status::solved)
    throw EnvironmentError("the computer found no move: " + outcome.answer.reason);
  return outcome.answer.solution;
}

Review find_losing_move(const Setting& setting, std::span<const Ply> history, std::size_t loser, double seconds) {
  const games::Playable& game = games::playable(setting);
  const std::unique_ptr<Solver> solver = make_prover(setting, "weak=true");
  const std::string& name = game.info().sides.at(loser);
  for (std::size_t ply = history.size(); ply-- > 0;) {
    const auto& [position, move] = history[ply];
    if (game.side_to_move(position) != loser) continue;
    const int number = game.plies(position) + 1;
    const Answer answer = think(*solver, position, seconds).answer;
    if (answer.status != Status::solved) {
      return {fmt::format(
          "{} was lost after move {}. The position before it couldn't be solved in {}; --think allows more.", name,
          number, format_duration(seconds))};
    }
    const double outcome = find_count(answer.findings, "outcome").value_or(0);
    if (outcome < 0) continue;
    const std::string& prefix = game.info().move_prefix;
    return {fmt::format("Here, at move {}, {} played {}{} and lost. {}{} would have {}.", number, name, prefix, move,
                        capitalized(prefix), answer.solution, outcome > 0 ? "won" : "drawn"),
            history[ply], answer.solution};
  }
  return {fmt::format("Against perfect play, {} was lost from its first move here.", name)};
}

Thoughts weigh_moves(const Setting& setting, const std::string& position, double seconds) {
  if (games::playable(setting).info().has_chance) return {};
  if (auto proved = proved_thoughts(setting, position, seconds / 2)) return std::move(*proved);
  const Clock::time_point start = Clock::now();
  Thoughts thoughts;
  while (thoughts.depth < search::deepest_lookahead) {
    auto deeper = estimated_thoughts(setting, position, thoughts, (seconds / 2) - seconds_since(start));
    if (!deeper) break;
    thoughts = std::move(*deeper);
  }
  return thoughts;
}

}  // namespace searchlab
