#include "experiments/kinds/tournament/opening_set.h"

#include <fmt/format.h>

#include "experiments/plan/definitions.h"
#include "experiments/plan/sets.h"
#include "solvers/core/definition.h"
#include "solvers/kits/games/openings.h"
#include "solvers/kits/games/playable.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

using OpeningTest = std::function<bool(const std::string&)>;

OpeningTest test_for_draws(const Setting& setting, const Limits& limits) {
  const Spec spec = parse_spec(games::playable(setting).info().perfect("move=false, weak=true"));
  return [limits, solver = std::shared_ptr(recipe_of(setting, spec).build())](const std::string& position) {
    solver->load(position);
    const Answer answer = attempt(*solver, limits, 0).answer;
    if (answer.status != Status::solved)
      throw InputError(fmt::format("balanced: perfect can't tell whether {} is drawn: it {}", position, answer.reason));
    return find_count(answer.findings, "outcome") == 0;
  };
}

InstanceSet at_most(const std::shared_ptr<const Setting>& setting, std::uint64_t count, int plies, std::uint64_t seed,
                    const OpeningTest& wanted) {
  InstanceSet set{.name = "openings", .source = fmt::format("random games of {} plies", plies)};
  Random random(derive_seed(seed, set.name));
  for (std::string& opening : games::choose_openings(*setting->game(), count, plies, random, wanted))
    set.instances.push_back({set.instances.size() + 1, {setting, std::move(opening)}});
  return set;
}

void refuse_too_few(const ConfigValue& table, const InstanceSet& set, std::uint64_t count, int plies) {
  if (set.instances.size() < count)
    table.fail(fmt::format("asks for {}, but with opening_plies = {} there are only {}", count_of(count, "opening"),
                           plies, with_commas(set.instances.size())));
}

/// Where the config leaves the number open it takes those that there are, and a short game gets shorter ones.
InstanceSet drawn_by_lot(const ConfigValue& table, const std::shared_ptr<const Setting>& setting,
                         Tournament& tournament, const Plan& plan) {
  const ConfigValue* const length = table.find("opening_plies");
  tournament.openings = table.count_at("openings", 1, 1'000'000).value_or(tournament.openings);
  int plies = length != nullptr ? static_cast<int>(length->integer(0, 1000)) : tournament.opening_plies.value_or(0);
  const InstanceSet set = located(table.place(), [&] {
    const OpeningTest wanted = tournament.is_balanced ? test_for_draws(*setting, plan.limits) : nullptr;
    InstanceSet found = at_most(setting, tournament.openings, plies, plan.seed, wanted);
    while (found.instances.empty() && length == nullptr && plies > 0)
      found = at_most(setting, tournament.openings, --plies, plan.seed, wanted);
    return found;
  });
  refuse_too_few(table, set, table.has("openings") ? tournament.openings : 1, plies);
  tournament.opening_plies = plies;
  return set;
}

InstanceSet as_given(const ConfigValue& table, const ConfigOptions& options, Tournament& tournament, Plan& plan) {
  const ConfigValue& source = table.at("openings");
  source.entries({"file", "inline", "select"});
  if (const ConfigValue* const length = table.find("opening_plies")) length->fail("is only for random openings");
  tournament.opening_plies.reset();
  load_sets(std::array{SetSource{"openings", &source}}, options, plan.folder, plan);
  InstanceSet set = std::move(plan.sets.back());
  plan.sets.pop_back();
  for (auto& [number, instance] : set.instances) instance.expected = {};  // which no later position has
  if (!tournament.is_balanced) return set;
  located(source.place(), [&] {
    const OpeningTest is_drawn = test_for_draws(*set.instances.front().instance.setting, plan.limits);
    std::erase_if(set.instances, [&](const PlannedInstance& opening) { return !is_drawn(opening.instance.text); });
  });
  if (set.instances.empty()) source.fail("none of them is drawn, as balanced asks");
  return set;
}

}  // namespace

std::shared_ptr<const Setting> game_setting(const ConfigValue& table, const ConfigOptions& options, const Plan& plan) {
  if (plan.needs_originals()) table.fail(R"(its positions come from no file, which input = "original" needs)");
  std::shared_ptr<const Setting> setting;
  if (plan.domain->info().is_game)
    options.use([&](const Options& given) { setting = plan.domain->setting(given, ""); });
  if (!setting || setting->game() == nullptr)
    table.fail(fmt::format("{} is not a game for two players", plan.domain->info().name));
  return setting;
}

InstanceSet random_openings(const ConfigValue& table, const std::shared_ptr<const Setting>& setting,
                            std::uint64_t count, int plies, std::uint64_t seed) {
  InstanceSet set = located(table.place(), [&] { return at_most(setting, count, plies, seed, nullptr); });
  refuse_too_few(table, set, count, plies);
  return set;
}

void load_openings(const ConfigValue& table, const ConfigOptions& options, Tournament& tournament, Plan& plan) {
  const std::shared_ptr<const Setting> setting = game_setting(table, options, plan);
  tournament.is_balanced = table.flag_at("balanced");
  tournament.rounds = table.count_at("rounds", 1, 1'000'000).value_or(1);
  const bool is_given = table.has("openings") && table.at("openings").kind() == ConfigValue::Kind::table;
  InstanceSet set =
      is_given ? as_given(table, options, tournament, plan) : drawn_by_lot(table, setting, tournament, plan);
  tournament.openings = set.instances.size();
  if (Uint128{tournament.openings} * tournament.rounds > most_samples ||
      tournament.game_count(plan.solvers.size()) > most_samples)
    table.fail("has more than the limit of " + count_of(most_samples, "game"));

  const std::uint64_t last = set.instances.back().number;
  for (std::uint64_t i = 0; i < (tournament.rounds - 1) * tournament.openings; ++i) {
    PlannedInstance again = set.instances[i];
    again.number += last;
    set.instances.push_back(std::move(again));
  }
  plan.sets.push_back(std::move(set));
}

}  // namespace searchlab
