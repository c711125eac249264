#include "solvers/connect4/setting.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/connect4/perfect/exact_search.h"
#include "solvers/kits/games/parts.h"

namespace searchlab::connect4 {
namespace {

std::string default_solver(const Connect4& game) {
  return game.info().has_book ? "perfect(book=true)" : game.info().levels.back();
}

/// With so few cells left, an exact solve takes at most a few seconds, and needs no book.
std::string solver_for(const Connect4& game, std::span<const std::string_view> instances, const Limits& /*limits*/) {
  const int few = has_exact_search(game.layout()) ? 32 : 14;
  const auto is_late = [&](std::string_view line) { return game.position(line).plies_left() <= few; };
  return std::ranges::all_of(instances, is_late) ? "perfect" : default_solver(game);
}

std::string program_input(const Connect4& game, std::string_view instance, bool as_grid) {
  if (!as_grid) return std::string(instance) + '\n';
  std::string text;
  for (int number = 1; const char cell : game.position(instance).letters())
    text += {cell == '.' ? '0' : cell, number++ % game.layout().columns == 0 ? '\n' : ' '};
  return text;
}

/// Of the side that has just moved, by their places from the top left.
std::vector<int> cells_in_lines(const BasicPosition<Wide>& position) {
  const Layout<Uint128>& layout = position.layout();
  Uint128 in_lines = 0;
  for (const int step : layout.steps()) in_lines |= layout.lines_from(layout.lines(position.theirs(), step), step);
  std::vector<int> cells;
  for (int i = 0; i < layout.cells(); ++i) {
    if ((in_lines & layout.cell(i % layout.columns, layout.rows - 1 - (i / layout.columns))) != 0) cells.push_back(i);
  }
  return cells;
}

std::optional<Scene> disc_scene(const Connect4& game, std::string_view instance, std::string_view solution) {
  const Rules& rules = game.layout();
  Scene drawn{.style = Scene::Style::discs, .rows = rules.rows, .columns = rules.columns, .cells = game.info().letters};
  const auto add_state = [&](std::string_view line) { drawn.states.push_back(game.position(line).letters()); };
  if (std::string line = game.start(); solution.empty()) {
    for (const std::string_view move : game.moves_in(instance)) add_state(std::exchange(line, game.play(line, move)));
  } else {
    add_state(instance);
  }
  const Board last = game.position(solution.empty() ? std::string(instance) : game.play(instance, solution));
  drawn.states.push_back(last.letters());
  if (last.position.is_lost()) drawn.winning_cells = cells_in_lines(last.position);
  for (int row = rules.rows; row > 0; --row) {
    for (const char column : ruler_of(rules))
      drawn.names.push_back(rules.gravity ? std::string(1, column) : fmt::format("{}{}", column, row));
  }
  return drawn;
}

/// The observation and the configuration of Kaggle's ConnectX, which allows 2 s for a move and 60 s more in a game.
std::string call_arguments(const Connect4& game, std::string_view instance, const CallTimes& times) {
  const Rules& rules = game.layout();
  if (!rules.gravity || !rules.diagonals) throw InputError("a ConnectX agent plays only with gravity and diagonals");
  const Board board = game.position(instance);
  const double seconds = times.has_overage ? std::min(2.0, times.limit) : times.limit;
  double overage = 60;
  for (const double earlier : times.earlier) overage -= std::max(earlier - seconds, 0.0);
  std::string text;
  JsonLine line(text, JsonLine::Holder::list);
  line.open({}).open("board", JsonLine::Holder::list);
  for (const char cell : board.letters()) line.count({}, cell == '.' ? 0 : cell == disc_letter(Color::red) ? 1 : 2);
  line.close().count("mark", board.to_move == Color::red ? 1 : 2).real("step", board.position.plies());
  line.real("remainingOverageTime", times.has_overage ? overage : 0).close();
  line.open({}).real("rows", rules.rows).real("columns", rules.columns).real("inarow", rules.connect);
  line.real("timeout", std::floor(seconds)).real("actTimeout", seconds).count("agentTimeout", 60);
  line.count("runTimeout", 1200).count("episodeSteps", 1000).close().close();
  return text;
}

/// An agent counts the columns from 0.
std::optional<std::string> solution_of(const Connect4& game, std::string_view /*instance*/, const Returned& value,
                                       std::string_view /*reading*/) {
  const auto column = value.depth == 0 ? to_real(value.items.at(0)) : std::nullopt;
  return column ? fmt::format("{}", *column + game.layout().first_column)
                : fmt::format("[{}]", fmt::join(value.items, ", "));
}

}  // namespace

std::shared_ptr<const Setting> setting_for(const std::shared_ptr<const Catalogs>& catalogs, const Rules& rules) {
  const auto game = std::make_shared<const Connect4>(rules);
  const auto on = part_on(*game);
  SettingParts parts{.owner = game,
                     .options = to_options(rules),
                     .default_solver = on(default_solver),
                     .solver_for = on(solver_for),
                     .scene = on(disc_scene),
                     .program_input = on(program_input),
                     .call_arguments = on(call_arguments),
                     .solution_of = on(solution_of)};
  games::add_game<Board>(parts, {*game}, catalogs);
  return make_setting(std::move(parts));
}

}  // namespace searchlab::connect4
