// `searchlab audit connect4`: how often each player keeps a position's value, and its worst blunders.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "experiments/cli/audit.h"
#include "experiments/cli/progress_display.h"
#include "experiments/report/wording.h"
#include "experiments/stats/intervals.h"
#include "solvers/connect4/audit.h"
#include "solvers/connect4/notation.h"
#include "solvers/core/judge.h"
#include "solvers/core/parallel.h"
#include "solvers/core/text.h"

namespace searchlab::cli {
namespace {

using connect4::MoveScores;
using connect4::outcome_of;
using connect4::phases;

struct Trial {
  Instance instance;
  std::size_t phase = 0;
  std::optional<MoveScores> scores;  // none if they took too long
  std::vector<Answer> answers;       // of each player, if there is a blunder to make
};

struct Blunder {
  const Trial* trial = nullptr;
  int column = 0;
  int best = 0;
  int score = 0;
};

std::string outcome_in_words(int score) {
  return score == 0 ? "draw" : fmt::format("{} ({:+})", score > 0 ? "win" : "loss", score);
}

class PlayerAudit {
 public:
  PlayerAudit(const CommandLine& line, const Domain& domain)
      : setting_(domain.setting({}, "")),
        limits_{.seconds = line.parsed("time", parse_positive_duration).value_or(Limits().seconds)},
        seed_(line.count("seed", 0).value_or(1)) {
    if (!line.has("solver")) throw InputError("name the player to audit, as in --solver 'alphabeta(threats, depth=4)'");
    for (const std::string& sweep : line.values("solver")) located({"--solver"}, [&] { add_players(sweep); });
    line.operands().size() > 1 ? read_trials(line, domain)
                               : generate_trials(line.count("count", 1, 1'000'000).value_or(100));
  }

  void run(std::size_t jobs) {
    ProgressDisplay display("position");
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    std::uint64_t done = 0;
    in_parallel(jobs, [&](std::size_t /*job*/, const std::stop_token& stop) {
      connect4::ExactSearch search(64 * mebibyte);
      std::vector<std::unique_ptr<Solver>> players(recipes_.size());
      std::ranges::transform(recipes_, players.begin(), [](const SolverRecipe& recipe) { return recipe.build(); });
      for (std::size_t index = 0; !stop.stop_requested() && (index = next++) < trials_.size();) {
        hold_trial(trials_[index], search, players);
        const std::scoped_lock lock(mutex);
        display.show({++done, trials_.size()});
      }
    });
  }

  [[nodiscard]] Report report() const {
    Table table{.columns = {{"Player", Align::left}}};
    for (const connect4::Phase& phase : phases) table.columns.push_back({capitalized(phase.name)});
    table.columns.push_back({"All"});
    Table blunders{.columns = {{"Player", Align::left},
                               {"Position", Align::left},
                               {"Played"},
                               {"Best"},
                               {"Was", Align::left},
                               {"Became", Align::left}}};
    for (std::size_t player = 0; player < names_.size(); ++player) {
      table.rows.push_back(rates_of(player));
      add_worst_blunders(blunders, player);
    }
    table.drop_empty_columns();
    Report report{{Heading{1, "Connect Four: how often a player keeps a position's value"}, table}};
    if (!blunders.rows.empty())
      report.document.insert(report.document.end(), {Heading{2, "The worst blunders"}, blunders});
    add_failures(report);
    report.document.insert(report.document.end(), {Heading{2, "Method"}, method()});
    return report;
  }

 private:
  void add_players(const std::string& sweep) {
    for (const Spec& spec : parse_sweep(sweep)) {
      names_.push_back(to_string(spec));
      recipes_.push_back(setting_->solver(spec));
    }
  }

  void read_trials(const CommandLine& line, const Domain& domain) {
    if (line.has("count")) throw InputError({"--count"}, "takes the place of a file");
    source_ = line.operands()[1];
    TextInput input = source_ == "-" ? TextInput::from_standard_input() : TextInput::from_file(source_);
    read_instances(domain, input, line.options(domain.info().options),
                   [&](Instance instance) { trials_.push_back({std::move(instance)}); });
  }

  void generate_trials(std::uint64_t count) {
    source_ = fmt::format("random games in which nobody allowed a win in one, with seed {}", seed_);
    for (const connect4::Phase& phase : phases) {
      Random random(derive_seed(seed_, phase.name));
      for (std::uint64_t i = 0; i < count; ++i) trials_.push_back({{setting_, random_quiet_position(phase, random)}});
    }
  }

  void hold_trial(Trial& trial, connect4::ExactSearch& search, std::span<const std::unique_ptr<Solver>> players) const {
    const connect4::Position position = connect4::parse_board(trial.instance.text).position;
    trial.phase = phase_of(position);
    Budget budget(limits_);
    try {
      trial.scores = MoveScores::find(position, search, budget);
    } catch (const LimitReached&) {
      return;
    }
    if (!trial.scores->has_blunder()) return;
    for (const auto& player : players) {
      player->load(trial.instance.text);
      Outcome outcome = attempt(*player, limits_, derive_seed(seed_, trial.instance.text));
      judge_move(trial.instance, outcome);
      trial.answers.push_back(std::move(outcome.answer));
    }
  }

  /// Nothing, if the player kept the value or gave no move.
  static std::optional<Blunder> blunder_in(const Trial& trial, std::size_t player) {
    if (!trial.scores || trial.answers.empty() || trial.answers[player].status != Status::solved) return std::nullopt;
    const connect4::Column column = connect4::parse_move(trial.answers[player].solution, {});
    const Blunder move{&trial, column, trial.scores->best(), trial.scores->of[column].value_or(0)};
    return outcome_of(move.score) < outcome_of(move.best) ? std::optional(move) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> rates_of(std::size_t player) const {
    std::vector<std::string> row{names_[player]};
    for (std::size_t phase = 0; phase <= phases.size(); ++phase) {
      std::uint64_t tried = 0;
      std::uint64_t kept = 0;
      for (const Trial& trial : trials_) {
        if (trial.answers.empty() || (phase < phases.size() && trial.phase != phase)) continue;
        ++tried;
        if (trial.answers[player].status == Status::solved && !blunder_in(trial, player)) ++kept;
      }
      const stats::Interval interval = stats::share_interval(kept, tried);
      row.push_back(tried == 0 ? ""
                               : fmt::format("{:.1f}% ({:.1f}–{:.1f})",
                                             100 * static_cast<double>(kept) / static_cast<double>(tried),
                                             100 * interval.low, 100 * interval.high));
    }
    return row;
  }

  void add_worst_blunders(Table& table, std::size_t player) const {
    std::vector<Blunder> blunders;
    for (const Trial& trial : trials_) {
      if (const auto blunder = blunder_in(trial, player)) blunders.push_back(*blunder);
    }
    std::ranges::sort(blunders, {}, [](const Blunder& move) {
      return std::tuple(outcome_of(move.score) - outcome_of(move.best), move.score - move.best, move.trial);
    });
    blunders.resize(std::min<std::size_t>(blunders.size(), names_.size() == 1 ? 10 : 3));
    for (const auto& [trial, column, best, score] : blunders) {
      const auto scores = trial->scores.value_or(MoveScores()).of;
      table.rows.push_back({names_[player], trial->instance.text, std::to_string(column + 1),
                            std::to_string(std::ranges::find(scores, best) - scores.begin() + 1),
                            outcome_in_words(best), outcome_in_words(score)});
    }
  }

  void add_failures(Report& report) const {
    CappedList failures;
    for (const Trial& trial : trials_) {
      for (std::size_t player = 0; player < trial.answers.size(); ++player) {
        const Answer& answer = trial.answers[player];
        report.has_faults = report.has_faults || is_fault(answer.status);
        if (answer.status != Status::solved && failures.has_room())
          failures.add(fmt::format("{} at {}: {}", names_[player], trial.instance.text, answer.reason));
      }
    }
    failures.add_to(report.document, "No move, which counts against the player");
  }

  [[nodiscard]] List method() const {
    std::array<std::uint64_t, phases.size()> counted{};
    std::uint64_t unsolved = 0;
    for (const Trial& trial : trials_) {
      counted[trial.phase] += trial.answers.empty() ? 0U : 1U;
      unsolved += trial.scores ? 0U : 1U;
    }
    List notes{
        {"A move keeps the value if a won position stays won, and a drawn one drawn, under perfect play. The intervals "
         "are Wilson's, at 95%.",
         fmt::format("{} from {}. Only those count in which some move would lose value: {} in the opening (up to {} "
                     "discs), {} in the middle game (up to {}), and {} in the end game.",
                     count_of(trials_.size(), "position"), source_, counted[0], phases[0].last_ply, counted[1],
                     phases[1].last_ply, counted[2]),
         "A score is 22 less the winner's discs, so a greater one is a quicker win."}};
    if (unsolved > 0)
      notes.items.push_back(fmt::format("{} could not be solved within {}.", count_of(unsolved, "position"),
                                        format_duration(limits_.seconds)));
    return notes;
  }

  std::shared_ptr<const Setting> setting_;
  Limits limits_;
  std::uint64_t seed_;
  std::vector<std::string> names_;
  std::vector<SolverRecipe> recipes_;
  std::string source_;
  std::vector<Trial> trials_;
};

}  // namespace

Report audit_connect4(const CommandLine& line, const Domain& domain) {
  PlayerAudit audit(line, domain);
  audit.run(line.jobs());
  return audit.report();
}

}  // namespace searchlab::cli
