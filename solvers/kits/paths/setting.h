// The catalogs and the setting of a domain that is made from its rules alone.
#pragma once

#include <concepts>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/core/domain.h"
#include "solvers/kits/paths/replay.h"
#include "solvers/kits/paths/show.h"
#include "solvers/kits/paths/solvers.h"

namespace searchlab::paths {

/// The instance in `text`. Whatever its constructor throws becomes an InputError.
template <Problem P>
P parse_problem(std::string_view text, const Options& options) {
  try {
    if constexpr (std::constructible_from<P, std::string, const Options&>) {
      return P(std::string(text), options);
    } else {
      return P(std::string(text));
    }
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{} is no {} ({})", in_quotes(text), P::info().instance_noun, error.what()));
  }
}

/// What a catalog entry is given besides its arguments.
template <paths::Problem P>
struct Context {
  using Problem = P;

  const Options& options;
  const Catalog<HeuristicRecipe<P>, Context>& heuristics;
  const std::string& first_heuristic;

  [[nodiscard]] Loader<P> loader() const {
    return [given = options](std::string_view text) { return parse_problem<P>(text, given); };
  }
  static Facts facts() { return P::info().cost_is_depth ? Facts{.least_step = 1, .greatest_step = 1} : Facts{}; }
  [[nodiscard]] std::string default_heuristic() const { return first_heuristic; }
};

/// The algorithms and heuristics of a problem of your own. It begins with all the built-in algorithms.
template <Problem P>
struct Catalogs {
  Catalog<SolverRecipe, Context<P>> solvers = algorithm_catalog<Context<P>>();
  Catalog<HeuristicRecipe<P>, Context<P>> heuristics{"heuristic",
                                                     {zero_entry<Context<P>>(), max_entry<Context<P>>("auto")}};
  std::string default_heuristic = "zero";

  /// `estimate` takes a state, or the problem and a state. The first that is added is the default.
  template <class Function>
  void add_heuristic(const Description& description, const Claims& claims, Function estimate) {
    const auto with_problem = [estimate]([[maybe_unused]] const P& problem, const typename P::State& state) {
      if constexpr (std::invocable<const Function&, const typename P::State&>) {
        return std::invoke(estimate, state);
      } else {
        return std::invoke(estimate, problem, state);
      }
    };
    heuristics.add({description, [=](const Arguments&, const Context<P>&) {
                      return HeuristicRecipe<P>{claims, plain_heuristic<P>(with_problem)};
                    }});
    if (default_heuristic == "zero") default_heuristic = description.name;
  }
};

template <Problem P>
class KitSetting : public Setting, public Callable {
 public:
  KitSetting(Options options, std::shared_ptr<const Catalogs<P>> catalogs)
      : options_(std::move(options)), catalogs_(std::move(catalogs)) {}

  [[nodiscard]] Context<P> context() const { return {options_, catalogs_->heuristics, catalogs_->default_heuristic}; }
  [[nodiscard]] P problem(std::string_view instance) const { return parse_problem<P>(instance, options_); }

  [[nodiscard]] Options options() const override { return options_; }
  [[nodiscard]] SolverRecipe solver(const Spec& spec) const override {
    return catalogs_->solvers.recipe(spec, context());
  }
  [[nodiscard]] std::string default_solver() const override {
    return solver({"astar"}).claims.optimal ? "astar" : "ucs";
  }

  [[nodiscard]] std::string call_arguments(std::string_view instance, const CallTimes& /*times*/) const override {
    const P rules = problem(instance);
    return paths::call_arguments(rules, rules.start());
  }

  [[nodiscard]] Verdict check(std::string_view instance, const Answer& answer) const override {
    return answer.status == Status::solved ? paths::replay(problem(instance), answer.solution) : Verdict::valid();
  }

  [[nodiscard]] std::string show(std::string_view instance, const Outcome& outcome,
                                 const Options& display) const override {
    return show_outcome(*this, instance, outcome, P::info().cost_is_depth, display);
  }

  [[nodiscard]] std::vector<std::string> replay(std::string_view instance, std::string_view solution) const override {
    const P rules = problem(instance);
    const auto picture = [&](const typename P::State& state) {
      if constexpr (requires { rules.draw(state); }) {
        return rules.draw(state);
      } else {
        return std::string(rules.text(state)) + '\n';
      }
    };
    std::vector<std::string> frames{"Start\n" + picture(rules.start())};
    paths::replay(rules, solution, [&](const std::string& move, const typename P::State& state) {
      frames.push_back(fmt::format("Move {}: {}\n{}", frames.size(), move, picture(state)));
    });
    return frames;
  }

 private:
  Options options_;
  std::shared_ptr<const Catalogs<P>> catalogs_;
};

}  // namespace searchlab::paths
