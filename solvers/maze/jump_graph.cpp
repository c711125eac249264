#include "solvers/maze/jump_graph.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <new>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/maze/engines.h"
#include "solvers/system/checksum.h"

namespace searchlab::maze {
namespace {

using TurnId = std::uint32_t;
constexpr TurnId start_turn = 0;  // these two have their points from the query
constexpr TurnId goal_turn = 1;

/// A turning point. What follows depends on the straight direction in which it is entered.
struct Turn {
  Point point;
  std::array<std::uint32_t, 5> first_jump{};  // by that direction, and then the end
  std::array<std::uint8_t, 4> directions{};   // a bit for each that is worth going on in
  std::array<int, 4> runs{};                  // the steps that are free in each direction that fans out
};

/// The table holds the number of turns, the turn in each cell, the turns and their jumps. A jump is an Arrival whose
/// `from` is the turn that it leads to.
template <class Byte>
struct BasicJumpGraph {
  template <class Item>
  using Part = std::conditional_t<std::is_const_v<Byte>, const Item, Item>;

  std::span<Part<TurnId>> turn_in;
  std::span<Part<Turn>> turns;
  Part<Arrival>* jumps;

  BasicJumpGraph(Byte* table, const Grid& grid) {
    auto* const words = reinterpret_cast<Part<std::uint32_t>*>(table);
    turn_in = {words + 1, grid.cell_count()};
    turns = {reinterpret_cast<Part<Turn>*>(std::to_address(turn_in.end())), words[0]};
    jumps = reinterpret_cast<Part<Arrival>*>(std::to_address(turns.end()));
  }
};
using JumpGraph = BasicJumpGraph<const std::uint8_t>;

bool is_turn(const Grid& grid, Cell cell, Direction ahead) {
  return (grid.has_diagonals() || steps[ahead].row == 0) && grid.allows(cell, opposite(ahead)) &&
         (is_forced(grid, cell, ahead, turned_left(ahead)) || is_forced(grid, cell, ahead, turned_right(ahead)));
}

int free_steps(const Grid& grid, Cell cell, Direction direction) {
  int count = 0;
  for (; grid.allows(cell, direction); cell += grid.offset(direction)) ++count;
  return count;
}

/// Counts the turns and their jumps before it writes them, so that it needs no memory beside the table.
class JumpGraphMaker {
 public:
  JumpGraphMaker(const Map& map, bool has_diagonals) : grid_(map, has_diagonals) {
    for_each_turn([&](Cell cell) {
      ++turns_;
      for (Direction ahead = 0; ahead < 4; ++ahead) {
        if (is_turn(grid_, cell, ahead))
          space_.expand(entered(cell, ahead), [&](const auto& /*child*/, Cost /*cost*/) { ++jumps_; });
      }
    });
  }

  [[nodiscard]] std::size_t bytes() const {
    return ((1 + grid_.cell_count()) * sizeof(TurnId)) + (turns_ * sizeof(Turn)) + (jumps_ * sizeof(Arrival));
  }

  [[nodiscard]] Memory make() const {
    if (jumps_ > UINT32_MAX) throw std::bad_alloc();
    Memory table(bytes());
    table.as<std::uint32_t>()[0] = turns_;
    const BasicJumpGraph graph(table.as<std::uint8_t>().data(), grid_);
    TurnId next_turn = goal_turn + 1;
    for_each_turn([&](Cell cell) { graph.turn_in[cell] = next_turn++; });

    std::uint32_t next_jump = 0;
    for_each_turn([&](Cell cell) {
      Turn& turn = graph.turns[graph.turn_in[cell]];
      turn.point = grid_.point(cell);
      for (Direction ahead = 0; ahead < 4; ++ahead) {
        turn.first_jump[ahead] = next_jump;
        turn.runs[ahead] = free_steps(grid_, cell, grid_.has_diagonals() ? 4 + ahead : ahead);
        if (!is_turn(grid_, cell, ahead)) continue;
        turn.directions[ahead] = static_cast<std::uint8_t>(space_.directions_from(entered(cell, ahead)));
        space_.expand(entered(cell, ahead), [&](const auto& child, Cost /*cost*/) {
          graph.jumps[next_jump++] = {graph.turn_in[child.state], child.move.direction()};
        });
      }
      turn.first_jump.back() = next_jump;
    });
    return table;
  }

 private:
  static constexpr Cell in_the_border = 0;

  static search::Node<Cell, Arrival, Cost> entered(Cell cell, Direction ahead) {
    return {cell, {in_the_border, ahead}, 0};
  }

  void for_each_turn(const std::function<void(Cell)>& visit) const {
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](Direction ahead) { return is_turn(grid_, cell, ahead); }))
        visit(cell);
    }
  }

  Grid grid_;
  StopMaps stops_ = stop_maps_of(grid_);
  JumpSpace<AnyHeuristic> space_{{grid_, in_the_border, [](int, int) { return 0; }, 1}, stops_};
  TurnId turns_ = goal_turn + 1;
  std::size_t jumps_ = 0;
};

/// One query, whose states are turns.
class TurnSpace {
 public:
  using State = TurnId;
  using Move = Arrival;
  using Cost = maze::Cost;
  using Node = search::Node<State, Move, Cost>;

  TurnSpace(const JumpGraph& graph, const StepSpace<std::reference_wrapper<const AnyHeuristic>>& query,
            const StopMaps& stops, Cell start)
      : graph_(graph), scan_(query, stops), stops_(stops), start_(start), goal_(query.grid().point(query.goal())) {}

  [[nodiscard]] Node root() const { return {start_turn, {start_turn, 0}, scan_.root(start_).h}; }
  static bool is_goal(TurnId turn) { return turn == goal_turn; }
  static TurnId parent(TurnId /*turn*/, Arrival arrival) { return arrival.from(); }

  [[nodiscard]] Cell cell_of(TurnId turn) const {
    return turn == start_turn ? start_ : scan_.grid().cell(graph_.turns[turn].point);
  }

  template <class Visit>
  bool expand(const Node& node, const Visit& visit) const {  // NOLINT(*-use-nodiscard): A* never stops early
    if (node.state == start_turn) {
      return scan_.expand(scan_.root(start_), [&](const Node& child, Cost cost) {
        const TurnId turn = scan_.is_goal(child.state) ? goal_turn : graph_.turn_in[child.state];
        visit(Node{turn, {start_turn, child.move.direction()}, child.h}, cost);
      });
    }
    const Turn& turn = graph_.turns[node.state];
    const Direction ahead = node.move.direction();
    for (std::uint32_t i = turn.first_jump[ahead]; i < turn.first_jump[ahead + 1]; ++i) {
      const Arrival jump = graph_.jumps[i];
      const Point to = graph_.turns[jump.from()].point;
      visit(Node{jump.from(), {node.state, jump.direction()}, scan_.estimate(to)}, cost_between(turn.point, to));
    }
    if (jumps_to_goal(turn, ahead)) visit(Node{goal_turn, {node.state, 0}, 0}, cost_between(turn.point, goal_));
    return false;
  }

 private:
  [[nodiscard]] Cost cost_between(Point from, Point to) const {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    return (straight_cost * (rows + columns)) - (saved_by_a_diagonal_ * std::min(rows, columns));
  }

  /// By a run that fans out, and then a straight jump.
  [[nodiscard]] bool jumps_to_goal(const Turn& turn, Direction ahead) const {
    const Point apart = goal_ - turn.point;
    const bool south = apart.row > 0;
    const bool east = apart.column > 0;
    const bool has_diagonals = scan_.grid().has_diagonals();
    const int run = has_diagonals ? std::min(std::abs(apart.row), std::abs(apart.column)) : std::abs(apart.row);
    const Direction lead = !has_diagonals ? (south ? 2 : 0) : east ? (south ? 5 : 4) : (south ? 6 : 7);
    if (run > turn.runs[lead % 4] || (run > 0 && (turn.directions[ahead] >> lead) % 2 == 0)) return false;

    const Point corner = turn.point + Point{run * steps[lead].row, run * steps[lead].column};
    const Point rest = goal_ - corner;
    const Direction straight = rest.row == 0 ? (east ? 1 : 3) : (south ? 2 : 0);
    const StopMap& stops = stops_[straight];
    return std::cmp_less_equal(std::abs(rest.row + rest.column), stops.distance_to_stop(stops.bit(corner)));
  }

  const JumpGraph& graph_;
  JumpSpace<std::reference_wrapper<const AnyHeuristic>> scan_;
  const StopMaps& stops_;
  Cell start_;
  Point goal_;
  Cost saved_by_a_diagonal_ = scan_.grid().has_diagonals() ? (2 * straight_cost) - diagonal_cost : 0;
};

class StoredJumpSearch {
 public:
  StoredJumpSearch(std::shared_ptr<CachedTable> table, AnyHeuristic heuristic, double weight, const Grid& grid)
      : table_(std::move(table)), heuristic_(std::move(heuristic)), weight_(weight), grid_(&grid) {}

  [[gnu::flatten]] Waypoints operator()(Cell start, Cell goal, Budget& budget) {
    budget.allocate(bytes_.size());
    const TurnSpace space(graph_, {*grid_, goal, std::cref(heuristic_), weight_}, stops_, start);
    const auto arrivals = search_.find(space, space.root(), budget);
    if (!arrivals) return std::nullopt;
    std::vector<Cell> cells(arrivals->size() + 1, goal);
    std::ranges::transform(*arrivals, cells.begin(), [&](Arrival arrival) { return space.cell_of(arrival.from()); });
    return cells;
  }

 private:
  std::shared_ptr<CachedTable> table_;
  AnyHeuristic heuristic_;
  double weight_;
  const Grid* grid_;
  std::span<const std::uint8_t> bytes_ = table_->load();
  JumpGraph graph_{bytes_.data(), *grid_};
  StopMaps stops_ = stop_maps_of(*grid_);
  GridSearch<TurnSpace> search_{graph_.turns.size()};
};

}  // namespace

std::shared_ptr<CachedTable> jump_table(const Map& map, bool has_diagonals) {
  const std::string name =
      fmt::format("maze-{}x{}-{}-{:016x}.jumps", map.rows, map.columns, has_diagonals ? 8 : 4, checksum(map.cells));
  return std::make_shared<CachedTable>(
      name, [&map, has_diagonals] { return static_cast<double>(JumpGraphMaker(map, has_diagonals).bytes()); }, 0,
      [&map, has_diagonals] { return JumpGraphMaker(map, has_diagonals).make(); });
}

Finder stored_jump_finder(const std::shared_ptr<CachedTable>& table, const AnyHeuristic& heuristic, double weight,
                          const Grid& grid) {
  return StoredJumpSearch(table, heuristic, weight, grid);
}

}  // namespace searchlab::maze
