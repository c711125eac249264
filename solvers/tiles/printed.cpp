#include "solvers/tiles/printed.h"

#include <algorithm>
#include <vector>

#include "solvers/kits/paths/directions.h"
#include "solvers/kits/paths/show.h"
#include "solvers/text/text.h"

namespace searchlab::tiles {
namespace {

using PrintedLines = std::span<const std::string_view>;

/// The letter of the blank's move to a neighboring cell.
std::optional<char> letter_between(int from, int to, Shape shape) {
  if (shape.distance(from, to) != 1) return std::nullopt;
  return to == from + 1 ? 'R' : to == from - 1 ? 'L' : to > from ? 'D' : 'U';
}

/// The tiles on a line that has nothing else after its label, with any one character for the blank.
std::vector<int> printed_tiles(std::string_view line, Shape shape) {
  std::optional<std::int64_t> step;
  const auto words = split(after_prompt(paths::without_step_number(line, step)), separators);
  std::vector<int> tiles;
  if (words.size() == 1 && shape.cells() <= 10 &&
      (std::ssize(words[0]) == shape.cells() || std::ssize(words[0]) == shape.columns)) {
    for (const char c : words[0]) tiles.push_back(is_digit(c) ? c - '0' : blank);
    return tiles;
  }
  for (const std::string_view word : words) {
    if (word.size() > 2 || (word.size() == 2 && !is_digits(word) && word[0] != word[1])) return {};
    tiles.push_back(is_digits(word) ? static_cast<int>(to_integer(word).value_or(0)) : blank);
  }
  return tiles;
}

/// Takes the board that ends with the last of the lines, on that line or in rows.
std::optional<Board> take_last_board(PrintedLines& lines, Shape shape) {
  std::vector<int> tiles;
  PrintedLines rest = lines;
  for (; std::ssize(tiles) < shape.cells() && !rest.empty(); rest = rest.first(rest.size() - 1)) {
    if (!tiles.empty() && is_blank_or_rule(rest.back())) continue;
    const std::vector<int> row = printed_tiles(rest.back(), shape);
    if (std::ssize(row) != shape.columns && std::ssize(row) != shape.cells()) return std::nullopt;
    tiles.insert(tiles.begin(), row.begin(), row.end());
  }
  if (std::ssize(tiles) != shape.cells()) return std::nullopt;
  Board board(shape.cells());
  std::ranges::transform(tiles, board.tiles().begin(), [](int tile) { return static_cast<Tile>(tile); });
  std::ranges::sort(tiles);
  if (tiles.back() != shape.cells() - 1 || std::ranges::adjacent_find(tiles) != tiles.end()) return std::nullopt;
  lines = rest;
  return board;
}

std::optional<char> move_between(Board before, const Board& after, Shape shape) {
  const int from = before.cell_of(blank);
  const int to = after.cell_of(blank);
  std::swap(before[from], before[to]);
  return before == after ? letter_between(from, to, shape) : std::nullopt;
}

/// The start may be left out. A board on its own, such as the goal, is no answer.
std::optional<std::string> read_boards_along(PrintedLines lines, const Board& start, Shape shape) {
  constexpr int most_lines_between = 6;
  std::optional<Board> board = take_last_board(lines, shape);
  std::string backward;
  for (int skipped = 0; board && !lines.empty() && skipped <= most_lines_between;) {
    const std::optional<Board> before = take_last_board(lines, shape);
    if (!before) {
      lines = lines.first(lines.size() - 1);
      ++skipped;
      continue;
    }
    const std::optional<char> move = move_between(*before, *board, shape);
    if (!move) break;
    backward += *move;
    board = before;
    skipped = 0;
  }
  if (backward.empty() || !board) return std::nullopt;
  if (const auto first = move_between(start, *board, shape)) backward += *first;
  return std::string(backward.rbegin(), backward.rend());
}

/// Those on a line such as `Path: 5 8` or `Move tile 5`. After another label they are counts.
std::vector<std::int64_t> named_tiles(std::string_view line) {
  static const std::string between = std::string(separators) + "->.";
  std::optional<std::int64_t> step;
  line = paths::without_step_number(line, step);
  const std::size_t label_end = line.find_last_of(":?");
  const std::vector<std::string> label = words_in(line.substr(0, label_end + 1));
  const std::string rest = lowercase(line.substr(label_end + 1));
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split(rest, between)) {
    if (!is_digits(word) && !paths::is_filler(word)) return {};
    if (is_digits(word)) numbers.push_back(to_integer(word).value_or(0));
  }
  const bool is_count =
      !label.empty() &&
      (numbers.size() == 1 ? !is_among(label.back(), "path solution tile")
                           : !is_among(label.back(), "path solution moves tiles moved actions sequence"));
  return is_count ? std::vector<std::int64_t>() : numbers;
}

std::optional<std::string> read_named_tiles(PrintedLines lines, Board board, Shape shape) {
  std::vector<std::int64_t> tiles = named_tiles(lines.back());
  if (tiles.empty() || std::ranges::count(tiles, 0) > 0) return std::nullopt;
  if (tiles.size() == 1) {
    for (std::size_t i = lines.size() - 1; i > 0 && named_tiles(lines[i - 1]).size() == 1; --i)
      tiles.push_back(named_tiles(lines[i - 1]).front());
    std::ranges::reverse(tiles);
  }
  std::string moves;
  for (const std::int64_t tile : tiles) {
    const int from = board.cell_of(blank);
    const int to = tile < shape.cells() ? board.cell_of(static_cast<Tile>(tile)) : from;
    const std::optional<char> letter = letter_between(from, to, shape);
    if (!letter) return moves + " and then tile " + std::to_string(tile) + ", which can't move";
    moves += *letter;
    std::swap(board[from], board[to]);
  }
  return moves;
}

}  // namespace

std::optional<std::string> read_blanks_moves(PrintedLines lines, const Board& start, Shape shape) {
  if (paths::printed_solution(lines.back()) == "[]") return "";
  if (auto moves = paths::printed_directions(lines)) return moves;
  return read_boards_along(lines, start, shape);
}

std::optional<std::string> read_tiles_moves(PrintedLines lines, const Board& start, Shape shape) {
  for (PrintedLines left = lines; !left.empty(); left = left.first(left.size() - 1)) {
    if (auto moves = paths::printed_directions(left)) {
      for (char& move : *moves) move = "DURL"[std::string_view("UDLR").find(move)];
      return moves;
    }
    if (auto moves = read_blanks_moves(left, start, shape)) return moves;
  }
  for (; !lines.empty(); lines = lines.first(lines.size() - 1)) {
    if (auto moves = read_named_tiles(lines, start, shape)) return moves;
  }
  return std::nullopt;
}

}  // namespace searchlab::tiles
