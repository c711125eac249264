#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "experiments/document/csv_row.h"
#include "experiments/kinds/tournament/report.h"
#include "experiments/kinds/tournament/turns.h"
#include "experiments/store/folder.h"
#include "experiments/store/output_file.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

void write_games_csv(const std::filesystem::path& path, const Plan& plan, const Standings& standings) {
  OutputFile file(path);
  file.write(CsvRow().texts({"first", "second", "opening", "moves", "result", "reason"}).line());
  for (const auto& [number, fixture, game] : standings.games) {
    CsvRow row;
    for (const std::size_t player : fixture.players) row.text(plan.solvers[player].name);
    const std::string& opening = plan.sets[0].instances[fixture.opening].instance.text;
    file.write(row.text(opening).text(game->moves).text(game->result_text()).text(game->reason).line());
  }
  file.commit();
}

/// A game goes by its row in games.csv.
void write_moves_csv(const std::filesystem::path& path, const TournamentResults& results) {
  OutputFile file(path);
  CsvRow header;
  header.texts({"game", "ply", "solver", "move", "seconds", "value"});
  for (const std::string& counter : results.counters)
    header.text(is_among(counter, "game ply solver move seconds value") ? counter_prefix + counter : counter);
  file.write(header.line());
  for (std::uint64_t number = 0; const CountedGame& counted : results.standings.games) {
    ++number;
    for_each_turn(counted.game->turns, [&](const PlayedTurn& turn) {
      const Counts& own = counted.game->efforts[turn.side].counters;
      CsvRow row;
      row.count(number).text(turn.ply).text(results.plan.solvers[counted.fixture.players[turn.side]].name);
      row.text(turn.move).real(turn.seconds).text(turn.value);
      for (const std::string& counter : results.counters) {
        const auto place = static_cast<std::size_t>(std::ranges::find(own, counter, &Count::name) - own.begin());
        row.text(place < turn.counters.size() ? turn.counters[place] : "");
      }
      file.write(row.line());
    });
  }
  file.commit();
}

/// summary.csv and the grades begin with the same columns.
CsvRow player_header() {
  return CsvRow().texts(
      {"solver", "games", "wins", "draws", "losses", "score", "elo", "elo_low", "elo_high", "forfeits"});
}

CsvRow player_row(const Plan& plan, const Standing& player, const std::optional<stats::Estimate>& elo) {
  const GameCounts& counts = player.counts;
  CsvRow row;
  row.text(plan.solvers[player.solver].name).count(counts.games());
  row.count(counts.wins).count(counts.draws).count(counts.losses);
  return row.real(counts.score()).estimate(elo).count(player.forfeits);
}

void write_players_csv(const std::filesystem::path& path, const TournamentResults& results) {
  CsvRow header = player_header().text("seconds_per_move");
  for (const std::string& counter : results.counters)
    header.text((counter == "seconds" ? "counter_seconds" : counter) + "_per_move");
  std::string text = header.line();
  for (std::size_t place = 0; const Standing& player : results.standings.players) {
    const Run& move = results.subjects[place++].rows().front();
    CsvRow row = player_row(results.plan, player, player.elo);
    row.real(move.is_timed() ? std::optional(move.seconds.value) : std::nullopt);
    for (const std::string& counter : results.counters) row.real(find_count(move.outcome.counters, counter));
    text += row.line();
  }
  write_file(path, text);
}

}  // namespace

Export tournament_grades(StoredPlan stored, const ReportChoices& choices) {
  const NameFilter filter(choices.only, {}, names_of(stored.plan.solvers));
  const TournamentResults results(std::move(stored), {}, Detail::medians);
  const Standings& standings = results.standings;
  std::string text = player_header().text("first_failure").line();
  for (const Standing& player : standings.players) {
    if (!filter.keeps_solver(results.plan.solvers[player.solver].name)) continue;
    const auto failed = std::ranges::find_if(standings.games, [&](const CountedGame& counted) {
      const auto [first, second] = counted.fixture.players;
      return (first == player.solver && counted.game->was_forfeited_by(0)) ||
             (second == player.solver && counted.game->was_forfeited_by(1));
    });
    const std::string failure =
        failed == standings.games.end() ? "" : fmt::format("after {}, {}", failed->game->moves, failed->game->reason);
    text += player_row(results.plan, player, player.is_rated() ? player.elo : std::nullopt).text(failure).line();
  }
  return {text, results.has_faults()};
}

void write_tournament_csv(const std::filesystem::path& folder, const TournamentResults& results) {
  write_games_csv(folder / games_file, results.plan, results.standings);
  write_moves_csv(folder / moves_file, results);
  write_players_csv(folder / summary_file, results);
}

}  // namespace searchlab
