#include "solvers/maze/moving_ai.h"

#include <algorithm>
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

std::string why_not_octile(std::string_view type) {
  if (type != "octile-corner") return fmt::format("the type {} is not octile", in_quotes(type));
  return "a map of the type octile-corner has heights, with cliffs between its cells, and searchlab's maps are flat. "
         "Its scenario's lengths go around those cliffs, so they fit no flat copy of it either";
}

/// Reads up to and with the line `map`.
Map read_map_header(Cursor& cursor) {
  std::map<std::string, std::int64_t> sides;
  while (const Line* const line = cursor.take()) {
    const std::string text = lowercase(without_comment(line->text));
    const auto words = split(text, separators);
    if (words.size() == 1 && words[0] == "map") {
      if (sides.size() < 2) break;
      check_size(sides["height"], sides["width"]);
      return {static_cast<int>(sides["height"]), static_cast<int>(sides["width"])};
    }
    if (words.size() == 2 && (words[0] == "height" || words[0] == "width")) {
      sides[std::string(words[0])] = parse_integer(words[1], 1);
    } else if (words.size() == 2 && words[0] == "type") {
      if (words[1] != "octile") throw InputError(why_not_octile(words[1]));
    } else if (!words.empty()) {
      if (LineKinds(".@").of(text) != LineKind::text) break;
      cursor.skip_title(*line);
    }
  }
  throw InputError("a map must start with the lines 'height H', 'width W' and 'map'");
}

Terrain read_terrain(Cursor& cursor, const Legend& own) {
  const Legend legend = own.over({terrain_alphabet, terrains});
  Map ground = read_map_header(cursor);
  Map water = ground;
  int rows = 0;
  while (const Line* const line = cursor.take()) {
    const std::string row = legend.translate(
        trim(own.cell_of("#") == 0 ? without_comment(line->text) : line->text),
        [](std::string_view symbol) { throw InputError(unknown_symbol(symbol, "cell", "wall floor")); });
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

Terrain read_map_file(const std::filesystem::path& path, const Legend& own) {
  TextInput input = TextInput::from_file(path);
  Lines lines(input);
  Cursor cursor(lines, /*is_chosen=*/true, /*may_forget=*/false);
  try {
    return read_terrain(cursor, own);
  } catch (const InputError& error) {
    throw error.at(cursor.place(cursor.line_number()));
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

bool begins_with(std::string_view line, std::string_view words) { return lowercase(trim(line)).starts_with(words); }

/// Of the first line that is no comment.
bool file_begins_with(const Cursor& cursor, std::string_view words) {
  const Line* const first = cursor.peek(LineKinds("").gaps_ahead(cursor));
  return first != nullptr && begins_with(first->text, words);
}

void refuse_options(const Options& options, std::initializer_list<const char*> names, std::string_view cause) {
  for (const char* name : names) {
    if (options.contains(name)) throw OptionError(name, cause);
  }
}

/// A scenario's maps, by their names and the sizes that it states.
class Atlas {
 public:
  Atlas(Cursor& cursor, const Options& options) : cursor_(cursor), options_(options) {}

  const Terrain& find(const std::string& name, std::int64_t rows, std::int64_t columns) {
    Terrain& terrain = known_[{name, rows, columns}];
    if (terrain.ground) return terrain;
    const auto [ground, water] =
        read_map_file(find_map(name, cursor_.folder(), options_), legend_option(options_, roles));
    terrain = {scaled(ground, rows, columns), scaled(water, rows, columns)};
    if (terrain.ground != ground)
      cursor_.remark(cursor_.line_number(),
                     fmt::format("scaled the map from {} wide and {} high to the {} and {} that are stated here",
                                 ground->columns, ground->rows, columns, rows));
    return terrain;
  }

 private:
  Cursor& cursor_;
  const Options& options_;
  std::map<std::tuple<std::string, std::int64_t, std::int64_t>, Terrain> known_;
};

ReadMaze parse_query_line(std::span<const std::string_view> words, Atlas& atlas) {
  if (words.size() < 9)
    throw InputError(
        "expected a bucket, a map, its width and height, the x and y of the start and the goal, and a length");
  const auto fields = words.last(7);
  const std::string name(words[1].begin(), words[words.size() - 8].end());  // it may have spaces
  const Terrain& terrain = atlas.find(name, parse_integer(fields[1], 1), parse_integer(fields[0], 1));
  const Query query =
      parse_query(fmt::format("{} {} {} {}", fields[3], fields[2], fields[5], fields[4]), *terrain.ground);
  ReadMaze maze{terrain.around(query.start), query, expected_of(fields[6], query), /*has_diagonals=*/true};
  if (maze.expected.cost > 0 && is_walled_in(*maze.map, query))
    throw InputError(
        fmt::format("the map that was found for {} doesn't belong to this scenario: this query has a "
                    "length, but {} there",
                    in_quotes(name), walled_in));
  return maze;
}

}  // namespace

bool is_moving_ai(const Cursor& cursor) {
  return file_begins_with(cursor, "version") || file_begins_with(cursor, "type octile");
}

void read_scenario(Cursor& cursor, const MazeFile& file, const ItemSink<ReadMaze>& sink) {
  if (!cursor.is_chosen() && !file_begins_with(cursor, "version")) return;
  refuse_options(file.options, {"start", "goal"}, "a scenario has its own; give the map in its place");
  refuse_options(file.options, {"costs"}, "a Moving AI map has no terrain with costs");
  Atlas atlas(cursor, file.options);
  std::vector<ReadMaze> queries;
  while (const Line* const line = cursor.take()) {
    const auto words = split(without_comment(line->text), " \t,;\"");
    if (!words.empty() && !begins_with(line->text, "version")) queries.push_back(parse_query_line(words, atlas));
  }
  const bool gives_lengths =
      std::ranges::any_of(queries, [](const ReadMaze& query) { return query.expected.cost > 0; });
  for (ReadMaze& query : queries) {
    if (!gives_lengths) query.expected = {};
    sink(std::move(query));
  }
}

void read_bare_map(Cursor& cursor, const MazeFile& file, const ItemSink<ReadMaze>& sink) {
  if (!cursor.is_chosen() && !file_begins_with(cursor, "type octile")) return;
  refuse_options(file.options, {"costs"}, "a Moving AI map has no terrain with costs");
  const Ends ends = Ends::given_in(file.options);
  if (!ends.is_whole())
    cursor.fail(1, "this is a map, which has no start or goal; give its scenario, or --start and --goal as ROW,COLUMN");
  const Terrain terrain = read_terrain(cursor, legend_option(file.options, roles));
  sink(located(cursor.place(0), [&] {
    const Query query = ends.query({}, *terrain.ground, file.goals);
    refuse_walled_ends(query, *terrain.around(query.start));
    return ReadMaze{terrain.around(query.start), query, {}, /*has_diagonals=*/true};
  }));
}

}  // namespace searchlab::maze
