#include "solvers/sudoku/setting.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "solvers/kits/constraints/checker.h"
#include "solvers/kits/parts.h"
#include "solvers/sudoku/checker.h"
#include "solvers/sudoku/line.h"
#include "solvers/sudoku/model.h"

namespace searchlab::sudoku {
namespace {

Options options_of(const Context& context) {
  Options options{{"size", std::to_string(context.size)}, {"max_solutions", std::to_string(context.max_solutions)}};
  if (context.boxes != usual_boxes(context.size)) options["boxes"] = to_string(context.boxes);
  if (context.has_diagonals) options["diagonals"] = "true";
  return options;
}

Verdict check_answer(const Context& context, std::string_view instance, const Answer& answer) {
  if (auto fault = constraints::fault_in_count(answer, context.max_solutions))
    return Verdict::invalid(std::move(*fault));
  if (answer.status != Status::solved) return Verdict::valid();
  try {
    const std::optional<std::string> fault = fault_of(answer.solution, instance, context.boxes, context.has_diagonals);
    return fault ? Verdict::invalid(*fault) : Verdict::valid();
  } catch (const InputError& error) {
    return Verdict::invalid(error.what());
  }
}

std::string program_input(const Context& context, std::string_view instance, bool as_grid) {
  return as_grid ? draw(parse_grid(instance, context.boxes)) : std::string(instance) + '\n';
}

std::vector<std::string> solutions_in(const Context& context, std::string_view /*instance*/, PrintedLines lines,
                                      std::string_view /*reading*/) {
  std::vector<std::string> grids;
  while (!lines.empty()) {
    if (const auto grid = take_full_grid(lines, context.size)) {
      grids.push_back(to_string(*grid));
    } else {
      lines = lines.first(lines.size() - 1);
    }
  }
  std::ranges::reverse(grids);
  return grids;
}

/// Its cells, or a text for each row.
std::optional<std::string> solution_of(const Context& context, std::string_view instance, const Returned& value,
                                       std::string_view reading) {
  Grid grid(context.size);
  if (value.items.size() != grid.cell_count()) {
    std::vector<std::string_view> rows;
    for (const std::string& item : value.items) std::ranges::copy(split(item, "\n"), std::back_inserter(rows));
    const std::vector<std::string> grids = solutions_in(context, instance, rows, reading);
    return grids.size() == 1 ? std::optional(grids[0]) : std::nullopt;
  }
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
    const std::int64_t digit = to_integer(value.items[cell]).value_or(0);
    grid[cell] = digit > 0 && std::cmp_less_equal(digit, context.size) ? static_cast<Digit>(digit) : 0;
  }
  return to_string(grid);
}

std::string call_arguments(const Context& context, std::string_view instance, const CallTimes& /*times*/) {
  const Grid grid = parse_grid(instance, context.boxes);
  const auto size = static_cast<int>(context.size);
  return '[' +
         json_rows(size, size,
                   [&](int row, int column) {
                     return grid[(static_cast<std::size_t>(row) * grid.size()) + static_cast<std::size_t>(column)];
                   }) +
         ']';
}

/// A solution doesn't tell the order in which it was found, so this fills the rows in turn.
std::vector<Grid> filled_by_rows(const Context& context, std::string_view instance, std::string_view solution) {
  Grid grid = parse_grid(instance, context.boxes);
  std::vector<Grid> grids{grid};
  if (solution.empty()) return grids;
  const Grid full = parse_grid(solution, context.boxes);
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
    grid[cell] = full[cell];
    if ((cell + 1) % grid.size() == 0) grids.push_back(grid);
  }
  return grids;
}

std::vector<std::string> draw_steps(const Context& context, std::string_view instance, std::string_view solution) {
  std::vector<std::string> frames;
  for (const Grid& grid : filled_by_rows(context, instance, solution))
    frames.push_back((frames.empty() ? "The givens\n" : fmt::format("Row {}\n", frames.size())) + draw(grid));
  return frames;
}

std::optional<Scene> grid_scene(const Context& context, std::string_view instance, std::string_view solution) {
  const auto size = static_cast<int>(context.size);
  Scene drawn{.style = Scene::Style::digits, .rows = size, .columns = size, .cells = to_string(context.boxes)};
  for (const Grid& grid : filled_by_rows(context, instance, solution)) drawn.states.push_back(draw(grid));
  return drawn;
}

bool says_unique(const Context& context, const Answer& answer) {
  return context.max_solutions > 1 && find_count(answer.findings, "solutions") == 1;
}

std::uint64_t count_solutions(const Context& context, std::string_view instance) {
  return constraints::count_by_brute_force(as_constraints(context).model(instance), context.max_solutions);
}

std::string show_grid(const Context& context, std::string_view /*instance*/, const Outcome& outcome,
                      const Options& /*display*/) {
  const Answer& answer = outcome.answer;
  if (answer.status != Status::solved) return fmt::format("No solution: {}\n", answer.reason);
  std::string text = "Solution Found!\n" + draw(parse_grid(answer.solution, context.boxes));
  if (const double count = find_count(answer.findings, "solutions").value_or(1); count > 1) {
    const bool is_exact = count < static_cast<double>(context.max_solutions);
    text += fmt::format("The puzzle has more than one solution: {} {}.\n", is_exact ? "exactly" : "at least", count);
  }
  return text;
}

}  // namespace

std::shared_ptr<const Setting> setting_for(const std::shared_ptr<const Catalogs>& catalogs, const Context& context) {
  const auto own = std::make_shared<const Context>(context);
  const auto on = part_on(*own);
  return make_setting(
      {.owner = own,
       .options = options_of(context),
       .solver = [=](const Spec& spec) { return catalogs->solvers.recipe(spec, *own); },
       .catalogs = [=] { return std::vector{catalogs->solvers.listing(context)}; },
       .default_solver =
           [=] { return context.size > 9                            ? "dlx_sat"
                        : context.size < 9 || context.has_diagonals ? "dlx"
                                                                    : "fast"; },
       .check = on(check_answer),
       .says_unique = on(says_unique),
       .count_solutions = on(count_solutions),
       .show = on(show_grid),
       .replay = on(draw_steps),
       .scene = on(grid_scene),
       .program_input = on(program_input),
       .solutions_in = on(solutions_in),
       .call_arguments = on(call_arguments),
       .solution_of = on(solution_of)});
}

}  // namespace searchlab::sudoku
