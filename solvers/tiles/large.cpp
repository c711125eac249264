#include "solvers/tiles/large.h"

#include <array>

#include "solvers/kits/paths/parts.h"
#include "solvers/kits/paths/solvers.h"
#include "solvers/tiles/goals.h"
#include "solvers/tiles/heuristics/leavers.h"
#include "solvers/tiles/puzzle.h"

namespace searchlab::tiles {
namespace {

struct LargeWorld;

class LargeProblem {
 public:
  using World = LargeWorld;
  using State = Tiles;
  using Move = char;  // its letter

  LargeProblem(const AnyPuzzle& puzzle, Tiles start) : puzzle_(&puzzle), start_(std::move(start)) {}

  [[nodiscard]] const AnyPuzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] const Tiles& start() const { return start_; }
  [[nodiscard]] bool is_goal(const Tiles& tiles) const { return tiles == puzzle_->goal; }
  [[nodiscard]] std::array<Tiles, 1> goals() const { return {puzzle_->goal}; }

  void successors(const Tiles& tiles, const auto& visit) const {
    const int cell = cell_of(tiles, blank);
    for (const char move : puzzle_->order) {
      const std::optional<int> next = neighbor(puzzle_->shape, cell, move);
      if (!next) continue;
      Tiles child = tiles;
      std::swap(child.begin()[cell], child.begin()[*next]);
      visit(child, move, cost_of(puzzle_->cost, child.begin()[cell]));
    }
  }

  void predecessors(const Tiles& tiles, const auto& visit) const {
    successors(tiles, [&](const Tiles& parent, char back, double cost) { visit(parent, opposite(back), cost); });
  }

  [[nodiscard]] std::string why_unsolvable() const {
    return can_reach_homes(start_, puzzle_->homes, puzzle_->shape) ? "" : tiles::why_unsolvable(start_, puzzle_->shape);
  }

  static std::string text(const Tiles& tiles) { return to_string(tiles); }
  [[nodiscard]] std::string draw(const Tiles& tiles) const { return tiles::draw(tiles, puzzle_->shape); }
  [[nodiscard]] std::string json(const Tiles& tiles) const { return to_json(tiles, puzzle_->shape); }
  static std::string solution(const paths::Path<State, Move>& path) { return {path.moves.begin(), path.moves.end()}; }

 private:
  const AnyPuzzle* puzzle_;
  Tiles start_;
};

double misplaced_tiles(const AnyPuzzle& puzzle, const Tiles& tiles) {
  double sum = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    if (tiles[cell] != blank && tiles[cell] != puzzle.goal[cell]) sum += cost_of(puzzle.cost, tiles[cell]);
  }
  return sum;
}

double manhattan_distance(const AnyPuzzle& puzzle, const Tiles& tiles) {
  double sum = 0;
  for (int cell = 0; const std::uint16_t tile : tiles) {
    if (tile != blank) sum += cost_of(puzzle.cost, tile) * puzzle.shape.distance(cell, puzzle.homes[tile]);
    ++cell;
  }
  return sum;
}

double with_linear_conflicts(const AnyPuzzle& puzzle, const Tiles& tiles) {
  const Shape shape = puzzle.shape;
  std::array<Leavers, longest_side> rows{};
  std::array<Leavers, longest_side> columns{};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const std::uint16_t tile = tiles.begin()[cell];
    if (tile == blank) continue;
    const int home = puzzle.homes[tile];
    if (shape.row(cell) == shape.row(home))
      rows.begin()[shape.row(cell)].add(static_cast<unsigned>(shape.column(home) + 1));
    if (shape.column(cell) == shape.column(home))
      columns.begin()[shape.column(cell)].add(static_cast<unsigned>(shape.row(home) + 1));
  }
  int moves = 0;
  for (std::size_t line = 0; line < rows.size(); ++line) moves += 2 * (rows[line].count() + columns[line].count());
  return manhattan_distance(puzzle, tiles) + (moves * least_cost(puzzle.cost, shape.cells()));
}

struct LargeWorld {
  using Engines = paths::NoEngines;

  const AnyPuzzle& puzzle;

  [[nodiscard]] auto loader() const {
    return [&rules = puzzle](std::string_view text) { return LargeProblem(rules, parse_tiles(text, rules.shape)); };
  }
  [[nodiscard]] paths::Facts facts() const { return facts_of(puzzle.cost, puzzle.shape.cells()); }
  static std::string default_heuristic() { return "manhattan"; }
};

paths::HeuristicCatalog<LargeProblem>::Entry large_entry(Description description,
                                                         double (*estimate)(const AnyPuzzle&, const Tiles&)) {
  const auto of = [estimate](const LargeProblem& problem, const Tiles& tiles) {
    return estimate(problem.puzzle(), tiles);
  };
  const auto between = [estimate](const LargeProblem& problem, const Tiles& from, const Tiles& to) {
    return estimate({problem.puzzle().shape, from, homes_in(from), {}, problem.puzzle().cost}, to);
  };
  return {std::move(description),
          [of, between](const Arguments& /*arguments*/, const paths::Context<LargeProblem>& /*context*/) {
            return paths::HeuristicRecipe<LargeProblem>{{.admissible = true, .consistent = true, .aims_anywhere = true},
                                                        paths::plain_heuristic<LargeProblem>(of, between)};
          }};
}

struct LargeCatalogs {
  paths::SolverCatalog<LargeProblem> solvers = paths::algorithm_catalog<LargeProblem>();
  paths::HeuristicCatalog<LargeProblem> heuristics{
      "heuristic",
      {large_entry({.name = "misplaced", .aliases = {"h1"}}, misplaced_tiles),
       large_entry({.name = "manhattan", .aliases = {"h2"}}, manhattan_distance),
       large_entry({.name = "linear_conflict"}, with_linear_conflicts), paths::zero_entry<LargeProblem>(),
       paths::max_entry<LargeProblem>("manhattan")}};
};

}  // namespace

void add_large_solvers(SettingParts& parts, const AnyPuzzle& puzzle) {
  static const auto catalogs = std::make_shared<const LargeCatalogs>();
  paths::add_solvers<LargeProblem>(parts, {puzzle}, catalogs);
  parts.solver = [solver = parts.solver](const Spec& spec) {
    try {
      return solver(spec);
    } catch (const InputError& error) {
      throw error.followed_by(
          fmt::format(" (a board of more than {} cells has only the plain algorithms, with misplaced, manhattan and "
                      "linear_conflict)",
                      most_cells));
    }
  };
}

}  // namespace searchlab::tiles
