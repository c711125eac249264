#include "solvers/tiles/domain.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "solvers/kits/paths/directions.h"
#include "solvers/kits/paths/parts.h"
#include "solvers/text/text.h"
#include "solvers/tiles/generator.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/reader.h"
#include "solvers/tiles/setting.h"

namespace searchlab::tiles {
namespace {

using SharedCatalogs = std::shared_ptr<const Catalogs>;

DomainInfo tiles_info() {
  return {.name = "tiles",
          .summary = "sliding-tile puzzles, from 2x2 to 32x32",
          .instance_noun = "board",
          .cost_heading = "Moves",
          .cost_is_depth = true,
          .options = with_grammar_options(
              {{"size", "RxC", "rows and columns, where a board doesn't show them"},
               {"goal", "GOAL", "a board, or blank-last (the default), blank-first, blank-center or spiral"},
               {"order", "MOVES", "in which the blank's moves are tried (default ULRD)", /*sweeps=*/false,
                std::string(default_order)},
               {"cost", "COST", "of a move: unit (the default), heavy (the tile's number) or inverse (1 over that)",
                /*sweeps=*/false, "unit"},
               file_option("pairs", "", "each board is followed by its goal, on its line or after it"),
               file_option("legend", "LEGEND", "another symbol for the blank, as in blank=?")}),
          .generator_options = {{"depth", "D", "boards exactly D moves from the goal", /*sweeps=*/true}},
          .display_options = {{"steps", "", "draw each board along the solution"}},
          .grammars = infos_of(board_grammars())};
}

bool is_goal_name(std::string_view text) { return std::ranges::none_of(text, is_digit); }

ReadBoard read_goal_board(const std::string& text, std::optional<Shape> shape) {
  TextInput input = TextInput::from_string(text, {in_quotes(text)});
  const std::vector<ReadBoard> boards = read_boards(input, shape ? Options{{"size", to_string(*shape)}} : Options());
  if (boards.size() != 1) throw InputError(fmt::format("{} is not one board", in_quotes(text)));
  return boards.front();
}

Tiles parse_goal(const std::string& text, Shape shape) {
  if (!is_goal_name(text)) return read_goal_board(text, shape).tiles;
  std::string name = lowercase(trim(text));
  std::ranges::replace(name, '_', '-');
  std::vector<std::string> names;
  for (const NamedGoal& goal : named_goals(shape)) {
    if (goal.name == name) return goal.tiles;
    names.push_back(goal.name);
  }
  if (name == "blank-center") throw InputError(fmt::format("a {} board has no middle cell", to_string(shape)));
  throw InputError(unknown_name("goal", name, names));
}

/// The shape where no board tells it: that of the option `size`, or of a goal that is a board, or else 3x3.
Shape implied_shape(const Options& options) {
  if (const auto size = parse_option(options, "size", parse_shape)) return *size;
  const auto of_goal = [](const std::string& text) {
    return is_goal_name(text) ? Shape{} : read_goal_board(text, std::nullopt).shape;
  };
  return parse_option(options, "goal", of_goal).value_or(Shape{});
}

Tiles goal_in(const Options& options, Shape shape) {
  const auto goal = parse_option(options, "goal", [&](const std::string& text) { return parse_goal(text, shape); });
  return goal.value_or(named_goals(shape).front().tiles);
}

std::shared_ptr<const Setting> setting_in(const SharedCatalogs& catalogs, const Options& options, Shape shape) {
  const auto cost = parse_option(options, "cost", [](const std::string& name) {
    return static_cast<MoveCost>(position_of(lowercase(trim(name)), cost_names(), "cost"));
  });
  return setting_for(catalogs, shape, goal_in(options, shape), paths::order_option(options, default_order),
                     cost.value_or(MoveCost::unit));
}

void read_tiles(const SharedCatalogs& catalogs, TextInput& input, const Options& options, const InstanceSink& sink) {
  std::map<std::pair<Shape, std::string>, std::shared_ptr<const Setting>> settings;
  for (const ReadBoard& read : read_boards(input, options)) {
    const std::string goal = read.goal ? to_string(*read.goal) : "";
    auto& setting = settings[{read.shape, goal}];
    if (!setting) {
      Options own = options;
      if (read.goal) own.emplace("goal", goal);  // the option replaces the file's
      setting = setting_in(catalogs, own, read.shape);
    }
    sink({setting, to_string(read.tiles)});
  }
}

void generate_boards(const SharedCatalogs& catalogs, std::uint64_t count, const Options& options, Random& random,
                     const InstanceSink& sink) {
  const Shape shape = implied_shape(options);
  const Tiles goal = goal_in(options, shape);
  const auto setting = setting_in(catalogs, options, shape);
  const auto depth = integer_option(options, "depth", 0, 1000);
  if (!depth) {
    for (; count > 0; --count) sink({setting, to_string(random_board(goal, shape, random))});
    return;
  }
  if (shape.cells() > most_cells) throw OptionError("depth", fmt::format("takes boards of up to {} cells", most_cells));
  const Puzzle puzzle(shape, Board(goal));  // the same in any order
  const HeuristicRecipe heuristic =
      catalogs->heuristics.recipe({.name = "linear_conflict"}, {{puzzle}, catalogs->heuristics});
  const auto next_board =
      boards_at_depth(puzzle, static_cast<int>(*depth), heuristic.tuned.strategy({Engine::Kind::ida_star}));
  for (; count > 0; --count) sink({setting, to_string(next_board(random))});
}

TitledInstance whole_puzzle(const SharedCatalogs& catalogs, const Options& options) {
  const Shape shape = implied_shape(options);
  const std::string goal = to_string(goal_in(options, shape));
  return {{setting_in(catalogs, options, shape), goal},
          fmt::format("the {} puzzle with the goal {}", to_string(shape), goal)};
}

}  // namespace

std::shared_ptr<const Domain> make_domain(Catalogs catalogs) {
  const auto own = std::make_shared<const Catalogs>(std::move(catalogs));
  const auto setting = [own](const Options& options, std::string_view /*shared*/) {
    return setting_in(own, options, implied_shape(options));
  };
  return paths::path_domain({.info = tiles_info(),
                             .setting = setting,
                             .read = std::bind_front(read_tiles, own),
                             .generate = std::bind_front(generate_boards, own),
                             .example = std::bind_front(whole_puzzle, own)});
}

}  // namespace searchlab::tiles
