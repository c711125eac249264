#include "experiments/play/ugi_engine.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/core/definition.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr double endless_seconds = 1e8;

/// The number after a word of `go`.
std::optional<double> number_after(std::span<const std::string_view> words, std::string_view name) {
  const auto found = std::ranges::find(words, name);
  if (found == words.end()) return std::nullopt;
  return std::max(parse_real(found + 1 == words.end() ? "" : found[1], -1e15, 1e15), 0.0);
}

}  // namespace

UgiEngine::UgiEngine(std::shared_ptr<const Setting> setting, const Spec& spec, std::uint64_t seed,
                     std::function<void(const std::string&)> say)
    : setting_(std::move(setting)),
      game_(games::playable(*setting_)),
      name_(to_string(spec)),
      solver_(recipe_of(*setting_, spec).build()),
      random_(seed),
      say_(std::move(say)) {
  if (game_.info().has_chance) throw InputError("UGI has no place for the throws of a game with chance");
}

bool UgiEngine::hear(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " \t\r");
  if (words.empty()) return true;
  if (words[0] == "isready") {
    say("readyok\n");
    return true;
  }
  if (is_among(words[0], "stop quit")) halt_ = true;
  finish();
  try {
    obey(words[0], Words(words).subspan(1));
  } catch (const std::runtime_error& error) {
    say(fmt::format("info string {}\n{}", error.what(),
                    words[0] == "go"      ? "bestmove none\n"
                    : words[0] == "query" ? "response none\n"
                                          : ""));
  }
  return words[0] != "quit";
}

void UgiEngine::finish() {
  if (is_endless_) halt_ = true;
  if (thinker_.joinable()) thinker_.join();
}

void UgiEngine::obey(std::string_view command, Words words) {
  if (command == "ugi") {
    say(fmt::format("id name searchlab {}\nid author searchlab\nugiok\n", name_));
  } else if (command == "uginewgame") {
    position_ = game_.start();
    solver_->forget(random_.next() >> 11U);
  } else if (command == "position") {
    set_position(words);
  } else if (command == "query") {
    say(fmt::format("response {}\n", response_to(words)));
  } else if (command == "go") {
    const Allowance allowance = allowance_in(words);
    solver_->load(position());
    halt_ = false;
    is_endless_ = allowance.seconds == endless_seconds;
    thinker_ = std::jthread([this, allowance] { think(allowance); });
  } else if (!is_among(command, "stop quit setoption")) {
    throw InputError("unknown command " + in_quotes(command));
  }
}

// A `fen` is a position as `solve` takes it on one line.
void UgiEngine::set_position(Words words) {
  position_.reset();
  const auto moves = std::ranges::find(words, "moves");
  if (words.empty() || !is_among(words[0], "startpos fen")) throw InputError("expected startpos or fen");
  std::string position = fmt::format("{}", fmt::join(words.begin() + 1, moves, " "));
  if (position.empty() || position == "startpos") position = game_.start();
  for (const std::string_view move : Words(moves, words.end()) | std::views::drop(1))
    position = game_.play(position, move);
  std::ignore = game_.result(position);
  position_ = std::move(position);
}

const std::string& UgiEngine::position() const {
  if (!position_) throw InputError("there is no position");
  return *position_;
}

std::string UgiEngine::response_to(Words words) const {
  const std::optional<GameResult> result = game_.result(position());
  const std::array<std::string, 3> responses{
      fmt::format("{}", game_.side_to_move(position()) == 0), fmt::format("{}", result.has_value()),
      result ? std::array{"p2win", "draw", "p1win"}.at(static_cast<std::size_t>(*result)) : "none"};
  return responses.at(
      position_of(words.empty() ? "" : words[0], std::vector<std::string>{"p1turn", "gameover", "result"}, "query"));
}

Allowance UgiEngine::allowance_in(Words words) const {
  const auto seconds = [&](std::string_view name) { return number_after(words, name).value_or(0) / 1000; };
  Allowance allowance{.seconds = seconds("movetime"),
                      .nodes = static_cast<std::uint64_t>(number_after(words, "nodes").value_or(0)),
                      .depth = static_cast<int>(std::min(number_after(words, "depth").value_or(0), 1e6)),
                      .halt = &halt_};
  if (std::ranges::count(words, "infinite") > 0) allowance.seconds = endless_seconds;
  const bool is_first = game_.side_to_move(position()) == 0;
  if (number_after(words, is_first ? "p1time" : "p2time"))
    allowance.clocks = {seconds(is_first ? "p1time" : "p2time"), seconds(is_first ? "p2time" : "p1time"),
                        seconds(is_first ? "p1inc" : "p2inc")};
  return allowance;
}

void UgiEngine::think(const Allowance& allowance) {
  const Outcome outcome =
      attempt_next(*solver_, {.seconds = 2 * endless_seconds, .allowance = allowance}, random_.next() >> 11U);
  const Answer& answer = outcome.answer;
  std::string info = fmt::format("info time {}", std::llround(1000 * outcome.seconds));
  if (const auto nodes = find_count(outcome.counters, "expanded")) info += fmt::format(" nodes {:.0f}", *nodes);
  if (const auto value = find_count(answer.details, "value")) info += fmt::format(" score cp {:.0f}", *value);
  if (answer.status != Status::solved) info += " string " + answer.reason;
  say(fmt::format("{}\nbestmove {}\n", info, answer.solution.empty() ? "none" : answer.solution));
}

void UgiEngine::say(const std::string& lines) {
  const std::scoped_lock lock(speaking_);
  say_(lines);
}

}  // namespace searchlab
