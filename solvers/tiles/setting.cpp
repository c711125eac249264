#include "solvers/tiles/setting.h"

#include <functional>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "solvers/kits/paths/parts.h"
#include "solvers/tiles/checker.h"
#include "solvers/tiles/default_solver.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/large.h"
#include "solvers/tiles/printed.h"

namespace searchlab::tiles {
namespace {

Verdict check_answer(const AnyPuzzle& puzzle, std::string_view instance, const Answer& answer) {
  const Tiles board = parse_tiles(instance, puzzle.shape);
  return answer.status == Status::solved
             ? check_solution(board, answer.solution, puzzle.shape, puzzle.goal, puzzle.cost)
             : check_unsolvable(board, puzzle.shape, puzzle.goal);
}

std::vector<std::string> draw_steps(const AnyPuzzle& puzzle, std::string_view instance, std::string_view solution) {
  Tiles board = parse_tiles(instance, puzzle.shape);
  std::vector<std::string> frames{"Start\n" + draw(board, puzzle.shape)};
  for (const char move : solution) {
    slide_blank(board, puzzle.shape, move);
    frames.push_back(fmt::format("Move {}: {}\n{}", frames.size(), move, draw(board, puzzle.shape)));
  }
  return frames;
}

std::optional<Scene> board_scene(const AnyPuzzle& puzzle, std::string_view instance, std::string_view solution) {
  const Shape shape = puzzle.shape;
  Tiles board = parse_tiles(instance, shape);
  Scene drawn{.style = Scene::Style::tiles, .states = {to_string(board)}, .rows = shape.rows, .columns = shape.columns};
  for (const char move : solution) {
    slide_blank(board, shape, move);
    drawn.states.push_back(to_string(board));
  }
  return drawn;
}

/// A line of 12 numbers doesn't tell its shape, so any board but a square is drawn.
std::string write_board(const AnyPuzzle& puzzle, std::string_view instance) {
  const Shape shape = puzzle.shape;
  return shape.rows == shape.columns ? std::string(instance) + '\n' : draw(parse_tiles(instance, shape), shape) + '\n';
}

std::string program_input(const AnyPuzzle& puzzle, std::string_view instance, bool as_grid) {
  std::string text = std::string(instance) + '\n';
  for (int cell = 1; char& c : text) {
    if (as_grid && c == ' ' && cell++ % puzzle.shape.columns == 0) c = '\n';
  }
  return text;
}

struct Puzzles {
  AnyPuzzle any;
  std::unique_ptr<const Puzzle> small;
};

}  // namespace

std::shared_ptr<const Setting> setting_for(const std::shared_ptr<const Catalogs>& catalogs, Shape shape,
                                           const Tiles& goal, const std::string& order, MoveCost cost) {
  const auto puzzles = std::make_shared<Puzzles>(Puzzles{{shape, goal, homes_in(goal), order, cost}});
  const auto on = part_on(puzzles->any);
  SettingParts parts{.owner = puzzles,
                     .options = {{"goal", to_string(goal)}, {"size", to_string(shape)}},
                     .default_solver = [shape] { return solver_without_tables(shape); },
                     .check = on(check_answer),
                     .checks_unsolvable = true,
                     .replay = on(draw_steps),
                     .scene = on(board_scene),
                     .write = on(write_board),
                     .picture = "Goal:\n" + draw(goal, shape),
                     .pictured_instance = to_string(goal),
                     .program_input = on(program_input),
                     .readings = move_readings(),
                     .solutions_in = std::bind_front(printed_moves, shape),
                     .solution_of = std::bind_front(returned_moves, shape)};
  if (order != default_order) parts.options["order"] = order;
  parts.weighs_moves = cost != MoveCost::unit;
  if (parts.weighs_moves) {
    parts.options["cost"] = cost_names().at(static_cast<std::size_t>(cost));
    parts.default_solver = [] { return "astar(linear_conflict)"; };  // many costs would make many rounds of IDA*
  }
  paths::add_show(parts, /*cost_is_depth=*/!parts.weighs_moves);
  if (constexpr int most_listed_cells = 10; shape.cells() > most_listed_cells) {
    parts.enumerate = [=](std::string_view /*instance*/) -> paths::StateSpace {
      throw InputError(
          fmt::format("an audit goes through every state, so it takes boards of up to {} cells", +most_listed_cells));
    };
  }
  if (shape.cells() > most_cells) {
    add_large_solvers(parts, puzzles->any);
  } else {
    puzzles->small = std::make_unique<const Puzzle>(shape, Board(goal), order, cost);
    paths::add_solvers<Problem>(parts, {*puzzles->small}, catalogs);
  }
  if (puzzles->small && !parts.weighs_moves) {
    parts.solver_for = [context = Context{{*puzzles->small}, catalogs->heuristics}](
                           std::span<const std::string_view> boards, const Limits& limits) {
      return quickest_solver(boards, limits, context);
    };
  }
  return make_setting(std::move(parts));
}

}  // namespace searchlab::tiles
