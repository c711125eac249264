// The keys of a tuning.

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/kinds/tournament/opening_set.h"
#include "experiments/kinds/tuning/kind.h"
#include "experiments/kinds/tuning/spec_numbers.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// `name` is `KEY`, or `OWNER.KEY`.
const SpecNumber& number_named(const std::string& name, const std::vector<SpecNumber>& numbers) {
  std::vector<std::string> keys;
  std::vector<std::string> namesakes;
  const SpecNumber* found = nullptr;
  for (const SpecNumber& number : numbers) {
    const std::string in_full = fmt::format("{}.{}", number.owner, number.key);
    keys.push_back(name.find('.') == std::string::npos ? number.key : in_full);
    if (keys.back() != name) continue;
    found = &number;
    namesakes.push_back(in_quotes(in_full));
  }
  if (namesakes.size() > 1) throw InputError("the spec has several; name " + in_words(namesakes, "or"));
  if (found != nullptr) return *found;
  throw InputError(keys.empty()
                       ? "the spec has no number to tune"
                       : unknown_name("parameter", name, keys) + ". An estimate's count only if the spec names it.");
}

class TuningReader {
 public:
  TuningReader(const Plan& plan, const Setting& setting)
      : solver_(plan.solvers.front()),
        setting_(setting),
        numbers_(numbers_in(solver_, *plan.domain)),
        spec_(parse_spec(solver_.spec)) {}

  void add_ranges(const ConfigValue& table, const std::string& prefix) {
    for (const ConfigValue& range : table.any_entries()) {
      const std::string name = prefix + lowercase(range.key());
      range.kind() == ConfigValue::Kind::table ? add_ranges(range, name + '.') : add_range(range, name);
    }
  }

  void make_whole(const ConfigValue& names) {
    for (const ConfigValue& name : names.items()) {
      if (name.kind() != ConfigValue::Kind::boolean) {
        tuning
            .parameters[name.parsed([&](const std::string& text) {
              return position_of(lowercase(text), names_of(tuning.parameters), "parameter");
            })]
            .is_whole = true;
      } else if (name.parsed(parse_bool)) {
        for (TunedParameter& parameter : tuning.parameters) parameter.is_whole = true;
      }
    }
  }

  Tuning tuning;

 private:
  void add_range(const ConfigValue& range, const std::string& name) {
    const SpecNumber& number = *located(range.place(), [&] { return &number_named(name, numbers_); });
    if (std::ranges::count(taken_, &number) > 0) range.fail("is named twice");
    taken_.push_back(&number);
    if (range.items().size() != 2) range.fail("expected the least and the greatest value, as in [0, 400]");
    TunedParameter parameter{name, number.path, number.value, range.items()[0].real(-1e9, 1e9),
                             range.items()[1].real(-1e9, 1e9)};
    if (parameter.low >= parameter.high) range.fail("the range is empty");
    if (parameter.start < parameter.low || parameter.start > parameter.high)
      range.fail(fmt::format("it starts from the spec's {}, which is outside the range", parameter.start));
    if (!number.is_given) {
      std::vector<Spec>& arguments = argument_at(spec_, number.path).arguments;
      parameter.path.push_back(arguments.size());
      arguments.push_back({fmt::format("{}", number.value), {}, number.key});
    }
    located(range.place(), [&] {
      for (const double end : {parameter.low, parameter.high}) try_value(parameter, end);
    });
    try {
      try_value(parameter, parameter.low + std::min(0.5, (parameter.high - parameter.low) / 2));
    } catch (const InputError&) {
      parameter.is_whole = true;
    }
    tuning.parameters.push_back(std::move(parameter));
    tuning.spec = to_string(spec_);
  }

  /// Throws InputError if the solver refuses it.
  void try_value(const TunedParameter& parameter, double value) const {
    PlannedSolver changed = solver_;
    changed.spec = spec_with({to_string(spec_), {parameter}}, {&value, 1});
    std::ignore = changed.claims(setting_);
  }

  const PlannedSolver& solver_;
  const Setting& setting_;
  std::vector<SpecNumber> numbers_;
  std::vector<const SpecNumber*> taken_;
  Spec spec_;
};

void load_tuning(const ConfigValue& table, const ConfigOptions& options, Plan& plan) {
  table.entries({"parameters", "games", "whole", "verdict_games", "openings", "opening_plies"});
  if (plan.solvers.size() != 1) table.fail("is for exactly one solver");
  if (const auto& program = plan.solvers[0].program;
      program && (program->protocol != Protocol::worker || plan.solvers[0].spec.empty()))
    table.fail("changes the numbers in a spec, so a command has to be a worker with one, or a definition");
  const std::shared_ptr<const Setting> setting = game_setting(table, options, plan);
  located(table.place(), [&] { return plan.solvers[0].claims(*setting); });
  TuningReader reader(plan, *setting);
  reader.add_ranges(table.at("parameters"), "");
  if (reader.tuning.parameters.empty()) table.at("parameters").fail("is empty");
  if (const ConfigValue* const whole = table.find("whole")) reader.make_whole(*whole);
  const std::uint64_t games = reader.tuning.games = table.count_at("games", 16, most_samples).value_or(100'000);

  const Tournament verdict{
      .openings =
          table.count_at("verdict_games", 2, 1'000'000).value_or(std::clamp<std::uint64_t>(games / 5, 200, 20'000)) / 2,
      .opening_plies = static_cast<int>(table.count_at("opening_plies", 0, 1000).value_or(8))};
  const std::uint64_t for_tuning =
      table.count_at("openings", 1, 1'000'000).value_or(std::min<std::uint64_t>(games / 2, 20'000));
  InstanceSet all =
      random_openings(table, setting, verdict.openings + for_tuning, verdict.opening_plies.value_or(0), plan.seed);
  InstanceSet tuned_on{"tuning",
                       all.source,
                       {all.instances.begin() + static_cast<std::ptrdiff_t>(verdict.openings), all.instances.end()}};
  all.instances.resize(verdict.openings);
  plan.sets = {std::move(all), std::move(tuned_on)};
  plan.solvers.push_back(plan.solvers[0]);
  plan.solvers[0].name = "tuned";
  plan.solvers[1].name = "start";
  give_games(plan, std::make_shared<TuningKind>(verdict, reader.tuning));
}

Tuning to_tuning(const Json& json) {
  Tuning tuning{.spec = text_field(json, "spec"), .games = std::min(count_field(json, "games"), most_samples)};
  for (const Json& stored : field(json, "parameters")) {
    const auto value = [values = counts_field(stored, "values")](const char* key) {
      return find_count(values, key).value_or(0);
    };
    TunedParameter parameter{text_field(stored, "name"), {}, value("start"), value("low"), value("high"),
                             flag_field(stored, "whole")};
    for (const Json& index : field(stored, "path"))
      parameter.path.push_back(index.is_number_unsigned() ? index.get<std::size_t>() : SIZE_MAX);
    if (parameter.low >= parameter.high) throw InputError("a parameter's range is empty");
    tuning.parameters.push_back(std::move(parameter));
  }
  return tuning;
}

}  // namespace

void TuningKind::store(Json& config) const {
  TournamentKind::store(config);
  Json json{{"spec", tuning.spec}, {"games", tuning.games}};
  for (const auto& [name, path, start, low, high, is_whole] : tuning.parameters) {
    json["parameters"].push_back({{"name", name},
                                  {"path", path},
                                  {"values", {{"start", start}, {"low", low}, {"high", high}}},
                                  {"whole", is_whole}});
  }
  config["tune"] = json;
}

KindKeys tuning_keys() {
  const auto restore = [](const Json& config, Plan& plan) {
    give_games(plan,
               std::make_shared<TuningKind>(stored_tournament(config, plan, 2), to_tuning(field(config, "tune"))));
  };
  return {"tuning", {"tune"}, {tuned_file, path_file}, load_tuning, restore};
}

const Tuning* tuning_of(const Plan& plan) {
  const auto* const kind = dynamic_cast<const TuningKind*>(plan.design.get());
  return kind != nullptr ? &kind->tuning : nullptr;
}

std::string spec_with(const Tuning& tuning, std::span<const double> values) {
  Spec spec = parse_spec(tuning.spec);
  for (std::size_t i = 0; i < values.size(); ++i)
    argument_at(spec, tuning.parameters[i].path).name = fmt::format("{}", values[i] + 0.0);
  return to_string(spec);
}

Workload TuningKind::workload(const Plan& plan) const {
  Workload workload = TournamentKind::workload(plan);
  workload.in_words = fmt::format("Up to {} to tune, and {} for the verdict.", count_of(tuning.games, "game"),
                                  with_commas(workload.runs));
  workload.why_not_split = "each step of a tuning needs the ones before it, so it can't be split into shards";
  workload.why_not_joined = "is a tuning, which can't be joined";
  return workload;
}

}  // namespace searchlab
