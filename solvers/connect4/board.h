// A position under any rules, with its colors, as the game kit takes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "solvers/connect4/position.h"

namespace searchlab::connect4 {

enum class Color : std::uint8_t { red, blue };

constexpr Color other(Color color) { return color == Color::red ? Color::blue : Color::red; }
constexpr std::string_view to_string(Color color) { return color == Color::red ? "Red" : "Blue"; }
constexpr char disc_letter(Color color) { return color == Color::red ? 'r' : 'B'; }

/// `red` or `blue`, or its first letter. Throws InputError.
Color parse_color(std::string_view text);

struct World;

struct Board {
  using World = connect4::World;
  using Move = connect4::Move;

  BasicPosition<Wide> position;
  Color to_move = Color::red;

  [[nodiscard]] auto moves() const { return position.moves(); }
  [[nodiscard]] Board after(Move move) const { return {position.after(move), other(to_move)}; }
  [[nodiscard]] std::optional<int> outcome() const { return position.outcome(); }
  [[nodiscard]] int score() const { return position.score(); }
  [[nodiscard]] int plies_left() const { return position.plies_left(); }
  [[nodiscard]] auto key() const { return position.key(); }

  /// The same for a mirror image, and without gravity for any way of turning the board over.
  [[nodiscard]] std::uint64_t symmetry_key() const;

  /// A column from `1`, or without gravity a cell, with `a1` at the bottom left.
  [[nodiscard]] std::string name(Move move) const;

  /// `r`, `B` or `.`. Row 0 is the bottom one.
  [[nodiscard]] char letter_at(int column, int row) const;

  /// Those of all the cells, from the top left.
  [[nodiscard]] std::string letters() const;

  /// The rows with a space between the cells, and a ruler under them. Without gravity each begins with its number.
  [[nodiscard]] std::string draw() const;

  /// The rows from the top, with 1 for the side to move, -1 for the other and 0 for an empty cell.
  [[nodiscard]] std::string json() const;
};

/// The columns' names with nothing between them: `1234567`, or without gravity `abcdefg`.
std::string ruler_of(const Rules& rules);

}  // namespace searchlab::connect4
