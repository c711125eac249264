#include "experiments/kinds/tournament/games.h"

#include <algorithm>
#include <map>
#include <utility>

#include "experiments/json/fields.h"
#include "experiments/plan/shards.h"

namespace searchlab {
namespace {

constexpr std::array<std::string_view, 2> side_keys{"first", "second"};
constexpr std::array<std::string_view, 2> effort_keys{"first_effort", "second_effort"};

PlayedGame read_game(const Json& line) {
  PlayedGame game{.moves = text_field(line, "moves"),
                  .forfeit = to_status(text_field(line, "forfeit", "")),
                  .reason = text_field(line, "reason", ""),
                  .turns = text_field(line, "turns", "")};
  constexpr std::array results{GameResult::second_wins, GameResult::draw, GameResult::first_wins};
  const auto* const result =
      std::ranges::find(results, text_field(line, "result"), [](GameResult r) { return to_string(r); });
  game.both_lost = text_field(line, "result") == "0-0";
  if (result == results.end() && !game.both_lost) throw InputError("the result must be 1-0, 0-1, 1/2-1/2 or 0-0");
  if (!game.both_lost) game.result = *result;
  for (std::size_t side = 0; side < 2; ++side) {
    const Json& effort = field(line, effort_keys[side]);
    game.efforts[side] = {count_field(effort, "moves"), real_field(effort, "seconds").value_or(0),
                          read_counters(effort)};
  }
  return game;
}

}  // namespace

void Effort::add(std::uint64_t more_moves, double more_seconds, const Counts& more_counters) {
  moves += more_moves;
  seconds += more_seconds;
  add_counts(counters, more_counters);
}

Games::Games(const Plan& plan, const std::vector<std::filesystem::path>& journals) : plan_(plan) {
  const Tournament tournament = tournament_of(plan);
  sprt_ = tournament.sprt;
  std::map<std::pair<std::string, std::string>, std::size_t> by_names;
  for (std::size_t one = 0; one < (tournament.is_gauntlet ? 1 : plan.solvers.size()); ++one) {
    for (std::size_t other = one + 1; other < plan.solvers.size(); ++other) {
      by_names[{plan.solvers[one].name, plan.solvers[other].name}] = 2 * pairings_.size();
      by_names[{plan.solvers[other].name, plan.solvers[one].name}] = (2 * pairings_.size()) + 1;
      pairings_.push_back({one, other});
    }
  }
  const InstanceSet& openings = plan.sets.at(0);
  games_.resize(openings.instances.size() * by_names.size());

  const auto read_line = [&](std::string_view text) {
    const Json line = parse_object(text);
    if (tournament.is_verdict && find_field(line, "step") != nullptr) return;
    const auto opening = openings.find(count_field(line, "instance"));
    const auto within = by_names.find({text_field(line, side_keys[0]), text_field(line, side_keys[1])});
    if (!opening || within == by_names.end()) throw InputError("the plan has no such game");
    add((*opening * by_names.size()) + within->second, read_game(line));
  };
  for (const std::filesystem::path& journal : journals) for_each_sound_line(journal, damage_, read_line);
}

Fixture Games::fixture(std::size_t game) const {
  const auto [one, other] = pairings_[game / 2 % pairings_.size()];
  return {game / 2 / pairings_.size(), game % 2 == 0 ? std::array{one, other} : std::array{other, one}};
}

std::optional<int> Games::half_points(std::size_t pair) const {
  const auto& as_first = games_[2 * pair];
  const auto& as_second = games_[(2 * pair) + 1];
  if (!as_first || !as_second || as_first->both_lost || as_second->both_lost) return std::nullopt;
  return static_cast<int>(as_first->result) + 2 - static_cast<int>(as_second->result);
}

void Games::add_pair_to(stats::Repeats& repeats, std::size_t pair) const {
  std::uint64_t moves = 0;
  for (const auto& game : std::span(games_).subspan(2 * pair, 2)) moves = game ? derive_seed(moves, game->moves) : 0;
  repeats.add(checksum(plan_.sets[0].instances[fixture(2 * pair).opening].instance.text), moves,
              half_points(pair).value_or(0));
}

std::vector<std::size_t> Games::of_shard(std::uint64_t shard) const {
  const std::size_t each = 2 * pairings_.size();
  std::vector<std::size_t> games;
  for (const InstanceBlock& block : blocks_of(plan_, shard)) {
    if (block.set > 0) break;  // a tuning's own openings
    for (std::size_t game = block.first * each; game < (block.first + block.count) * each; ++game)
      games.push_back(game);
  }
  return games;
}

std::vector<std::uint64_t> Games::unfinished_shards() const {
  const std::size_t each = 2 * pairings_.size();
  return searchlab::unfinished_shards(plan_, [&](std::size_t set, std::size_t opening) {
    return set > 0 || std::ranges::all_of(std::span(games_).subspan(opening * each, each),
                                          [](const auto& game) { return game.has_value(); });
  });
}

void Games::add(std::size_t game, PlayedGame played) {
  games_[game] = std::move(played);
  while (sprt_ && 2 * pairs_read_ < size() && games_[2 * pairs_read_] && games_[(2 * pairs_read_) + 1]) {
    const auto points = half_points(pairs_read_++);
    if (!points) continue;
    ++tested_pairs_[static_cast<std::size_t>(*points)];
    add_pair_to(tested_repeats_, pairs_read_ - 1);
    decision_ = sprt_->decide(tested_pairs_, worth_of_tested());
  }
}

std::string Games::journal_line(std::size_t game, const PlayedGame& played) const {
  const auto [opening, players] = fixture(game);
  std::string text;
  JsonLine line(text);
  line.count("instance", plan_.sets[0].instances[opening].number);
  for (std::size_t side = 0; side < 2; ++side) line.text(side_keys[side], plan_.solvers[players[side]].name);
  line.text("moves", played.moves).text("result", played.result_text());
  if (played.forfeit) line.text("forfeit", to_string(*played.forfeit)).text("reason", played.reason);
  for (std::size_t side = 0; side < 2; ++side) {
    const Effort& effort = played.efforts[side];
    line.open(effort_keys[side]).count("moves", effort.moves).seconds("seconds", effort.seconds);
    line.counters(effort.counters).close();
  }
  if (!played.turns.empty()) line.text("turns", played.turns);
  line.end();
  return text;
}

}  // namespace searchlab
