#include "solvers/connect4/learned/lessons.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "solvers/connect4/bitboard.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab::connect4::learned {
namespace {

constexpr std::string_view outcome_signs = "-=+";

/// After its forced blocks. Nothing, if the end is in sight, since no estimate is asked then.
std::optional<Position> quiet_after(Position position) {
  while (!position.is_over() && (position.my_threats() & position.playable()) == 0) {
    const Bitboard forced = position.their_threats() & position.playable();
    if (forced == 0)
      return (position.playable() & ~(position.their_threats() >> 1U)) != 0 ? std::optional(position) : std::nullopt;
    position = position.after_drop(forced & -forced);
  }
  return std::nullopt;
}

std::vector<Position> positions_of_game(const Connect4& game, Solver& player, Random& random) {
  constexpr int random_plies = 6;
  constexpr double share_at_random = 0.15;
  std::vector<Position> positions;
  for (std::string line = game.start(); !game.result(line);) {
    const Position& position = positions.emplace_back(game.position(line).position.in(Standard()));
    const std::vector<std::string> safe = game.lasting_moves(line, /*quiet=*/true);
    if (!safe.empty() && (position.plies() < random_plies || random.fraction() < share_at_random)) {
      line = game.play(line, random.choice(safe));
    } else {
      player.load(line);
      line = game.play(line, attempt(player, {}, random.next()).answer.solution);
    }
  }
  return positions;
}

/// An earlier position takes far longer to solve, so fewer of those are taken, and none that the book has.
double share_taken(int plies) { return plies < 8 ? 0 : std::exp2((plies - 17) / 2.0); }

}  // namespace

// It goes from the end back, so that the oracle's table already has much of what an earlier position needs. All the
// moves of a position are taken, since their differences are what a search goes by, and some with a reply at random.
std::vector<Lesson> lessons_of_game(std::uint64_t number, const Connect4& game, Solver& player,
                                    games::Oracle<Board>& oracle) {
  Random random(derive_seed(number, "lessons"));
  const std::vector<Position> positions = positions_of_game(game, player, random);
  std::vector<Lesson> lessons;
  std::set<Bitboard> seen;
  const auto take = [&](const Position& reached) {
    const std::optional<Position> position = quiet_after(reached);
    if (!position || !seen.insert(position->key()).second) return;
    const Board board{position->in(&game.layout())};
    lessons.push_back({*position, oracle.probe(board, 1) >= 1 ? 1 : oracle.probe(board, 0) >= 0 ? 0 : -1});
  };
  for (const Position& position : std::views::reverse(positions)) {
    if (random.fraction() > share_taken(position.plies())) continue;
    for (const Move move : position.moves()) {
      const Position next = position.after(move);
      if (!next.is_over() && random.below(2) == 0) take(next.after(random.choice(next.moves())));
      take(next);
    }
  }
  return lessons;
}

std::string to_line(std::uint64_t number, const std::vector<Lesson>& lessons) {
  std::string line = std::to_string(number);
  for (const auto& [position, outcome] : lessons)
    line += fmt::format(" {}{:x}", outcome_signs.at(outcome < 0 ? 0 : outcome == 0 ? 1 : 2), position.key());
  return line + '\n';
}

std::uint64_t read_lessons(std::string_view line, std::vector<Lesson>& lessons) {
  const std::vector<std::string_view> words = split(line, " ");
  if (words.empty()) throw InputError("the line is empty");
  for (const std::string_view word : std::span(words).subspan(1)) {
    Bitboard key = 0;
    const std::size_t sign = outcome_signs.find(word.front());
    if (sign == std::string_view::npos || std::from_chars(word.begin() + 1, word.end(), key, 16).ptr != word.end())
      throw InputError(in_quotes(word) + " is no outcome with a key");
    lessons.push_back({position_of_key(Standard(), key), static_cast<int>(sign) - 1});
    if (lessons.back().position.key() != key) throw InputError("this is no key of a position");
  }
  return static_cast<std::uint64_t>(parse_integer(words.front(), 1, INT64_MAX));
}

}  // namespace searchlab::connect4::learned
