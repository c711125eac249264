// `searchlab play`
#include <algorithm>
#include <array>
#include <random>

#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"
#include "experiments/play/game_dialog.h"
#include "experiments/play/page_server.h"
#include "experiments/play/web_game.h"
#include "solvers/kits/parts.h"

namespace searchlab::cli {
namespace {

constexpr std::array<const char*, 2> seat_flags{"red", "blue"};

bool is_playable(const Domain& domain) { return parts_of(domain).read_games != nullptr; }

/// The domain's own, and a flag for each side that has another name than these.
std::vector<OptionInfo> play_options(const DomainInfo& info) {
  std::vector<OptionInfo> options = info.options;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::string name = lowercase(info.sides.at(side));
    if (!name.empty() && std::ranges::count(seat_flags, name) == 0)
      options.push_back({name, "PLAYER", fmt::format("the same as --{}", seat_flags.at(side))});
  }
  return options;
}

std::string drawn_for_terminal(const games::Playable& game, const std::string& position) {
  std::string colored;
  for (const char c : game.draw(position)) {
    const std::size_t side = wants_color() ? game.info().letters.find(c) : std::string::npos;
    colored +=
        side == std::string::npos ? std::string(1, c) : fmt::format("\x1B[1;{}m{}\x1B[0m", side == 0 ? 31 : 34, c);
  }
  return colored;
}

std::string seat_flag(const CommandLine& line, const games::GameInfo& info, std::size_t side) {
  const std::string own = lowercase(info.sides.at(side));
  return line.has(own) || seat_flags.at(side) == lowercase(info.sides.at(1 - side)) ? own : seat_flags.at(side);
}

/// The seats that the flags give, and then those that have to be asked for. Nothing, if the input ends first.
std::optional<std::array<Seat, 2>> take_seats(const CommandLine& line, const Strength& strength, const Dialog& dialog) {
  const games::GameInfo& info = games::playable(*strength.setting).info();
  const auto from_flag = [&](std::size_t side) {
    return line.parsed(seat_flag(line, info, side),
                       [&](const std::string& text) { return parse_seat(text, strength, line.definitions()); });
  };
  std::optional<Seat> first = from_flag(0);
  std::optional<Seat> second = from_flag(1);
  dialog.say(fmt::format("Welcome to {}\n", info.welcome));
  if (!first) first = ask_for_seat(info.sides[0], strength, dialog);
  if (first && !second) second = ask_for_seat(info.sides[1], strength, dialog);
  if (!first || !second) return std::nullopt;
  return std::array{std::move(*first), std::move(*second)};
}

Instance load_with_remarks(const std::string& path, const Domain& domain, const Options& options) {
  TextInput input = TextInput::from_file(path);
  Instance position = load_game(input, domain, options);
  note_each(input.remarks());
  return position;
}

void play_in_terminal(const CommandLine& line, const Strength& strength, const std::string& start, std::uint64_t seed,
                      const GameFiles& files) {
  const Dialog dialog = terminal_dialog();
  auto seats = take_seats(line, strength, dialog);
  if (!seats) return;
  GameSession session(strength, start, std::move(*seats), seed, files);
  do {
    dialog.say(fmt::format("\n{}\n", drawn_for_terminal(session.game(), session.position())));
    if (session.is_over()) {
      conclude(session, dialog);
      return;
    }
  } while (take_turn(session, dialog));
  print(files.save ? fmt::format("The game is saved in {}\n", files.save->string())
                   : fmt::format("The game stopped at {}\n", session.position()));
}

void play_in_browser(const CommandLine& line, const Strength& strength, const std::string& start, std::uint64_t seed,
                     const GameFiles& files) {
  const games::GameInfo& info = games::playable(*strength.setting).info();
  const std::array players{line.value(seat_flag(line, info, 0)).value_or("human"),
                           line.value(seat_flag(line, info, 1)).value_or("computer")};
  WebGame game({strength, start, players, line.definitions(), seed}, files);
  serve_page({game.page(), [&](const std::string& request) { return game.answer(request); }},
             [](const std::string& link) {
               print(link + '\n');
               flush_output();
               note("Open that link in a browser on this machine. Ctrl-C ends the game.");
             });
}

Exit play(const CommandLine& line, const KnownDomains& domains) {
  const Domain& domain = domains.find(line.operands().front());
  const DomainInfo info = domain.info();
  if (!is_playable(domain)) throw InputError(info.name + " is no game to play");
  const auto load = line.value("load");
  const auto save = line.value("save");
  Instance start = load ? load_with_remarks(*load, domain, line.options(info.options))
                        : Instance{domain.setting(line.options(info.options), "")};
  const games::Playable& game = games::playable(*start.setting);
  if (!load) start.text = game.start();
  const Strength strength{start.setting, line.parsed("level", parse_level).value_or(games::Level::hard),
                          line.parsed("think", parse_positive_duration).value_or(5)};
  const auto in_full = [](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  };
  if (const auto stats = line.value("stats"); save && stats && in_full(*save) == in_full(*stats))
    throw InputError("--save and --stats need a file each");
  if (std::error_code missing; save && !std::filesystem::equivalent(*save, load.value_or(""), missing))
    check_free_for_saving(*save, domain);
  const std::uint64_t seed = line.count("seed", 0).value_or(std::random_device()());
  GameFiles files{.domain = &domain, .save = save};
  if (const auto path = line.value("stats")) files.statistics.emplace(*path, info.sides);
  (line.has("web") ? play_in_browser : play_in_terminal)(line, strength, start.text, seed, files);
  return Exit::done;
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .operands = "GAME",
          .summary = "Plays a game in the terminal, or in a browser.",
          .example = "searchlab play connect4 --red human --blue 'alphabeta(windows, depth=4)' --save game.txt",
          .flags = {{"red", "PLAYER", "the side that begins: human, computer or a spec (default: ask)"},
                    {"blue", "PLAYER", "the other side"},
                    define_flag(),
                    {"web", "", "serve the game to a browser on this machine, and print the link"},
                    {.name = "level",
                     .value = "LEVEL",
                     .description = "the computer's: easy, medium, hard (the default) or best",
                     .choices = {level_names.begin(), level_names.end()}},
                    {"think", "TIME", "to prove a move, at the level best and in a review (default 5s)"},
                    {"load", "FILE", "go on from a saved game, or from any position that `solve` reads"},
                    {"save", "FILE", "keep the game in this file, after every move"},
                    {"stats", "FILE", "append a CSV row when the game ends"},
                    {"seed", "N", "for the computer's choice among equal moves (default: a new one)"}},
          .domain_options = play_options,
          .is_for = is_playable,
          .action = play};
}

}  // namespace searchlab::cli
