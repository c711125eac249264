#include "experiments/define/binding.h"

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/define/callee.h"
#include "experiments/json/fields.h"
#include "solvers/kits/parts.h"

namespace searchlab {
namespace {

double to_number(std::string_view result, std::string_view arguments, const std::string& name) {
  constexpr double endless = 1e15;
  if (const auto number = to_real(result)) return *number;
  if (result == "true" || result == "false") return result == "true" ? 1 : 0;
  if (result == "Infinity" || result == "-Infinity") return result[0] == '-' ? -endless : endless;
  throw std::runtime_error(fmt::format("{} gave {}, which is no number, for {}", name,
                                       result == "null" ? "None" : in_quotes(result), arguments));
}

/// Gathers the items as the parser meets them, so that no depth of lists can overflow the stack.
Returned to_returned(std::string_view result) {
  using Event = Json::parse_event_t;
  Returned value;
  const auto take = [&](int depth, Event event, const Json& item) {
    if (event == Event::array_start) value.depth = std::max(value.depth, depth + 1);
    if (event == Event::value || event == Event::key) value.items.push_back(as_text(item));
    return event == Event::array_start || event == Event::object_start || event == Event::key;
  };
  if (!Json::accept(result)) return {{std::string(result)}};
  std::ignore = Json::parse(result, take);
  return value;
}

class FunctionSolver : public Solver {
 public:
  FunctionSolver(const Setting& setting, const DefinitionSource& source, std::shared_ptr<Callee> callee)
      : setting_(setting), parts_(parts_of(setting)), reading_(source.reading), callee_(std::move(callee)) {}

  void load(std::string_view instance) override { instance_ = instance; }

  /// Its nodes are unknown, which isn't the same as none.
  void add_counters(Counts& counters) const override { counters.clear(); }

  void forget(std::uint64_t /*seed*/) override { times_.earlier.clear(); }

  Answer solve(Budget& budget) override {
    times_.limit = budget.limits().allowance.most_seconds().value_or(budget.limits().seconds);
    times_.has_overage = !budget.limits().allowance.most_seconds();
    const std::string arguments =
        parts_.call_arguments ? parts_.call_arguments(instance_, times_) : fmt::format("[{}]", json_string(instance_));
    const std::string_view result = callee_->call(arguments, budget);
    times_.earlier.push_back(budget.elapsed());
    if (result == "null" || result == "false") return Answer::unsolvable("the function returned nothing");
    const Returned value = to_returned(result);
    Answer answer = answer_of(value, reading_);
    name_better_reading(answer, setting_, instance_, reading_,
                        [&](std::string_view other) { return answer_of(value, other); });
    return answer;
  }

 private:
  [[nodiscard]] Answer answer_of(const Returned& value, std::string_view reading) const {
    const auto solution = parts_.solution_of ? parts_.solution_of(instance_, value, reading) : std::nullopt;
    return Answer::solved(solution.value_or(fmt::format("{}", fmt::join(value.items, " "))));
  }

  const Setting& setting_;
  const SettingParts& parts_;
  std::string reading_;
  std::shared_ptr<Callee> callee_;
  std::string instance_;
  CallTimes times_;
};

using Callees = std::vector<std::shared_ptr<Callee>>;

/// A solver, and the functions that it calls.
class SolverWithCallees : public Solver {
 public:
  SolverWithCallees(std::unique_ptr<Solver> solver, Callees callees)
      : solver_(std::move(solver)), callees_(std::move(callees)) {}

  void load(std::string_view instance) override { solver_->load(instance); }
  Answer solve(Budget& budget) override { return solver_->solve(budget); }
  Outcome timed_solve(const Limits& limits, std::uint64_t seed) override { return solver_->timed_solve(limits, seed); }
  void tell_improvements(ImprovementSink sink) override { solver_->tell_improvements(std::move(sink)); }

  void forget(std::uint64_t seed) override {
    solver_->forget(seed);
    for (const auto& callee : callees_) callee->forget(seed);
  }

 private:
  std::unique_ptr<Solver> solver_;
  Callees callees_;
};

/// A number, true or false, or else text.
Json value_of(const Spec& argument) {
  if (std::optional<std::string> quoted = quoted_text(argument)) return std::move(*quoted);
  std::string text = to_string(Spec{argument.name, argument.arguments});
  if (const auto whole = to_integer(text)) return *whole;
  if (const auto real = to_real(text)) return *real;
  if (text == "true" || text == "false") return text == "true";
  return text;
}

/// Puts a text between quotes, if it would otherwise lose its letter case or its spaces.
void keep_as_typed(Spec& argument) {
  const Json value = value_of(argument);
  if (!value.is_string() || quoted_text(argument) || argument.typed.empty() || value == argument.typed) return;
  const char quote = argument.typed.find('"') == std::string::npos ? '"' : '\'';
  argument = {.name = quote + argument.typed + quote, .key = argument.key};
}

class OutsideDefinition : public Definition {
 public:
  OutsideDefinition(DefinitionSource source, Interpreter* interpreter)
      : source_(std::move(source)), interpreter_(interpreter) {}

  [[nodiscard]] const DefinitionSource& source() const { return source_; }

  [[nodiscard]] std::string python_order(const Spec& use, Use as) const override {
    return source_.python.empty() ? "" : order(use, as, "{}");
  }

  [[nodiscard]] Claims claims(const Spec& use) const override {
    std::ignore = parameters_of(use);
    return {.admissible = source_.is_admissible, .optimal = source_.is_optimal, .bound = source_.bound};
  }

  [[nodiscard]] NumberFunction start(const Spec& use, Use as) const override {
    return [name = source_.name, callee = start_callee(use, as, "{}")](std::string_view arguments, Budget& budget) {
      return to_number(callee->call(arguments, budget), arguments, name);
    };
  }

  [[nodiscard]] SolverRecipe solver(const Spec& use, const Setting& setting) const override {
    const SettingParts& parts = parts_of(setting);
    if (parts.call_arguments && parts.game != nullptr) parts.call_arguments(setting.game()->start(), {});
    return {.claims = claims(use), .build = [this, use, &parts, &setting] {  // `use` keeps this alive
              return std::make_unique<FunctionSolver>(
                  setting, source_, start_callee(use, Use::solver, parts.call_keywords ? parts.call_keywords() : "{}"));
            }};
  }

  [[nodiscard]] std::unique_ptr<Solver> adopt(const std::function<std::unique_ptr<Solver>()>& build) const override {
    const std::scoped_lock lock(building_);
    started_.clear();
    std::unique_ptr<Solver> solver = build();
    Callees callees;
    for (const auto& started : started_) {
      if (auto callee = started.lock()) callees.push_back(std::move(callee));
    }
    return std::make_unique<SolverWithCallees>(std::move(solver), std::move(callees));
  }

 private:
  /// Those without a key are the function's own in order.
  [[nodiscard]] std::string parameters_of(const Spec& use) const {
    std::vector<std::string> known;
    known.reserve(source_.parameters.size());
    for (const auto& [name, usual] : source_.parameters) known.push_back(name);
    Json parameters = Json::object();
    for (std::size_t place = 0; const Spec& argument : use.arguments) {
      if (argument.key.empty() && place >= known.size())
        throw InputError(
            fmt::format("{} has no parameter for {}; give it as NAME=VALUE", source_.name, in_quotes(argument.name)));
      const std::string key = argument.key.empty() ? known[place++] : argument.key;
      if (!source_.takes_any_parameter) position_of(key, known, "parameter of " + source_.name);
      if (parameters.contains(key)) throw InputError(fmt::format("{} is given twice to {}", key, source_.name));
      parameters[key] = value_of(argument);
    }
    return to_text(parameters);
  }

  /// The first line of the protocol.
  [[nodiscard]] std::string order(const Spec& use, Use as, const std::string& shared) const {
    std::string text;
    JsonLine line(text);
    line.text("use", std::array{"heuristic", "estimate", "solver"}.at(static_cast<std::size_t>(as)));
    line.json("parameters", parameters_of(use)).json("shared", shared);
    if (source_.is_flat) line.text("state", "flat");
    if (!source_.python.empty()) line.text("python", source_.python).text("folder", source_.folder.string());
    line.close();
    return text;
  }

  [[nodiscard]] std::shared_ptr<Callee> start_callee(const Spec& use, Use as, const std::string& shared) const {
    if (interpreter_ != nullptr && !source_.python.empty())
      return interpreter_->callee(source_.name, order(use, as, shared));
    auto callee = std::make_shared<ServedCallee>(source_.name, source_.to_start(), order(use, as, shared));
    const std::scoped_lock lock(building_);
    started_.push_back(callee);
    return callee;
  }

  DefinitionSource source_;
  Interpreter* interpreter_;
  mutable std::recursive_mutex building_;  // jobs build one at a time, so that each solver gets its own callees
  mutable std::vector<std::weak_ptr<Callee>> started_;
};

bool names(const Spec& spec, const std::string& name) {
  return spec.name == name ||
         std::ranges::any_of(spec.arguments, [&](const Spec& argument) { return names(argument, name); });
}

}  // namespace

Spec bound(Spec spec, const DefinitionSources& sources, Interpreter* interpreter) {
  if (const auto source = std::ranges::find(sources, spec.name, &DefinitionSource::name); source != sources.end()) {
    spec.definition = std::make_shared<OutsideDefinition>(*source, interpreter);
    std::ranges::for_each(spec.arguments, keep_as_typed);
    return spec;
  }
  for (Spec& argument : spec.arguments) argument = bound(std::move(argument), sources, interpreter);
  return spec;
}

DefinitionSources sources_in(const Spec& spec) {
  if (const auto* const own = dynamic_cast<const OutsideDefinition*>(spec.definition.get())) return {own->source()};
  DefinitionSources all;
  for (const Spec& argument : spec.arguments) {
    for (DefinitionSource& source : sources_in(argument)) {
      if (std::ranges::count(all, source) == 0) all.push_back(std::move(source));
    }
  }
  return all;
}

DefinitionSources used_by(const Spec& spec, const DefinitionSources& sources) {
  DefinitionSources used = sources;
  std::erase_if(used, [&](const DefinitionSource& source) { return !names(spec, source.name); });
  return used;
}

}  // namespace searchlab
