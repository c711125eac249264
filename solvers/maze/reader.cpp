#include "solvers/maze/reader.h"

#include "solvers/maze/drawn.h"
#include "solvers/maze/moving_ai.h"

namespace searchlab::maze {
namespace {

template <Style style>
void read_in(Cursor& cursor, const MazeFile& file, const ItemSink<ReadMaze>& sink) {
  if (file.symbols && (cursor.is_chosen() || may_be_in(style, *file.symbols)))
    read_drawn(cursor, alphabet_of(style, *file.symbols, file.options), file, sink);
}

const std::vector<Grammar<ReadMaze, MazeFile>>& all_grammars() {
  static const std::vector<Grammar<ReadMaze, MazeFile>> grammars{
      {{"scenario", "the queries of a Moving AI scenario"}, read_scenario},
      {{"map", "a Moving AI map"}, read_bare_map},
      {{"pacman", "walls of %, a P for the start, and a dot for each goal"}, read_in<Style::pacman>},
      {{"bits", "a 0 or a 1 for each cell"}, read_in<Style::bits>},
      {{"drawing", "a character for each cell, with spaces for the floor"}, read_in<Style::drawing>},
      {{"cells", "a symbol for each cell, perhaps with spaces or commas between them"}, read_in<Style::cells>}};
  return grammars;
}

}  // namespace

std::vector<GrammarInfo> maze_grammars() { return infos_of(all_grammars()); }

std::vector<ReadMaze> read_mazes(TextInput& input, const Options& options, Goals goals) {
  Lines lines = lines_to_read(input, options, list_items);
  MazeFile file{options, goals};
  if (const Cursor start(lines, /*is_chosen=*/false, /*may_forget=*/false); !is_moving_ai(start))
    file.symbols = symbols_in(start, options);
  return read_by_grammars(all_grammars(), file, lines, options);
}

}  // namespace searchlab::maze
