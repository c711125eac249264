// A position with its colors, and the two one-line forms that it is written in:
//
//     4453            the columns played, with Red first; `-` is the empty board
//     ....r..B r      (shortened) the 42 cells from the top left, and the side to move
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "solvers/connect4/position.h"
#include "solvers/core/game.h"

namespace searchlab::connect4 {

enum class Color : std::uint8_t { red, blue };

constexpr Color other(Color color) { return color == Color::red ? Color::blue : Color::red; }
constexpr std::string_view to_string(Color color) { return color == Color::red ? "Red" : "Blue"; }
constexpr char disc_letter(Color color) { return color == Color::red ? 'r' : 'B'; }

/// `red` or `blue`, or its first letter. Throws InputError.
Color parse_color(std::string_view text);

struct Board {
  Position position;
  Color to_move = Color::red;

  [[nodiscard]] Board after(Column column) const { return {position.after(column), other(to_move)}; }

  /// `r`, `B` or `.`. Row 0 is the bottom one.
  [[nodiscard]] char letter_at(int column, int row) const;

  /// With Red as the first side. Nothing, while the game goes on.
  [[nodiscard]] std::optional<GameResult> result() const;
};

constexpr char column_digit(Column column) { return static_cast<char>('1' + column); }

/// The column that `text` names. Throws InputError if it is none, or is full.
Column parse_move(std::string_view text, const Position& position);

/// Reads either form. Throws InputError if no game can reach the position. It may be a finished one.
Board parse_board(std::string_view line);

/// The same for a position with a move to make.
Position parse_unfinished(std::string_view line);

/// Reads 42 cells. Where the side to move isn't given, Red began. Throws InputError likewise.
Board parse_cells(std::string_view cells, std::optional<Color> to_move);

std::string to_cells_line(const Board& board);

/// The line for the position after a legal move, in the same form.
std::string line_after(std::string_view line, Column column);

/// Six rows with a space between the cells, and a ruler under them.
std::string draw(const Board& board);

}  // namespace searchlab::connect4
