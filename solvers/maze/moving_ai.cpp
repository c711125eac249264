#include "solvers/maze/moving_ai.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <string>

#include <fmt/format.h>

#include "solvers/maze/alphabet.h"
#include "solvers/maze/ends.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::maze {
namespace {

/// Water can be crossed, but not entered from the ground, so the two are separate maps.
struct Terrain {
  std::shared_ptr<const Map> ground;
  std::shared_ptr<const Map> water;

  [[nodiscard]] const std::shared_ptr<const Map>& around(Point start) const {
    return water->is_open(start) ? water : ground;
  }
};

constexpr std::array<Role, 3> terrains{{{"wall", wall_letter}, {"floor", floor_letter}, {"water", 'w'}}};
constexpr std::string_view terrain_alphabet = "floor=.GS,wall=@OT,water=W";

/// Reads up to and with the line `map`.
Map read_map_header(TextInput& input) {
  std::map<std::string, std::int64_t> sides;
  while (const auto line = input.next_line()) {
    const std::string text = lowercase(without_comment(*line));
    const auto words = split(text, separators);
    if (words.size() == 1 && words[0] == "map") {
      if (sides.size() < 2) break;
      check_size(sides["height"], sides["width"]);
      return {static_cast<int>(sides["height"]), static_cast<int>(sides["width"])};
    }
    if (words.size() == 2 && (words[0] == "height" || words[0] == "width")) {
      sides[std::string(words[0])] = parse_integer(words[1], 1);
    } else if (!words.empty() && words[0] != "type") {
      if (!is_title(text, ".@")) break;
      input.skip_title(input.line_number(), *line);
    }
  }
  throw InputError("a map must start with the lines 'height H', 'width W' and 'map'");
}

Terrain read_rows(TextInput& input, const Legend& own) {
  const Legend legend = own.over({terrain_alphabet, terrains});
  Map ground = read_map_header(input);
  Map water = ground;
  int rows = 0;
  while (const auto line = input.next_line()) {
    const std::string row =
        legend.translate(trim(own.cell_of("#") == 0 ? without_comment(*line) : *line),
                         [](std::string_view symbol) { throw InputError(unknown_symbol(symbol, "cell", "wall")); });
    if (row.empty()) continue;
    if (++rows > ground.rows) throw InputError(fmt::format("the map has more rows than its height of {}", ground.rows));
    if (std::ssize(row) != ground.columns || std::ranges::any_of(row, is_separator))
      throw InputError(fmt::format("this row has {}, but the width is {}",
                                   count_of(without_separators(row).size(), "cell"), ground.columns));
    for (const char c : row) {
      ground.cells += c == wall_letter || c == 'w' ? wall_letter : floor_letter;
      water.cells += c == 'w' ? floor_letter : wall_letter;
    }
  }
  if (rows < ground.rows) throw InputError(fmt::format("the map ends after {} of {} rows", rows, ground.rows));
  return {std::make_shared<Map>(std::move(ground)), std::make_shared<Map>(std::move(water))};
}

Terrain read_terrain(TextInput& input, const Legend& own) {
  try {
    return read_rows(input, own);
  } catch (const InputError& error) {
    throw error.at(input.place(input.line_number()));
  }
}

/// The format's description says that a map is scaled to the size that a scenario states. This is how HOG2 does it.
std::shared_ptr<const Map> scaled(const std::shared_ptr<const Map>& map, std::int64_t rows, std::int64_t columns) {
  if (rows == map->rows && columns == map->columns) return map;
  check_size(rows, columns);
  Map result{static_cast<int>(rows), static_cast<int>(columns)};
  for (std::int64_t cell = 0; cell < rows * columns; ++cell) {
    result.cells += map->cells[map->index({static_cast<int>(cell / columns * map->rows / rows),
                                           static_cast<int>(cell % columns * map->columns / columns)})];
  }
  return std::make_shared<Map>(std::move(result));
}

/// A scenario names its map from the root of the collection or not at all, and may be in `scenarios/dao/` while the map
/// is in `maps/dao/`.
std::filesystem::path find_map(std::string text, const std::filesystem::path& folder, const Options& options) {
  namespace fs = std::filesystem;
  std::ranges::replace(text, '\\', '/');
  const fs::path name = text;
  const auto maps = options.find("maps");
  fs::path root = maps != options.end() ? fs::path(maps->second) : folder;
  std::vector<fs::path> places{root / name, root / name.filename(),
                               root / name.parent_path().filename() / name.filename()};
  root = fs::absolute(root / "." / "").lexically_normal().parent_path();
  for (fs::path below; maps == options.end() && std::distance(below.begin(), below.end()) < 3 && root.has_filename();) {
    places.insert(places.end(), {root / "maps" / name, root.parent_path() / name,
                                 root.parent_path() / "maps" / below / name.filename()});
    below = below.empty() ? root.filename() : root.filename() / below;
    root = root.parent_path();
  }
  const auto found = std::ranges::find_if(places, [](const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing);
  });
  if (found != places.end()) return *found;
  throw InputError(
      fmt::format("can't find the map {} {}", in_quotes(text),
                  maps != options.end() ? "in " + maps->second : "beside the scenario; give its folder with --maps"));
}

/// Lengths are rounded, to six significant digits in some files and to two decimals in others.
Expected expected_of(std::string_view length_text, const Query& query) {
  const double length = parse_real(length_text, 0, 1e9);
  if (length == 0 && query.start != query.goals.front()) return {.solvable = false};
  const std::size_t point = length_text.find('.');
  const bool may_have_two_decimals = point != std::string_view::npos && length_text.size() - point <= 3;
  return {.cost = length, .tolerance = std::max(may_have_two_decimals ? 0.0051 : 0, length * 1e-5)};
}

bool is_version_line(std::string_view line) { return lowercase(trim(line)).starts_with("version"); }

std::vector<ScenarioQuery> read_scenario(TextInput& input, const Options& options) {
  for (const char* name : {"start", "goal"}) {
    if (options.contains(name)) throw OptionError(name, "a scenario has its own; give the map in its place");
  }
  const Legend legend = legend_option(options, roles);
  std::map<std::tuple<std::string, std::int64_t, std::int64_t>, Terrain> known;
  std::vector<ScenarioQuery> queries;
  while (const auto line = input.next_line()) {
    const auto words = split(without_comment(*line), " \t,;\"");
    if (words.empty() || is_version_line(*line)) continue;
    located(input.place(input.line_number()), [&] {
      if (words.size() < 9)
        throw InputError(
            "expected a bucket, a map, its width and height, the x and y of the start and the goal, and a length");
      const auto fields = std::span(words).last(7);
      const std::string name(words[1].begin(), words[words.size() - 8].end());  // it may have spaces
      const std::int64_t columns = parse_integer(fields[0], 1);
      const std::int64_t rows = parse_integer(fields[1], 1);
      Terrain& terrain = known[{name, rows, columns}];
      if (!terrain.ground) {
        TextInput file = TextInput::from_file(find_map(name, input.folder(), options));
        const auto [ground, water] = read_terrain(file, legend);
        terrain = {scaled(ground, rows, columns), scaled(water, rows, columns)};
        if (terrain.ground != ground) {
          input.remark(input.line_number(),
                       fmt::format("scaled the map from {} wide and {} high to the {} and {} that are stated here",
                                   ground->columns, ground->rows, columns, rows));
        }
      }
      const Query query =
          parse_query(fmt::format("{} {} {} {}", fields[3], fields[2], fields[5], fields[4]), *terrain.ground);
      queries.push_back({terrain.around(query.start), query, expected_of(fields[6], query)});
    });
  }
  if (std::ranges::none_of(queries, [](const ScenarioQuery& query) { return query.expected.cost > 0; })) {
    for (ScenarioQuery& query : queries) query.expected = {};  // it gives no lengths
  }
  return queries;
}

ScenarioQuery read_bare_map(TextInput& input, const Options& options, Goals goals) {
  const Ends ends = Ends::given_in(options);
  if (!ends.is_whole()) {
    throw InputError(
        input.place(input.line_number()),
        "this is a map, which has no start or goal; give its scenario, or --start and --goal as ROW,COLUMN");
  }
  const Terrain terrain = read_terrain(input, legend_option(options, roles));
  return located(input.place(0), [&] {
    const Query query = ends.query({}, *terrain.ground, goals);
    refuse_walled_ends(query, *terrain.around(query.start));
    return ScenarioQuery{terrain.around(query.start), query};
  });
}

}  // namespace

std::optional<std::vector<ScenarioQuery>> read_moving_ai(TextInput& input, const Options& options, Goals goals) {
  while (const auto line = input.next_line()) {
    if (lowercase(trim(*line)).starts_with("type octile")) return std::vector{read_bare_map(input, options, goals)};
    if (is_version_line(*line)) return read_scenario(input, options);
    if (trim(*line).empty() || (line->starts_with('#') && is_surely_text(*line) && is_title(*line, "#.seg"))) continue;
    input.put_back_line();
    break;
  }
  return std::nullopt;
}

}  // namespace searchlab::maze
