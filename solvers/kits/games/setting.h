// What the settings of all games share. It needs only their text, so it is compiled once.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/kits/games/playable.h"

namespace searchlab::games {

class GameSetting : public Setting {
 public:
  [[nodiscard]] const Playable* game() const override = 0;

  [[nodiscard]] Verdict check(std::string_view instance, const Answer& answer) const override;
  [[nodiscard]] std::string show(std::string_view instance, const Outcome& outcome,
                                 const Options& display) const override;
  [[nodiscard]] std::vector<std::string> replay(std::string_view instance, std::string_view solution) const override;

  [[nodiscard]] std::string exact_solver() const override { return game()->info().perfect("all_moves=true"); }
  [[nodiscard]] Options placeholders(std::string_view instance) const override;

  /// A move on its own or after words that announce it, as in `Red plays column 4` and `bestmove 4`. In `move 4, depth
  /// 6` and `move 4 (depth 6)` it is 4, and `depth 6` is talk.
  [[nodiscard]] std::optional<std::string> read_solution(std::string_view instance,
                                                         std::span<const std::string_view> lines) const override;

 protected:
  /// Whether a word in lower case is meant as a move. By default only a legal one can be told from talk.
  [[nodiscard]] virtual bool is_move(std::string_view instance, std::string_view word) const;

  /// What follows "Red wins" for an exact score, if it says more.
  [[nodiscard]] virtual std::string explain_score(double /*score*/) const { return {}; }

 private:
  [[nodiscard]] std::string describe_findings(const Answer& answer, std::size_t mover) const;
};

/// Adds what all games say of their records and their flags.
DomainInfo game_info(DomainInfo info);

/// Throws InputError at `place` if the game is over.
void refuse_if_over(const Instance& position, const Place& place);

}  // namespace searchlab::games
