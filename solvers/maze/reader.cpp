#include "solvers/maze/reader.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "solvers/maze/alphabet.h"
#include "solvers/maze/ends.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab::maze {
namespace {

/// The cells of a line that is a row, before it is known which form the maze has.
std::int64_t cells_in_row(std::string_view text) {
  std::uint32_t cells = 0;
  for (const char c : text) {
    std::uint8_t matches = 0;  // with no branch, so that it vectorizes
    for (const char cell : {'.', 'x', '#', '%', '*', '@', '0', '1'})
      matches |= static_cast<std::uint8_t>(lowercase(c) == cell);
    cells += matches;
  }
  return cells;
}

/// Refuses a maze that is over the limit as soon as its header or its rows show that.
std::vector<SortedLine> read_within_limit(TextInput& input) {
  std::int64_t cells = 0;  // in the latest lines of one length
  std::size_t length = 0;
  return read_lines(input, [&](std::string_view text) {
    cells = (std::exchange(length, text.size()) == text.size() ? cells : 0) + cells_in_row(text);
    if (cells > most_cells) throw InputError("the maze has more than the limit of " + count_of(most_cells, "cell"));
    std::ignore = parse_header(text);
  });
}

/// The rows of one maze or of a part of it, with a character for each cell.
struct Block {
  std::size_t line = 0;
  std::optional<Point> size;
  std::vector<SortedLine> rows;
  bool has_start = false;
  bool has_goal = false;
  std::optional<SortedLine> title;  // before it, or a rule that has the shape of a row
};

/// A header may give the width first.
void match_header(Block& block) {
  if (!block.size || std::ssize(block.rows) == block.size->row) return;
  const auto is_as_wide = [&](const SortedLine& row) { return std::ssize(row.text) == block.size->row; };
  if (std::ssize(block.rows) != block.size->column || !std::ranges::all_of(block.rows, is_as_wide))
    throw InputError(
        fmt::format("the header promises {} rows, but the maze has {}", block.size->row, block.rows.size()));
  std::swap(block.size->row, block.size->column);
}

/// Spaces are floor, so an editor may have trimmed some at the end of a row, and those before all rows are an indent.
void square_off(Block& block) {
  std::size_t indent = std::string::npos;
  std::size_t width = 0;
  for (const SortedLine& row : block.rows) {
    indent = std::min(indent, row.text.find_first_not_of(' '));
    width = std::max(width, row.text.find_last_not_of(' ') + 1);
  }
  const std::size_t columns =
      block.size ? static_cast<std::size_t>(block.size->column) : width - std::min(indent, width);
  check_size(std::ssize(block.rows), static_cast<std::int64_t>(columns));
  indent = std::min(indent, width - std::min(width, columns));
  for (SortedLine& row : block.rows) {
    row.text.resize(std::max(width, indent + columns), ' ');
    row.text.erase(0, indent);
  }
}

class MazeReader {
 public:
  MazeReader(TextInput& input, const Options& options, Goals goals)
      : input_(input), goals_(goals), given_(Ends::given_in(options)), own_(legend_option(options, roles)) {}

  std::vector<Maze> read() {
    std::vector<SortedLine> lines = read_within_limit(input_);
    alphabet_ = choose_alphabet(lines, own_);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const bool has_row_below = i + 1 < lines.size() && lines[i + 1].kind == SortedLine::Kind::row;
      located(input_.place(lines[i].number),
              [&] { take(std::move(lines[i]), has_row_below ? lines[i + 1].text.size() : 0); });
    }
    end_piece();
    is_double_spaced_ = std::ranges::all_of(pieces_, [](const Block& piece) { return piece.rows.size() <= 1; });
    for (auto piece = pieces_.begin(); piece != pieces_.end(); ++piece) {
      if (begins_maze({piece, pieces_.end()})) end_maze();
      append(std::move(*piece));
    }
    end_maze();
    return std::move(mazes_);
  }

 private:
  void take(SortedLine line, std::size_t next_length) {
    // Where spaces are floor, a line with some is no gap or rule if it is as long as a row beside it.
    const bool lines_up = (!piece_.empty() && line.text.size() == last_row_.size()) ||
                          (line.text.size() == next_length && !trim(line.text).empty());
    if (alphabet_.spaces_are_floor && lines_up && is_blank_or_rule(line.text) &&
        line.text.find(' ') != std::string::npos)
      line.kind = SortedLine::Kind::row;
    if (line.kind == SortedLine::Kind::title) take_title(line);
    if (line.kind != SortedLine::Kind::row) {
      end_piece();
      const bool is_like_row =
          line.text.size() == last_row_.size() && is_shaped_like(line.text, last_row_) && is_blank_or_rule(line.text);
      if (line.kind == SortedLine::Kind::title || is_like_row) title_ = std::move(line);
    } else if (const auto size = parse_header(line.text)) {
      end_piece();
      pieces_.push_back({.line = line.number, .size = size});
      title_.reset();
    } else {
      last_row_ = std::exchange(line.text, to_cells(line.text));
      piece_.push_back(std::move(line));
    }
  }

  void take_title(const SortedLine& title) {
    const std::vector<std::string> words = words_in(title.text);
    const auto numbers = std::ranges::count_if(split(title.text, std::string(separators) + ":="), is_digits);
    if (numbers >= 2 && !words.empty() && is_among(words[0], "start goal end finish exit target") && !given_.is_whole())
      throw InputError(
          "it is unclear whether the row or the column comes first here; give --start and --goal as ROW,COLUMN from 0");
    input_.skip_title(title.number, title.text);
  }

  [[nodiscard]] std::string to_cells(std::string_view row) const {
    const auto refuse = [](std::string_view symbol) { throw InputError(unknown_symbol(symbol, "cell", "floor")); };
    std::string cells = alphabet_.legend.translate(row, refuse);
    if (!alphabet_.spaces_are_floor) return without_separators(cells);
    const auto stray = std::ranges::find_if(cells, [](char c) { return c != ' ' && is_separator(c); });
    if (stray != cells.end()) refuse({&*stray, 1});
    return cells;
  }

  void end_piece() {
    if (piece_.empty()) return;
    const auto has = [&](char mark) {
      return std::ranges::any_of(piece_,
                                 [&](const SortedLine& row) { return row.text.find(mark) != std::string::npos; });
    };
    Block piece{
        .line = piece_.front().number, .has_start = has('s'), .has_goal = has('g'), .title = std::exchange(title_, {})};
    piece.rows = std::exchange(piece_, {});
    pieces_.push_back(std::move(piece));
  }

  /// The first of `rest` begins a new maze if the one before is whole, and it has a start, or a goal whose start
  /// follows.
  [[nodiscard]] bool begins_maze(std::span<const Block> rest) const {
    const Block& piece = rest.front();
    if (piece.size) return true;
    if (block_.rows.empty()) return false;
    if (!block_.has_start && !block_.has_goal && given_.is_whole()) return begins_unmarked_maze(piece);
    if ((!block_.has_start && !given_.start) || (!block_.has_goal && given_.goals.empty())) return false;
    if (piece.has_start || !piece.has_goal) return piece.has_start;
    if (block_.size) return std::ssize(block_.rows) >= block_.size->row;
    const auto next = std::ranges::find_if(rest, [](const Block& later) { return later.has_start || later.size; });
    if (next == rest.end() || next->size) return false;
    if (goals_ == Goals::one) return true;
    throw InputError(input_.place(piece.line),
                     "the goal here may be of the maze above or of the one below; give each a first line ROWS COLUMNS");
  }

  [[nodiscard]] bool begins_unmarked_maze(const Block& piece) const {
    if (block_.size) return std::ssize(block_.rows) >= block_.size->row;
    if (is_double_spaced_ && !piece.title) return false;
    if (piece.title && block_.title) return true;
    throw InputError(
        input_.place(piece.line),
        "the rows from here on may be of the maze above or of a new one; give each a first line ROWS COLUMNS");
  }

  /// Between two rows of one maze there may be only a gap, and one that can't be a row of floor with its spaces
  /// trimmed.
  void check_joint(const Block& piece) const {
    if (block_.rows.empty()) return;
    if (piece.title) throw InputError(input_.place(piece.title->number), among_rows(piece.title->text));
    const auto has_border = [](const SortedLine& row) { return trim(row.text).starts_with(wall_letter); };
    if (alphabet_.spaces_are_floor && !is_double_spaced_ && !block_.size &&
        !(has_border(block_.rows.back()) && has_border(piece.rows.front()))) {
      throw InputError(input_.place(piece.line - 1),
                       "this may be a row of floor or only a gap; fill it with spaces, or take it out");
    }
  }

  void append(Block piece) {
    if (block_.line == 0) {
      block_ = std::move(piece);
      return;
    }
    check_joint(piece);
    block_.has_start = block_.has_start || piece.has_start;
    block_.has_goal = block_.has_goal || piece.has_goal;
    std::ranges::move(piece.rows, std::back_inserter(block_.rows));
  }

  void end_maze() {
    Block block = std::exchange(block_, {});
    if (block.line == 0) return;
    located(input_.place(block.line), [&] {
      match_header(block);
      if (alphabet_.spaces_are_floor) square_off(block);
      mazes_.push_back(to_maze(block));
    });
  }

  [[nodiscard]] Maze to_maze(const Block& block) const {
    const std::int64_t columns = block.size ? block.size->column : std::ssize(block.rows.front().text);
    check_size(std::ssize(block.rows), columns);
    Map map{0, static_cast<int>(columns)};
    Ends marked;
    for (const SortedLine& row : block.rows) {
      located(input_.place(row.number), [&] {
        if (std::ssize(row.text) != columns)
          throw InputError(
              fmt::format("this row has {}, but should have {}", count_of(row.text.size(), "cell"), columns));
        for (Point at{map.rows, 0}; const char letter : row.text) {
          map.cells += to_cell(letter, at, marked);
          ++at.column;
        }
      });
      ++map.rows;
    }
    const Query query = given_.query(marked, map, goals_);
    settle_digits(map, query, block.line);
    refuse_walled_ends(query, map);
    return {std::move(map), query};
  }

  char to_cell(char letter, Point at, Ends& marked) const {
    if (letter == 's' && std::exchange(marked.start, at) && !given_.start) throw InputError("this is a second start");
    if (letter == 'g' && given_.goals.empty()) {
      marked.goals.push_back(at);
      check_goal_count(marked.goals.size(), goals_);
    }
    return letter == 's' || letter == 'g' || letter == ' ' ? floor_letter : letter;
  }

  /// The floor is the digit that the start and the goals are on.
  void settle_digits(Map& map, const Query& query, std::size_t line) const {
    if (map.cells.find_first_of("01") == std::string::npos) return;
    const char floor = map.cells[map.index(query.start)];
    if (!is_digit(floor) ||
        std::ranges::any_of(query.goals, [&](Point goal) { return map.cells[map.index(goal)] != floor; })) {
      throw InputError(fmt::format("it is unclear which digit is the wall{}; give --legend wall=1 or --legend wall=0",
                                   is_digit(floor) ? ", since the start and the goal aren't on the same one" : ""));
    }
    if (floor == '1') input_.remark(line, "took 0 for the wall, since the start and the goal are on a 1");
    for (char& cell : map.cells) cell = !is_digit(cell) ? cell : cell == floor ? floor_letter : wall_letter;
  }

  TextInput& input_;
  Goals goals_;
  Ends given_;
  Legend own_;
  Alphabet alphabet_;
  bool is_double_spaced_ = false;
  std::string last_row_;  // as it was written
  std::optional<SortedLine> title_;
  std::vector<SortedLine> piece_;
  std::vector<Block> pieces_;  // each a header, or the rows between two gaps
  Block block_;
  std::vector<Maze> mazes_;
};

}  // namespace

std::vector<Maze> read_mazes(TextInput& input, const Options& options, Goals goals) {
  return MazeReader(input, options, goals).read();
}

}  // namespace searchlab::maze
