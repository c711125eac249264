// The keys of a tournament.

#include <utility>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/kinds/tournament/kind.h"
#include "experiments/kinds/tournament/opening_set.h"
#include "experiments/plan/definitions.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

stats::Sprt read_sprt(const ConfigValue& table) {
  stats::Sprt sprt;
  for (const ConfigValue& value : table.entries({"elo0", "elo1", "alpha", "beta", "model"})) {
    if (value.key() == "elo0") sprt.elo0 = value.real(-1000, 1000);
    if (value.key() == "elo1") sprt.elo1 = value.real(-1000, 1000);
    if (value.key() == "alpha") sprt.alpha = value.real(1e-9, 0.49);
    if (value.key() == "beta") sprt.beta = value.real(1e-9, 0.49);
  }
  sprt.is_normalized = table.choice_at("model", {"logistic", "normalized"}) == 1;
  if (sprt.elo0 >= sprt.elo1) table.fail("elo0 must be less than elo1");
  return sprt;
}

Counts read_anchors(const ConfigValue& table, const Plan& plan) {
  Counts anchors;
  for (const ConfigValue& anchor : table.any_entries()) {
    if (const std::optional<std::string> player = name_meant(anchor.spelling(), names_of(plan.solvers))) {
      anchors.emplace_back(*player, anchor.real(-10'000, 10'000));
    } else if (!plan.lacks_solvers) {
      throw InputError(anchor.place(), unknown_name("player", anchor.spelling(), names_of(plan.solvers)));
    }
  }
  return anchors;
}

void load_tournament(const ConfigValue& table, const ConfigOptions& options, Plan& plan) {
  Tournament tournament;
  for (const ConfigValue& value : table.entries({"format", "openings", "opening_plies", "balanced", "rounds", "clock",
                                                 "move_time", "move_nodes", "margin", "anchor", "sprt"})) {
    if (value.key() == "anchor") tournament.anchors = read_anchors(value, plan);
    if (value.key() == "sprt") tournament.sprt = read_sprt(value);
  }
  tournament.is_gauntlet = table.choice_at("format", {"round-robin", "gauntlet"}, "format") == 1;
  tournament.control = read_time_control(table, plan.limits);
  if (plan.solvers.size() < 2) table.fail("needs at least two solvers");
  if (tournament.sprt && plan.solvers.size() != 2) table.at("sprt").fail("is for exactly two solvers");
  load_openings(table, options, tournament, plan);
  give_games(plan, std::make_shared<TournamentKind>(tournament));
  refuse_certain_forfeits(table, plan);
}

}  // namespace

Tournament stored_tournament(const Json& config, const Plan& plan, std::size_t sets) {
  if (plan.solvers.size() < 2 || plan.sets.size() != sets)
    throw InputError("a tournament needs two players and one set");
  const Json& json = field(config, "tournament");
  Tournament tournament{.is_gauntlet = text_field(json, "format") == "gauntlet",
                        .openings = count_field(json, "openings"),
                        .opening_plies = std::nullopt,
                        .is_balanced = flag_field(json, "balanced"),
                        .rounds = count_field(json, "rounds", 1),
                        .control = stored_time_control(json),
                        .anchors = counts_field(json, "anchor")};
  if (find_field(json, "opening_plies") != nullptr)
    tournament.opening_plies = static_cast<int>(count_field(json, "opening_plies"));
  if (const Json* sprt = find_field(json, "sprt")) {
    if (plan.solvers.size() != 2) throw InputError("an SPRT is for exactly two players");
    const auto number = [&](const char* key) {
      field(*sprt, key);
      return real_field(*sprt, key).value_or(0);
    };
    tournament.sprt = {number("elo0"), number("elo1"), number("alpha"), number("beta"),
                       text_field(*sprt, "model", "") == "normalized"};
  }
  return tournament;
}

void TournamentKind::store(Json& config) const {
  Json json{{"format", tournament.is_gauntlet ? "gauntlet" : "round-robin"},
            {"openings", tournament.openings},
            {"opening_plies", tournament.opening_plies ? Json(*tournament.opening_plies) : Json()},
            {"sprt", nullptr}};
  if (const auto& sprt = tournament.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"alpha", sprt->alpha}, {"beta", sprt->beta}};
    if (sprt->is_normalized) json["sprt"]["model"] = "normalized";
  }
  if (tournament.is_balanced) json["balanced"] = true;
  if (tournament.rounds > 1) json["rounds"] = tournament.rounds;
  for (const auto& [name, rating] : tournament.anchors) json["anchor"][name] = rating;
  tournament.control.store(json);
  config["tournament"] = json;
}

void give_games(Plan& plan, std::shared_ptr<const Design> design) {
  plan.design = std::move(design);
  plan.timing = {.repetitions = 1, .stands_alone = false};
  tournament_of(plan).control.apply_to(plan);
}

KindKeys tournament_keys() {
  const auto restore = [](const Json& config, Plan& plan) {
    give_games(plan, std::make_shared<TournamentKind>(stored_tournament(config, plan, 1)));
  };
  return {"tournament",
          {"tournament"},
          {games_file, moves_file, summary_file, "plots/ratings.svg", "plots/matches.svg"},
          load_tournament,
          restore};
}

Tournament tournament_of(const Plan& plan) {
  const auto* const kind = dynamic_cast<const TournamentKind*>(plan.design.get());
  return kind != nullptr ? kind->tournament : Tournament();
}

}  // namespace searchlab
