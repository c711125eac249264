// The games of `play --web`. The page shows what it is told, and each rule and each player is here.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "experiments/json/json.h"
#include "experiments/play/game_session.h"

namespace searchlab {

class WebGame {
 public:
  struct Start {
    Strength strength;
    std::string position;
    std::array<std::string, 2> players;  // as `parse_seat` takes them
    DefinitionSources definitions;
    std::uint64_t seed = 0;
  };

  /// The files must outlive it. Throws InputError.
  WebGame(Start start, const GameFiles& files);

  [[nodiscard]] std::string page() const;

  /// Does what a request of assets/play.js asks, and tells how things then stand. Throws if it is no such request.
  std::string answer(const std::string& request_text);

 private:
  /// Returns what the board is to show until the next request, if that is more than the position.
  Json act(const Json& request, const Say& say);
  [[nodiscard]] Json review(const Say& say) const;
  void change_game(const std::string& action, const Json& request, const Say& say);
  [[nodiscard]] Instance loaded(const std::vector<std::uint8_t>& bytes) const;
  [[nodiscard]] Options with_files(Options rules) const;
  void begin(const Instance& position, std::array<std::size_t, 2> chosen, games::Level level);
  void check_rules(const Options& rules) const;
  [[nodiscard]] Json thoughts();
  [[nodiscard]] Json standing() const;
  [[nodiscard]] std::string describe_players() const;
  [[nodiscard]] Json choices() const;

  const Start start_;
  const GameFiles& files_;
  const DomainInfo info_;

  /// The page chooses among these by number, so it can name no spec, and through that no file or command.
  std::vector<std::string> players_{"human", "computer"};

  std::mutex mutex_;
  std::array<std::size_t, 2> chosen_{};
  GameSession session_;
  std::vector<GameStatistics> earlier_games_;
  bool is_paused_ = false;  // a loaded game waits to be told who plays it
  std::uint64_t games_begun_ = 0;
  std::uint64_t changes_ =
      0;  // a request tells the number that it has seen, so that a second tab moves on no old board
};

}  // namespace searchlab
