// Connect Four under some rules, with the two one-line forms that a position is written in:
//
//     4453            the columns played, with Red first; `-` is the empty board. Without gravity: `b2 c3 a1`.
//     ....r..B r      (shortened) the cells from the top left, and the side to move
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/connect4/board.h"
#include "solvers/kits/games/rules.h"

namespace searchlab::connect4 {

/// Its boards are valid as long as it lives.
class Connect4 : public games::Rules<Board> {
 public:
  explicit Connect4(const connect4::Rules& rules = {}) : Connect4(std::make_shared<const Layout<Uint128>>(rules)) {}

  [[nodiscard]] const Layout<Uint128>& layout() const { return *layout_; }

  /// Only where the rules fit one word.
  [[nodiscard]] Narrow narrow_layout() const { return narrow_layout_.get(); }

  /// Reads the cells. Where the side to move isn't given, Red began. Throws InputError if no game can reach the board.
  [[nodiscard]] Board parse_cells(std::string_view cells, std::optional<Color> to_move) const;

  [[nodiscard]] Board position(std::string_view line) const override;
  [[nodiscard]] Move parse_move(const Board& in, std::string_view text) const override;
  [[nodiscard]] std::string play(std::string_view line, std::string_view move) const override;
  [[nodiscard]] bool has_forced_win(std::string_view line, int within) const override;
  [[nodiscard]] std::vector<std::string_view> moves_in(std::string_view line) const override;
  [[nodiscard]] int plies(std::string_view line) const override;
  [[nodiscard]] std::size_t side_to_move(std::string_view line) const override;

  /// Any number, or without gravity any word like a cell's name, is meant as a move, even if it is illegal.
  [[nodiscard]] bool is_move(std::string_view line, std::string_view word) const override;
  [[nodiscard]] std::string explain_score(double score) const override;
  [[nodiscard]] std::optional<int> moves_to_win(std::string_view line, double score) const override;

 private:
  explicit Connect4(std::shared_ptr<const Layout<Uint128>> layout);

  /// The quick way for the usual form, which a referee reads for every move. Nothing, for any other line.
  [[nodiscard]] std::optional<Board> after_columns(std::string_view line) const;
  [[nodiscard]] bool is_cells_line(std::string_view line) const;
  [[nodiscard]] std::string_view gap() const override { return layout_->gravity ? "" : " "; }

  std::shared_ptr<const Layout<Uint128>> layout_;
  std::shared_ptr<const Layout<std::uint64_t>> narrow_layout_;
};

inline std::string to_cells_line(const Board& board) { return board.letters() + ' ' + disc_letter(board.to_move); }

}  // namespace searchlab::connect4
