#include "experiments/remote/setting.h"

#include "experiments/define/binding.h"
#include "experiments/remote/game.h"
#include "experiments/run/worker_solver.h"
#include "solvers/kits/constraints/parts.h"
#include "solvers/kits/games/parts.h"
#include "solvers/kits/paths/parts.h"

namespace searchlab {
namespace {

/// A spec with its definitions.
Json spec_message(const Spec& spec) { return Json::array({to_string(spec), definitions_to_json(sources_in(spec))}); }

/// The process of the rules searches, and sends the trace back whole.
class RemoteTracer : public Solver {
 public:
  RemoteTracer(RemoteRules rules, const Spec& spec, Trace& trace)
      : rules_(std::move(rules)), spec_(spec_message(spec)), trace_(trace) {
    rules_.limits.seconds *= 10;  // a trace takes longer than its search did
  }

  void load(std::string_view instance) override { instance_ = instance; }
  Answer solve(Budget& budget) override { return timed_solve(budget.limits(), budget.seed()).answer; }

  Outcome timed_solve(const Limits& limits, std::uint64_t seed) override {
    const Limits own{std::min(limits.seconds, rules_.limits.seconds), limits.memory_bytes, limits.nodes};
    const auto reply = rules_.ask<Json>("trace", spec_, instance_, own, seed, trace_.limit);
    take_records(reply.at("path"), trace_.path.records());
    take_records(reply.at("game"), trace_.game.records());
    take_records(reply.at("constraints"), trace_.constraints.records());
    return reply.at("outcome");
  }

 private:
  template <class... Records>
  static void take_records(const Json& message, std::tuple<Records&...> records) {
    records = message.get<std::tuple<Records...>>();
  }

  RemoteRules rules_;
  Json spec_;
  Trace& trace_;
  std::string instance_;
};

paths::StateSpace remote_states(const RemoteRules& rules, std::string_view of_instance) {
  const std::string instance(of_instance);
  paths::StateSpace space;
  for (StateSlice slice; !slice.is_last; space.goals = slice.goals) {
    slice = rules.ask<StateSlice>("states", instance, space.moves.size());
    for (const auto& moves : slice.moves) {
      space.moves.add_vertex();
      for (const auto& [target, cost] : moves) space.moves.add_edge(target, cost);
    }
  }
  space.name = [=](paths::Vertex state) { return rules.ask<std::string>("state_name", instance, state); };
  space.estimate = [=](const Spec& spec) {
    return rules.ask<paths::Estimates>("estimates", instance, spec_message(spec));
  };
  return space;
}

/// Whatever befalls the rules costs only this answer.
Verdict remote_check(const RemoteRules& rules, std::string_view instance, const Answer& answer) {
  try {
    return rules.ask<Verdict>("check", instance, answer);
  } catch (const RulesFailed& failure) {
    return {.fault = failure.what(), .status = failure.status()};
  } catch (const InputError& refusal) {
    return {.fault = refusal.what(), .status = Status::crashed};
  }
}

struct RemoteSetting {
  const Domain& domain;
  RemoteRules rules;
  std::optional<RemoteGame> game;
  const Setting* self = nullptr;

  [[nodiscard]] SolverRecipe recipe(const Spec& spec) const {
    const auto found = rules.ask<Json>("recipe", spec_message(spec));
    SolverRecipe made{.claims = found.at("claims"),
                      .build = [this, spec] { return solver_in_worker(domain, *self, spec); },
                      .counting = found.at("counting")};
    if (found.at("can_be_traced").get<bool>())
      made.traced = [this, spec](Trace& trace) { return std::make_unique<RemoteTracer>(rules, spec, trace); };
    return made;
  }
};

}  // namespace

std::shared_ptr<const Setting> remote_setting(const Domain& domain, const ClassShape& shape, const RemoteRules& rules) {
  const auto own = std::make_shared<RemoteSetting>(RemoteSetting{domain, rules});
  const auto on = part_on(own->rules);
  SettingParts parts{.owner = own, .options = rules.options};
  parts.solver = [&setting = *own](const Spec& spec) { return setting.recipe(spec); };
  parts.catalogs = [rules] { return rules.ask<std::vector<Listing>>("catalogs"); };
  if (!shape.is_game()) parts.default_solver = [rules] { return rules.ask<std::string>("default_solver"); };
  if (shape.is_game()) {
    games::add_rules(parts, own->game.emplace(rules, shape.game_info(domain.info().name)));
  } else if (shape.has_constraints) {
    parts.count_solutions = [rules](std::string_view instance) {
      return rules.ask<std::uint64_t>("count_solutions", instance);
    };
    constraints::add_show(parts, constraints::max_solutions_in(rules.options));
  } else {
    parts.enumerate = on(remote_states);
    parts.replay = [rules](std::string_view instance, std::string_view solution) {
      return rules.frames("replay", instance, solution);
    };
    paths::add_show(parts, shape.unit_costs);
  }
  parts.check = on(remote_check);
  std::shared_ptr<const Setting> setting = make_setting(std::move(parts));
  own->self = setting.get();
  return setting;
}

}  // namespace searchlab
