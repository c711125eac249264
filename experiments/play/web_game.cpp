#include "experiments/play/web_game.h"

#include <embedded/play.css.h>
#include <embedded/play.html.h>
#include <embedded/play.js.h>

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "experiments/document/page.h"
#include "experiments/json/fields.h"
#include "solvers/kits/games/saved_game.h"

namespace searchlab {
namespace {

std::array<Seat, 2> seats_for(const std::array<std::string, 2>& players, const Strength& strength,
                              const DefinitionSources& definitions) {
  return {parse_seat(players[0], strength, definitions), parse_seat(players[1], strength, definitions)};
}

Json game_row(const GameStatistics& game) {
  return {game.players[0],
          game.players[1],
          to_string(game.result),
          game.moves,
          format_duration(game.seconds[0]),
          format_duration(game.seconds[1])};
}

}  // namespace

WebGame::WebGame(Start start, const GameFiles& files)
    : start_(std::move(start)),
      files_(files),
      info_(files.domain->info()),
      session_(start_.strength, start_.position, seats_for(start_.players, start_.strength, start_.definitions),
               start_.seed, files) {
  for (std::size_t side = 0; side < 2; ++side) {
    chosen_.at(side) =
        static_cast<std::size_t>(std::ranges::find(players_, start_.players.at(side)) - players_.begin());
    if (chosen_.at(side) == players_.size()) players_.push_back(start_.players.at(side));
  }
}

std::string WebGame::page() const {
  return to_html(Page{.title = games::playable(*start_.strength.setting).info().title,
                      .body = std::string(embedded::play_html),
                      .style = embedded::play_css,
                      .scripts = {embedded::play_js},
                      .has_server = true});
}

std::string WebGame::answer(const std::string& request_text) {
  const auto request = parse_json(request_text);
  Json reply;
  if (request.at("action") == "think") {
    reply = thoughts();
  } else {
    const std::scoped_lock lock(mutex_);
    std::string said;
    Json shown;
    try {
      shown = act(request, [&](std::string_view lines) { said += lines; });
    } catch (const InputError& slip) {
      said += capitalized(slip.what()) + ".";
    } catch (const std::runtime_error& fault) {
      said += capitalized(fault.what()) + ".";
    }
    reply = standing();
    reply["said"] = said;
    reply["shown"] = std::move(shown);
  }
  return to_text(reply);
}

Json WebGame::act(const Json& request, const Say& say) {
  const std::string action = request.at("action");
  if (action == "look") return nullptr;
  if (request.at("changes") != changes_) throw InputError("the game has gone on in another window");
  if (action == "review") return review(say);
  if (action == "hint") {
    if (session_.is_over()) throw InputError("the game is over");
    return {{"better", session_.hint(say)}};
  }
  change_game(action, request, say);
  is_paused_ = action == "load" && session_.is_computers_turn();
  ++changes_;
  return nullptr;
}

Json WebGame::review(const Say& say) const {
  const Review review = session_.review();
  say(review.text);
  if (!review.mistake) return nullptr;
  const auto& [position, move] = *review.mistake;
  const std::optional<Scene> scene = scene_of(*session_.strength().setting, position);
  return {{"states", scene ? scene->states : std::vector{session_.game().draw(position)}},
          {"played", move},
          {"better", review.better_move}};
}

void WebGame::change_game(const std::string& action, const Json& request, const Say& say) {
  if (action == "move") {
    if (session_.is_over() || session_.is_computers_turn()) throw InputError("it isn't your turn");
    session_.play(request.at("move"));
  } else if (action == "computer") {
    session_.let_computer_play(say);
  } else if (action == "undo") {
    session_.undo();
  } else if (action == "begin") {
    const std::shared_ptr<const Setting> setting = files_.domain->setting(with_files(request.at("rules")), "");
    begin({setting, games::playable(*setting).start()}, request.at("players"), parse_level(request.at("level")));
  } else if (action == "seat") {
    begin({session_.strength().setting, session_.position()}, request.at("players"), parse_level(request.at("level")));
  } else if (action == "load") {
    begin(loaded(request.at("bytes")), chosen_, session_.strength().level);
  } else {
    throw std::invalid_argument("there is no such action");
  }
}

/// A file that isn't a saved game is read under the rules in force.
Instance WebGame::loaded(const std::vector<std::uint8_t>& bytes) const {
  Options rules = session_.strength().setting->options();
  TextInput input = TextInput::from_string({bytes.begin(), bytes.end()}, {"the file"});
  if (const auto line = input.next_line()) {
    if (games::is_saved_game_line(*line, info_.name)) {
      check_rules(games::rules_in_saved_line(*line, info_.name));
      rules.clear();
    }
    input.put_back_line();
  }
  return load_game(input, *files_.domain, rules);
}

Options WebGame::with_files(Options rules) const {
  check_rules(rules);
  const Options first_rules = start_.strength.setting->options();
  for (const OptionInfo& option : info_.options) {
    if (option.is_path && first_rules.contains(option.name)) rules[option.name] = first_rules.at(option.name);
  }
  return rules;
}

void WebGame::begin(const Instance& position, std::array<std::size_t, 2> chosen, games::Level level) {
  const Strength strength{position.setting, level, start_.strength.thinking_seconds};
  GameSession next(strength, position.text,
                   seats_for({players_.at(chosen[0]), players_.at(chosen[1])}, strength, start_.definitions),
                   derive_seed(start_.seed, ++games_begun_), files_);
  if (const auto& ending = session_.ending()) earlier_games_.push_back(*ending);
  session_ = std::move(next);
  chosen_ = chosen;
}

/// A rule that names a file stays as the command line gave it.
void WebGame::check_rules(const Options& rules) const {
  const Options first_rules = start_.strength.setting->options();
  for (const auto& [name, value] : rules) {
    const auto option = std::ranges::find(info_.options, name, &OptionInfo::name);
    if (option == info_.options.end()) throw InputError(fmt::format("{} is no rule of this game", in_quotes(name)));
    if (option->is_path && (!first_rules.contains(name) || first_rules.at(name) != value))
      throw InputError(fmt::format("{} names a file, which only the command line may do", name));
  }
}

/// A move needn't wait for these.
Json WebGame::thoughts() {
  std::unique_lock lock(mutex_);
  const Instance now{session_.strength().setting, session_.position()};
  Json reply{{"changes", changes_}, {"moves", Json::array()}, {"depth", 0}};
  if (session_.is_over()) return reply;
  if (!session_.thoughts()) {
    lock.unlock();
    Thoughts weighed = weigh_moves(*now.setting, now.text, usual_thinking_seconds);
    lock.lock();
    if (reply["changes"] != changes_) return reply;
    if (!session_.thoughts()) session_.keep(std::move(weighed));
  }
  const Thoughts found = session_.thoughts().value_or(Thoughts());
  for (const Thought& thought : found.moves)
    reply["moves"].push_back({{"move", thought.move}, {"value", thought.value}, {"verdict", thought.verdict}});
  reply["depth"] = found.depth;
  return reply;
}

Json WebGame::standing() const {
  const games::Playable& game = session_.game();
  const std::string& position = session_.position();
  std::vector<std::string> moves;
  if (!session_.is_over()) moves = game.legal_moves(position);
  std::ranges::sort(moves);
  Json games = Json::array();
  for (const GameStatistics& earlier : earlier_games_) games.push_back(game_row(earlier));
  if (const auto& ending = session_.ending()) games.push_back(game_row(*ending));
  return {{"changes", changes_},
          {"gamesBegun", games_begun_},
          {"title", game.info().title},
          {"sides", game.info().sides},
          {"movePrefix", game.info().move_prefix},
          {"scene", scene_json(scene_of(*session_.strength().setting, position))},
          {"drawing", game.draw(position)},
          {"status", session_.is_over() ? session_.verdict() : session_.mover() + " to move"},
          {"mover", session_.mover()},
          {"players", describe_players()},
          {"moves", moves},
          {"isPaused", is_paused_},
          {"computersTurn", session_.is_computers_turn()},
          {"canUndo", session_.can_undo()},
          {"canReview", session_.can_review()},
          {"isUnfinished", !session_.is_over() && game.plies(position) > 0},
          {"saved", session_.saved_text()},
          {"games", std::move(games)},
          {"choices", choices()}};
}

std::string WebGame::describe_players() const {
  const bool has_one_human = (chosen_[0] == 0) != (chosen_[1] == 0);
  std::string text;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::string& name = session_.game().info().sides.at(side);
    const std::string_view level = level_names.at(static_cast<std::size_t>(session_.strength().level));
    if (chosen_.at(side) == 0) {
      text += has_one_human ? fmt::format("You are {}. ", name) : fmt::format("{} is a human. ", name);
    } else {
      text += chosen_.at(side) == 1 ? fmt::format("{} is the computer, at the level {}. ", name, level)
                                    : fmt::format("{} is {}. ", name, players_.at(chosen_.at(side)));
    }
  }
  return text;
}

Json WebGame::choices() const {
  const Options in_force = session_.strength().setting->options();
  Json rules = Json::array();
  for (const OptionInfo& option : info_.options) {
    if (option.is_path || option.is_of_files) continue;
    rules.push_back({{"name", option.name},
                     {"description", option.description},
                     {"isSwitch", option.value == "BOOL" || option.value.empty()},
                     {"value", in_force.contains(option.name) ? in_force.at(option.name) : option.usual}});
  }
  return {{"players", players_},
          {"chosen", chosen_},
          {"levels", level_names},
          {"level", static_cast<int>(session_.strength().level)},
          {"rules", std::move(rules)}};
}

}  // namespace searchlab
