#include "solvers/kits/games/setting.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/search/game.h"
#include "solvers/text/answer_line.h"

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

Options GameSetting::placeholders(std::string_view instance) const {
  return {{"to_move", lowercase(game()->info().sides.at(game()->side_to_move(instance)))}};
}

bool GameSetting::is_move(std::string_view instance, std::string_view word) const {
  return check(instance, Answer::solved(std::string(word))).fault.empty();
}

// line = [ step ] [ announcement ] move [ remark ], where an announcement has a verb or a noun for the move.
std::optional<std::string> GameSetting::read_solution(std::string_view instance,
                                                      std::span<const std::string_view> lines) const {
  std::optional<std::int64_t> step;
  std::string line = lowercase(without_remark(without_step_number(lines.back(), step)));
  const std::size_t remark = std::min(line.find_first_of(",;"), line.find(" ponder "));
  if (remark != std::string::npos && words_in(line.substr(remark)).empty()) return std::nullopt;
  line.resize(std::min(remark, line.size()));
  if (line.ends_with('.') || line.ends_with('!')) line.pop_back();
  const std::vector<std::string_view> words = split(line, " \t:'");
  if (words.empty() || !is_move(instance, words.back())) return std::nullopt;

  const std::span announcement = std::span(words).first(words.size() - 1);
  const std::string mover = lowercase(game()->info().sides.at(game()->side_to_move(instance)));
  const auto is_cue = [](std::string_view word) {
    return is_among(word, "move column bestmove play plays played choose chooses chose drop drops");
  };
  const auto fits = [&](std::string_view word) {
    return is_cue(word) || is_label_word(word) || word == mover || is_among(word, "i will in at");
  };
  const bool is_announced = std::ranges::any_of(announcement, is_cue) && std::ranges::all_of(announcement, fits);
  return is_announced || (announcement.empty() && !step) ? std::optional(std::string(words.back())) : std::nullopt;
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
