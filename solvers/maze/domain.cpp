#include "solvers/maze/domain.h"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "solvers/core/text.h"
#include "solvers/maze/checker.h"
#include "solvers/maze/generator.h"
#include "solvers/maze/marked_path.h"
#include "solvers/maze/moving_ai.h"
#include "solvers/maze/reader.h"

namespace searchlab::maze {
namespace {

class MazeSetting : public Setting {
 public:
  MazeSetting(std::shared_ptr<const Map> map, bool has_diagonals, std::shared_ptr<const Catalogs> catalogs)
      : map_(std::move(map)), has_diagonals_(has_diagonals), catalogs_(std::move(catalogs)) {}

  [[nodiscard]] Options options() const override { return {{"moves", has_diagonals_ ? "8" : "4"}}; }
  [[nodiscard]] std::string shared() const override { return to_string(*map_); }
  [[nodiscard]] std::string default_solver() const override { return has_diagonals_ ? "jps" : "astar"; }
  [[nodiscard]] bool checks_unsolvable() const override { return true; }

  [[nodiscard]] SolverRecipe solver(const Spec& spec) const override {
    return catalogs_->solvers.recipe(spec, {*map_, has_diagonals_, catalogs_->heuristics});
  }

  [[nodiscard]] Verdict check(std::string_view instance, const Answer& answer) const override {
    const Query query = parse_query(instance, *map_);
    return answer.status == Status::solved ? check_path(*map_, has_diagonals_, query, answer.solution)
                                           : check_no_path(*map_, query);
  }

  [[nodiscard]] std::string show(std::string_view instance, const Outcome& outcome,
                                 const Options& /*display*/) const override {
    if (outcome.answer.status != Status::solved) return "Solution path does not exist\n";
    const Query query = parse_query(instance, *map_);
    Map marked = *map_;
    check_path(*map_, has_diagonals_, query, outcome.answer.solution,
               [&](Point point) { marked.cells[marked.index(point)] = 'p'; });
    return "Solution path exists\n" + draw(std::move(marked), query);
  }

  [[nodiscard]] std::vector<std::string> replay(std::string_view instance, std::string_view solution) const override {
    constexpr std::size_t most_cells = 3000;
    constexpr std::size_t most_frames = 60;
    if (map_->cells.size() > most_cells) return {};
    const Query query = parse_query(instance, *map_);
    std::vector<Point> path;
    check_path(*map_, has_diagonals_, query, solution, [&](Point point) { path.push_back(point); });
    const std::size_t stride = (path.size() / most_frames) + 1;
    Map marked = *map_;
    std::vector<std::string> frames;
    for (std::size_t i = 0; i < path.size(); ++i) {
      marked.cells[marked.index(path[i])] = 'p';
      if (i % stride == 0 || i + 1 == path.size())
        frames.push_back(fmt::format("At row {}, column {}\n{}", path[i].row, path[i].column, draw(marked, query)));
    }
    return frames;
  }

  [[nodiscard]] std::optional<std::string> read_solution(std::string_view instance,
                                                         std::span<const std::string_view> lines) const override {
    const std::string_view line = after_prompt(lines.back());
    const bool is_list =
        line.find_first_of("[(") == 0 && line.find_first_not_of("[](), 0123456789") == std::string_view::npos;
    return is_list ? std::string(line) : read_marked_path(lines, *map_, has_diagonals_, parse_query(instance, *map_));
  }

  [[nodiscard]] std::string write(std::string_view instance) const override {
    return fmt::format("{} {}\n{}", map_->rows, map_->columns, draw(*map_, parse_query(instance, *map_)));
  }

 private:
  std::shared_ptr<const Map> map_;
  bool has_diagonals_;
  std::shared_ptr<const Catalogs> catalogs_;
};

std::optional<bool> diagonals_option(const Options& options) {
  return parse_option(options, "moves", [](const std::string& text) {
    if (text != "4" && text != "8") throw InputError(fmt::format("{} is neither 4 nor 8", in_quotes(text)));
    return text == "8";
  });
}

Point parse_size(const std::string& text) {
  const auto sides = split(text, "xX* ");
  if (sides.empty() || sides.size() > 2)
    throw InputError(fmt::format("{} is not a size such as 21x41", in_quotes(text)));
  const std::int64_t rows = parse_integer(sides.front(), 1);
  const std::int64_t columns = parse_integer(sides.back(), 1);
  check_size(rows, columns);
  if (rows < 3 && columns < 3) throw InputError("a maze needs at least 3 rows or 3 columns");
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

class MazeDomain : public Domain {
 public:
  explicit MazeDomain(Catalogs catalogs) : catalogs_(std::make_shared<const Catalogs>(std::move(catalogs))) {}

  [[nodiscard]] DomainInfo info() const override {
    return {.name = "maze",
            .summary = "mazes, and path finding on grids",
            .instance_noun = "route",
            .cost_heading = "Length",
            .options = {{"moves", "N", "4, or 8 without cutting corners (default: 4, and 8 for a scenario)"}},
            .generator_options = {
                {"size", "RxC", "rows and columns (default 21x21)"},
                {"obstacles", "SHARE", "scatter walls on this share of the cells, in place of a perfect maze"}}};
  }

  [[nodiscard]] std::vector<Listing> catalogs() const override {
    const Map none;
    const Context context{none, false, catalogs_->heuristics};
    return {catalogs_->solvers.listing(context), catalogs_->heuristics.listing(context)};
  }

  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& options, std::string_view shared) const override {
    return std::make_shared<MazeSetting>(std::make_shared<Map>(parse_map(shared)),
                                         diagonals_option(options).value_or(false), catalogs_);
  }

  void read(TextInput& input, const Options& options, const InstanceSink& sink) const override {
    if (!is_scenario(input)) {
      std::vector<Maze> mazes = read_mazes(input);
      if (mazes.empty()) throw InputError(input.place(0), "holds no maze");
      for (Maze& maze : mazes) sink(instance_of(std::move(maze), options));
      return;
    }
    const bool has_diagonals = diagonals_option(options).value_or(true);
    std::map<const Map*, std::shared_ptr<const Setting>> settings;
    for (auto& [map, query, expected] : read_scenario(input)) {
      auto& setting = settings[map.get()];
      if (!setting) setting = std::make_shared<MazeSetting>(map, has_diagonals, catalogs_);
      if (!has_diagonals) expected = {.solvable = expected.cost.has_value()};  // the lengths are for 8 moves
      sink({setting, to_string(query), std::move(expected)});
    }
  }

  void generate(std::uint64_t count, const Options& options, Random& random, const InstanceSink& sink) const override {
    const Point size = parse_option(options, "size", parse_size).value_or(Point{21, 21});
    const auto density =
        parse_option(options, "obstacles", [](const std::string& text) { return parse_real(text, 0, 1); });
    for (; count > 0; --count) {
      sink(instance_of(density ? scattered_maze(size.row, size.column, *density, random)
                               : perfect_maze(size.row, size.column, random),
                       options));
    }
  }

 private:
  [[nodiscard]] Instance instance_of(Maze maze, const Options& options) const {
    return {std::make_shared<MazeSetting>(std::make_shared<Map>(std::move(maze.map)),
                                          diagonals_option(options).value_or(false), catalogs_),
            to_string(maze.query)};
  }

  std::shared_ptr<const Catalogs> catalogs_;
};

}  // namespace

std::shared_ptr<const Domain> make_domain(Catalogs catalogs) {
  return std::make_shared<MazeDomain>(std::move(catalogs));
}

}  // namespace searchlab::maze
