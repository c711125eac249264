// An opening book: the exact score of every unfinished position in the first plies of a game with gravity.
//
// Its file has a heading and then a letter for each position: `0` for a draw, `A`, `B`, ... for a score of 1, 2, ...,
// `a`, `b`, ... for -1, -2, ..., and `?` for one that is still to be solved. The positions aren't written. They go by
// ply and then by key, and of two mirror images only the one with the lower key is there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solvers/connect4/position.h"
#include "solvers/text/text_input.h"

namespace searchlab::connect4 {

class Book {
 public:
  using Position = BasicPosition<Narrow>;

  /// Of the empty board alone, unsolved. The layout must outlive it, and have at most 52 cells.
  explicit Book(Narrow layout);

  /// Throws InputError.
  static Book read(Narrow layout, TextInput& input);
  [[nodiscard]] std::string text() const;

  /// Adds unsolved positions, up to this ply.
  void deepen(int plies);

  [[nodiscard]] Narrow layout() const { return layout_; }
  [[nodiscard]] int plies() const { return static_cast<int>(by_ply_.size()) - 1; }
  [[nodiscard]] std::vector<Position> unsolved(int ply) const;

  /// Nothing for a later position, or an unsolved one. A finished game has its final score.
  [[nodiscard]] std::optional<int> score(const Position& position) const;
  void set_score(const Position& position, int score);

 private:
  struct Ply {
    std::vector<std::uint64_t> keys;  // in order
    std::string letters;
  };

  [[nodiscard]] std::optional<std::size_t> place_of(const Position& position) const;
  [[nodiscard]] std::uint64_t key_of(const Position& position) const;

  Narrow layout_;
  std::vector<Ply> by_ply_;
};

}  // namespace searchlab::connect4
