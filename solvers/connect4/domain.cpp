#include "solvers/connect4/domain.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "solvers/connect4/game.h"
#include "solvers/connect4/perfect/perfect.h"
#include "solvers/connect4/reader.h"

namespace searchlab::connect4 {
namespace {

std::string describe_findings(const Counts& findings, Color mover) {
  const auto who_wins = [&](double value) {
    return value == 0 ? "a draw" : fmt::format("{} wins", to_string(value > 0 ? mover : other(mover)));
  };
  std::string text;
  if (const auto outcome = find_count(findings, "outcome"))
    text = fmt::format("With perfect play: {}\n", who_wins(*outcome));
  if (const auto score = find_count(findings, "score")) {
    text = fmt::format("Score {}: {}{}\n", *score, who_wins(*score),
                       *score == 0 ? "" : fmt::format(" with its disc number {}", 22 - std::abs(*score)));
  }
  std::string each;
  for (int column = 0; column < columns; ++column) {
    if (const auto score = find_count(findings, score_name(column)))
      each += fmt::format("{}{}: {}", each.empty() ? "" : ", ", column + 1, *score);
  }
  return each.empty() ? text : fmt::format("{}Scores by column: {}\n", text, each);
}

/// A number on its own, or after words that speak of a move or ask for the position. `depth: 6` is other talk, and in
/// `move 4, depth 6` and `move 4 (depth 6)` the move is 4.
std::optional<std::string> announced_move(std::string_view talk) {
  talk = trim(talk);
  const std::string line = lowercase(talk.ends_with(')') ? talk.substr(0, talk.rfind(" (")) : talk);
  const auto words = split(line, " \t:?>,;");
  if (words.empty() || !to_integer(words.back())) return std::nullopt;
  const auto is_cue = [](std::string_view word) {
    return word == "column" || word == "move" || word == "play" || word == "plays";
  };
  const std::size_t last = words.size() - 1;
  if (last > 0 && is_digits(words[last - 1])) return std::nullopt;
  for (std::size_t i = last; i > 0; --i) {
    if (is_cue(words[i - 1]) && to_integer(words[i])) return std::string(words[i]);
  }
  const bool is_announced = std::ranges::any_of(
      words, [&](std::string_view word) { return is_cue(word) || word == "enter" || word == "position"; });
  return last == 0 || is_announced ? std::optional(std::string(words.back())) : std::nullopt;
}

class Connect4Setting : public Setting {
 public:
  explicit Connect4Setting(Catalogs catalogs) : catalogs_(std::move(catalogs)) {}

  [[nodiscard]] const Catalogs& catalogs() const { return catalogs_; }
  [[nodiscard]] Options options() const override { return {}; }
  [[nodiscard]] const Game* game() const override { return &rules_; }
  [[nodiscard]] std::string default_solver() const override { return "alphabeta(threats, depth=12)"; }

  /// From 10 discs on, an exact solve takes at most a few seconds.
  [[nodiscard]] std::string solver_for(std::span<const std::string_view> instances,
                                       const Limits& /*limits*/) const override {
    const auto is_late = [](std::string_view line) { return parse_board(line).position.plies() >= 10; };
    return std::ranges::all_of(instances, is_late) ? "perfect" : default_solver();
  }

  [[nodiscard]] SolverRecipe solver(const Spec& spec) const override {
    return catalogs_.solvers.recipe(spec, catalogs_.estimates);
  }

  [[nodiscard]] Verdict check(std::string_view instance, const Answer& answer) const override {
    if (answer.status != Status::solved) return Verdict::invalid("says unsolvable, but there is a legal move");
    if (answer.solution.empty() && !answer.findings.empty()) return Verdict::valid();  // only the score was asked for
    try {
      parse_move(answer.solution, parse_board(instance).position);
      return Verdict::valid();
    } catch (const InputError& error) {
      return Verdict::invalid(fmt::format("an illegal move: {}", error.what()));
    }
  }

  [[nodiscard]] std::string show(std::string_view instance, const Outcome& outcome,
                                 const Options& /*display*/) const override {
    const Board board = parse_board(instance);
    const Answer& answer = outcome.answer;
    const std::string move =
        answer.solution.empty() ? "" : fmt::format("{} plays column {}\n", to_string(board.to_move), answer.solution);
    return draw(board) + move + describe_findings(answer.findings, board.to_move);
  }

  [[nodiscard]] std::vector<std::string> replay(std::string_view instance, std::string_view solution) const override {
    if (solution.empty()) return {};
    const Board board = parse_board(instance);
    return {fmt::format("{} to move\n{}", to_string(board.to_move), draw(board)),
            fmt::format("Column {}\n{}", solution, draw(board.after(parse_move(solution, board.position))))};
  }

  [[nodiscard]] std::string program_input(std::string_view instance, bool as_grid) const override {
    if (!as_grid) return write(instance);
    std::string text = draw(parse_board(instance));
    text.erase(text.find('1'));  // the ruler
    std::ranges::replace(text, '.', '0');
    return text;
  }

  [[nodiscard]] std::optional<std::string> read_solution(std::string_view /*instance*/,
                                                         std::span<const std::string_view> lines) const override {
    return announced_move(lines.back());
  }

 private:
  Catalogs catalogs_;
  Rules rules_;
};

/// A game of random moves, none of which wins. Nothing, if it comes to where every move would.
std::optional<std::string> random_unfinished_game(std::int64_t plies, Random& random) {
  std::string line = "-";
  for (Position position; position.plies() < plies;) {
    MoveList quiet;
    for (const Column column : position.moves()) quiet.add_if(!position.after(column).is_lost(), column);
    if (quiet.size() == 0) return std::nullopt;
    const Column column = random.choice(quiet);
    position = position.after(column);
    line = line_after(line, column);
  }
  return line;
}

class Connect4Domain : public Domain {
 public:
  explicit Connect4Domain(Catalogs catalogs) : setting_(std::make_shared<Connect4Setting>(std::move(catalogs))) {}

  [[nodiscard]] DomainInfo info() const override {
    return {.name = "connect4",
            .summary = "Connect Four, on 7 columns by 6 rows",
            .instance_noun = "position",
            .is_game = true,
            .findings = {"score", "outcome"},
            .options = {{"to_move", "COLOR", "red or blue, for a drawn board of a game that Blue began"}},
            .generator_options = {{"plies", "N", "discs on the board (default 8)"}},
            .display_options = {{"all_moves", "", "score every column, with the solver perfect"}}};
  }

  [[nodiscard]] std::vector<Listing> catalogs() const override {
    const Catalogs& all = setting_->catalogs();
    return {all.solvers.listing(all.estimates), all.estimates.listing({})};
  }

  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& /*options*/,
                                                       std::string_view /*shared*/) const override {
    return setting_;
  }

  void read(TextInput& input, const Options& options, const InstanceSink& sink) const override {
    for (ReadPosition& read : read_positions(input, parse_option(options, "to_move", parse_color))) {
      if (const Board board = parse_board(read.text); board.position.is_over()) {
        const std::string ending =
            board.position.is_lost() ? fmt::format("{} has won", to_string(other(board.to_move))) : "it is a draw";
        throw InputError(input.place(read.line), "the game is over: " + ending);
      }
      Instance instance{setting_, std::move(read.text)};
      if (read.score)
        instance.expected.findings = {{"score", *read.score},
                                      {"outcome", std::clamp<std::int64_t>(*read.score, -1, 1)}};
      sink(std::move(instance));
    }
  }

  void generate(std::uint64_t count, const Options& options, Random& random, const InstanceSink& sink) const override {
    const std::int64_t plies = integer_option(options, "plies", 0, most_plies - 1).value_or(8);
    while (count > 0) {
      auto line = random_unfinished_game(plies, random);
      if (!line) continue;
      sink({setting_, std::move(*line)});
      --count;
    }
  }

 private:
  std::shared_ptr<const Connect4Setting> setting_;
};

}  // namespace

std::shared_ptr<const Domain> make_domain(Catalogs catalogs) {
  return std::make_shared<Connect4Domain>(std::move(catalogs));
}

}  // namespace searchlab::connect4
