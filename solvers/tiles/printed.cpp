#include "solvers/tiles/printed.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "solvers/kits/paths/directions.h"
#include "solvers/text/answer_line.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"
#include "solvers/tiles/puzzle.h"
#include "solvers/tiles/rows.h"

namespace searchlab::tiles {
namespace {

constexpr std::string_view tiles_reading = "tiles";

/// Makes the blank's move to a cell, if that is its neighbor, and returns its letter.
std::optional<char> move_blank_to(int cell, Tiles& board, Shape shape) {
  const int from = cell_of(board, blank);
  if (shape.distance(from, cell) != 1) return std::nullopt;
  std::swap(board.begin()[from], board.begin()[cell]);
  return letter(from, cell);
}

/// The tiles on a line that has nothing else, with any one character for the blank.
Numbers printed_tiles(std::string_view line, Shape shape) {
  std::optional<std::int64_t> step;
  const auto words = split(without_step_number(line, step), separators);
  Numbers tiles;
  if (words.size() == 1 && shape.cells() <= 10 &&
      (std::ssize(words[0]) == shape.cells() || std::ssize(words[0]) == shape.columns)) {
    for (const char c : words[0]) tiles.push_back(is_digit(c) ? c - '0' : blank);
    return tiles;
  }
  for (const std::string_view word : words) {
    const std::size_t longest = shape.cells() > 100 && is_digits(word) ? 4 : 2;
    if (word.size() > longest || (word.size() == 2 && !is_digits(word) && word[0] != word[1])) return {};
    tiles.push_back(is_digits(word) ? to_integer(word).value_or(0) : blank);
  }
  return tiles;
}

/// Takes the board that ends with the last of the lines, on that line or in rows.
std::optional<Tiles> take_last_board(PrintedLines& lines, Shape shape) {
  Numbers tiles;
  PrintedLines rest = lines;
  for (; std::ssize(tiles) < shape.cells() && !rest.empty(); rest = rest.first(rest.size() - 1)) {
    if (!tiles.empty() && is_blank_or_rule(rest.back())) continue;
    const Numbers row = printed_tiles(rest.back(), shape);
    if (std::ssize(row) != shape.columns && std::ssize(row) != shape.cells()) return std::nullopt;
    tiles.insert(tiles.begin(), row.begin(), row.end());
  }
  if (std::ssize(tiles) != shape.cells() || !holds_each_tile_once(tiles)) return std::nullopt;
  lines = rest;
  return Tiles(tiles.begin(), tiles.end());
}

std::optional<char> move_between(Tiles before, const Tiles& after, Shape shape) {
  const std::optional<char> move = move_blank_to(cell_of(after, blank), before, shape);
  return before == after ? move : std::nullopt;
}

/// Each run of boards that follow from one another, from the start or from one move after it. A board on its own, such
/// as the goal, is no answer.
std::vector<std::string> moves_along(std::span<const Tiles> boards, const Tiles& start, Shape shape) {
  std::vector<std::string> sequences;
  for (std::size_t first = 0, end = 0; first < boards.size(); first = end) {
    const std::optional<char> from_start = move_between(start, boards[first], shape);
    std::string moves = from_start ? std::string(1, *from_start) : "";
    for (end = first + 1; end < boards.size(); ++end) {
      const std::optional<char> move = move_between(boards[end - 1], boards[end], shape);
      if (!move) break;
      moves += *move;
    }
    if (end > first + 1 && (from_start || boards[first] == start)) sequences.push_back(std::move(moves));
  }
  return sequences;
}

std::vector<Tiles> printed_boards(PrintedLines lines, Shape shape) {
  std::vector<Tiles> boards;
  while (!lines.empty()) {
    if (const std::optional<Tiles> board = take_last_board(lines, shape)) {
      boards.push_back(*board);
    } else {
      lines = lines.first(lines.size() - 1);
    }
  }
  std::ranges::reverse(boards);
  return boards;
}

/// Those on a line such as `5 8` or `Move tile 5`.
Numbers named_tiles(std::string_view line) {
  static const std::string between = std::string(separators) + "->.";
  std::optional<std::int64_t> step;
  const std::string rest = lowercase(without_step_number(line, step));
  Numbers numbers;
  for (const std::string_view word : split(rest, between)) {
    if (!is_digits(word) && !paths::is_filler(word)) return {};
    if (is_digits(word)) numbers.push_back(to_integer(word).value_or(0));
  }
  return numbers;
}

std::string moves_of_tiles(std::span<const std::int64_t> tiles, Tiles board, Shape shape) {
  std::string moves;
  for (const std::int64_t tile : tiles) {
    const int cell = cell_of(board, tile > 0 && tile < shape.cells() ? static_cast<int>(tile) : blank);
    const std::optional<char> move = move_blank_to(cell, board, shape);
    if (!move) return moves + " and then tile " + std::to_string(tile) + ", which can't move";
    moves += *move;
  }
  return moves;
}

/// All on a line, or one to a line. The rows of a board name none.
std::vector<std::string> printed_tile_numbers(PrintedLines lines, const Tiles& start, Shape shape) {
  std::vector<std::string> sequences;
  while (!lines.empty()) {
    if (take_last_board(lines, shape)) continue;
    Numbers tiles = named_tiles(lines.back());
    lines = lines.first(lines.size() - 1);
    if (tiles.size() == 1) {
      for (; !lines.empty() && named_tiles(lines.back()).size() == 1; lines = lines.first(lines.size() - 1))
        tiles.push_back(named_tiles(lines.back()).front());
      std::ranges::reverse(tiles);
    }
    if (!tiles.empty() && std::ranges::count(tiles, 0) == 0) sequences.push_back(moves_of_tiles(tiles, start, shape));
  }
  std::ranges::reverse(sequences);
  return sequences;
}

std::string as_blanks_moves(std::string moves, std::string_view reading) {
  if (reading == tiles_reading) std::ranges::transform(moves, moves.begin(), opposite);
  return moves;
}

}  // namespace

std::vector<Reading> move_readings() {
  return {{"blank", "the blank's moves"}, {std::string(tiles_reading), "the tiles that move"}};
}

std::vector<std::string> printed_moves(Shape shape, std::string_view instance, PrintedLines lines,
                                       std::string_view reading) {
  const Tiles start = parse_tiles(instance, shape);
  std::vector<std::string> sequences = moves_along(printed_boards(lines, shape), start, shape);
  for (std::string& moves : paths::printed_directions(lines))
    sequences.push_back(as_blanks_moves(std::move(moves), reading));
  if (sequences.empty() && reading == tiles_reading) sequences = printed_tile_numbers(lines, start, shape);
  if (sequences.empty() && std::ranges::count(lines, "[]") > 0) sequences.emplace_back();
  return sequences;
}

std::optional<std::string> returned_moves(Shape shape, std::string_view instance, const Returned& value,
                                          std::string_view reading) {
  const Tiles start = parse_tiles(instance, shape);
  if (auto moves = paths::directions_in(value.items)) return as_blanks_moves(std::move(*moves), reading);
  if (value.depth < 2) {
    Numbers tiles;
    for (const std::string& item : value.items) std::ranges::copy(named_tiles(item), std::back_inserter(tiles));
    return reading == tiles_reading && !tiles.empty() ? std::optional(moves_of_tiles(tiles, start, shape))
                                                      : std::nullopt;
  }
  std::vector<Tiles> boards;
  Numbers tiles;
  for (const std::string& item : value.items) {
    tiles.push_back(std::max<std::int64_t>(to_integer(item).value_or(blank), blank));
    if (std::ssize(tiles) < shape.cells()) continue;
    if (!holds_each_tile_once(tiles)) return std::nullopt;
    const Tiles board(tiles.begin(), tiles.end());
    if (!boards.empty() || board != start) boards.push_back(board);
    tiles.clear();
  }
  boards.insert(boards.begin(), start);
  const std::vector<std::string> sequences = moves_along(boards, start, shape);
  if (boards.size() == 1) return "";
  const bool is_one_walk = tiles.empty() && !sequences.empty() && sequences[0].size() + 1 == boards.size();
  return is_one_walk ? std::optional(sequences[0]) : std::nullopt;
}

}  // namespace searchlab::tiles
