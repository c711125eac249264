// Connect Four for a referee.
#pragma once

#include "solvers/core/game.h"

namespace searchlab::connect4 {

class Rules : public Game {
 public:
  [[nodiscard]] std::string start() const override { return "-"; }
  [[nodiscard]] std::vector<std::string> legal_moves(std::string_view position) const override;
  [[nodiscard]] std::string play(std::string_view position, std::string_view move) const override;
  [[nodiscard]] std::optional<GameResult> result(std::string_view position) const override;
  [[nodiscard]] std::uint64_t symmetry_key(std::string_view position) const override;
  [[nodiscard]] bool has_forced_win(std::string_view position, int plies) const override;
  [[nodiscard]] std::vector<std::string> replay(std::string_view position) const override;
};

}  // namespace searchlab::connect4
