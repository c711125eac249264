#include "solvers/kits/games/setting.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/search/game.h"

namespace searchlab::games {

Verdict GameSetting::check(std::string_view instance, const Answer& answer) const {
  if (answer.status != Status::solved) return Verdict::invalid("says unsolvable, but there is a legal move");
  if (answer.solution.empty() && !answer.findings.empty()) return Verdict::valid();  // only the score was asked for
  try {
    std::ignore = game()->legal_move(instance, answer.solution);
    return Verdict::valid();
  } catch (const InputError& error) {
    return Verdict::invalid(fmt::format("an illegal move: {}", error.what()));
  }
}

std::string GameSetting::describe_findings(const Answer& answer, std::size_t mover) const {
  const auto who_wins = [&](double value) {
    return value == 0 ? "a draw" : game()->info().sides[value > 0 ? mover : 1 - mover] + " wins";
  };
  std::string text;
  if (const auto outcome = find_count(answer.findings, "outcome"))
    text = fmt::format("With perfect play: {}\n", who_wins(*outcome));
  if (const auto score = find_count(answer.findings, "score"))
    text = fmt::format("Score {}: {}{}\n", *score, who_wins(*score), *score == 0 ? "" : explain_score(*score));

  if (answer.findings.empty()) {
    const bool sees_win = find_count(answer.details, "value") >= search::win;
    text = sees_win ? "The search proves that this move wins\n" : "This move isn't proved to be the best\n";
  }

  std::vector<std::string> each;
  for (const Count& score : move_scores(answer)) each.push_back(fmt::format("{}: {}", score.name, score.value));
  const std::string_view noun = trim(game()->info().move_prefix);
  return each.empty() ? text
                      : fmt::format("{}Scores by {}: {}\n", text, noun.empty() ? "move" : noun, fmt::join(each, ", "));
}

std::string GameSetting::show(std::string_view instance, const Outcome& outcome, const Options& /*display*/) const {
  const GameInfo& info = game()->info();
  const std::size_t mover = game()->side_to_move(instance);
  const Answer& answer = outcome.answer;
  const std::string move = answer.solution.empty()
                               ? ""
                               : fmt::format("{} plays {}{}\n", info.sides[mover], info.move_prefix, answer.solution);
  return game()->draw(instance) + move + describe_findings(answer, mover);
}

std::vector<std::string> GameSetting::replay(std::string_view instance, std::string_view solution) const {
  if (solution.empty()) return {};
  const std::string& mover = game()->info().sides[game()->side_to_move(instance)];
  return {fmt::format("{} to move\n{}", mover, game()->draw(instance)),
          fmt::format("{} plays {}{}\n{}", mover, game()->info().move_prefix, solution,
                      game()->draw(game()->play(instance, solution)))};
}

std::optional<std::string> GameSetting::read_solution(std::string_view instance,
                                                      std::span<const std::string_view> lines) const {
  return announced_move(lines.back(), [&](std::string_view word) {
    return check(instance, Answer::solved(std::string(word))).fault.empty();
  });
}

std::optional<std::string> announced_move(std::string_view talk, const std::function<bool(std::string_view)>& is_move) {
  talk = trim(talk);
  const std::string line = lowercase(talk.ends_with(')') ? talk.substr(0, talk.rfind(" (")) : talk);
  const auto words = split(line, " \t:?>,;");
  if (words.empty() || !(is_move(words.back()) || to_integer(words.back()))) return std::nullopt;
  const auto is_cue = [](std::string_view word) {
    return word == "column" || word == "move" || word == "play" || word == "plays";
  };
  const std::size_t last = words.size() - 1;
  if (last > 0 && is_digits(words[last - 1])) return std::nullopt;
  for (std::size_t i = last; i > 0; --i) {
    if (is_cue(words[i - 1]) && is_move(words[i])) return std::string(words[i]);
  }
  const bool is_announced = std::ranges::any_of(
      words, [&](std::string_view word) { return is_cue(word) || word == "enter" || word == "position"; });
  return is_move(words.back()) && (last == 0 || is_announced) ? std::optional(std::string(words.back())) : std::nullopt;
}

DomainInfo game_info(DomainInfo info) {
  info.instance_noun = "position";
  info.is_game = true;
  info.findings = {"score", "outcome"};
  info.details = {"value", score_name("")};
  if (info.sides[0].empty()) info.sides = {"Red", "Blue"};
  info.generator_options = {
      {"plies", "N", "moves that have been made (default 8, or fewer in a short game)", /*sweeps=*/true}};
  info.display_options = {{"all_moves", "", "score every move, with the solver perfect"}};
  return info;
}

void refuse_if_over(const Instance& position, const Place& place) {
  const Playable& game = playable(*position.setting);
  const std::optional<GameResult> result = game.result(position.text);
  if (!result) return;
  throw InputError(place, result == GameResult::draw
                              ? "the game is over: it is a draw"
                              : fmt::format("the game is over: {} has won", game.info().sides[winner_of(*result)]));
}

}  // namespace searchlab::games
