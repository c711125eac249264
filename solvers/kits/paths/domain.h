// The path kit: the rules of a problem in, a whole domain out. Besides what `Problem` asks for, the class has
//   a constructor   from an instance's one line, and perhaps the Options. It throws InputError.
//   text(state)     the line of the instance that starts in this state
// and may have
//   info(), example    in place of those of its `Parts`
//   goals() and predecessors(state, visit)   for a backward search
//   moves(state, visit), make(state, move) and undo(state, move)   to change a large state in place
//   name(move)         where fmt can't print a move
//   draw(state)        lines that show it
//   why_unsolvable()   a reason that needs no search, or an empty string
#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/kits/paths/lines.h"
#include "solvers/kits/paths/parts.h"
#include "solvers/kits/paths/replay.h"
#include "solvers/kits/paths/solvers.h"

namespace searchlab::paths {

/// `function` is as `Catalogs::add_heuristic` takes it. What it can do follows from what it takes.
template <Problem P, class Function>
HeuristicRecipe<P> own_heuristic(Claims claims, const Function& function, [[maybe_unused]] const Arguments& arguments) {
  using State = typename P::State;
  claims.aims_anywhere = !TakesStates<P, Function, State>;
  if constexpr (TakesStates<P, Function, State>) {
    return {claims, plain_heuristic<P>(function)};
  } else if constexpr (TakesStates<P, Function, State, State>) {
    return {claims, plain_heuristic<P>(function, function)};
  } else {
    return own_heuristic<P>(claims, function(arguments), arguments);
  }
}

/// The algorithms and heuristics of a problem of your own. It begins with all the built-in algorithms.
template <Problem P>
struct Catalogs {
  SolverCatalog<P> solvers = algorithm_catalog<P>();
  HeuristicCatalog<P> heuristics{"heuristic", {zero_entry<P>(), max_entry<P>("auto")}};
  std::string default_heuristic = "zero";

  /// `estimate` takes a state, or two if it can estimate the cost from any state to any other, and perhaps the problem
  /// before those. If it has `change(state, move)`, that is by how much the move changes its estimate to the goal.
  /// A heuristic with parameters takes the `Arguments`, and returns such a function. The first one is the default.
  template <class Function>
  void add_heuristic(const Description& description, const Claims& claims, Function estimate) {
    heuristics.add({description, [=](const Arguments& arguments, const Context<P>&) {
                      return own_heuristic<P>(claims, estimate, arguments);
                    }});
    if (default_heuristic == "zero") default_heuristic = description.name;
  }
};

/// What a domain has besides its rules and its catalogs. Only the name in `info` has to be given.
template <Problem P>
struct Parts {
  DomainInfo info;      // with `cost_is_depth`, each move costs 1
  std::string example;  // the line of an instance, from which others are generated

  Reader read;                                 // for a file that has other than an instance on each line
  std::function<std::string(const P&)> write;  // the lines that `read` takes

  /// In place of the constructor. It is called once for all the instances that have the same `shared` text.
  std::function<Loader<P>(const Options&, std::string_view shared)> loader;

  std::function<Verdict(const P&, std::string_view solution)> check;  // in place of replaying the moves
  std::function<Scene(const P&, std::string_view solution)> scene;    // the solution may be empty
};

/// Whatever it throws becomes an InputError.
template <Problem P>
Loader<P> loader_of(const Parts<P>& parts, const Options& options, std::string_view shared) {
  return [own = parts.loader ? parts.loader(options, shared) : nullptr, options,
          noun = parts.info.instance_noun](std::string_view text) {
    try {
      if constexpr (std::constructible_from<P, std::string, const Options&>) {
        if (!own) return P(std::string(text), options);
      } else if constexpr (std::constructible_from<P, std::string>) {
        if (!own) return P(std::string(text));
      }
      return own(text);
    } catch (const InputError&) {
      throw;
    } catch (const std::exception& error) {
      throw InputError(fmt::format("{} is no {} ({})", in_quotes(text), noun, error.what()));
    }
  };
}

template <Problem P>
std::string random_walk(const P& problem, std::uint64_t moves, Random& random) {
  typename P::State state = problem.start();
  for (; moves > 0; --moves) {
    std::vector<typename P::State> children;
    problem.successors(state, [&](const typename P::State& child, const typename P::Move& /*move*/,
                                  double /*cost*/ = 1) { children.push_back(child); });
    if (!children.empty()) state = random.choice(children);
  }
  return std::string(problem.text(state));
}

/// Adds the parts that have to know the type of the problem.
template <Problem P>
void add_problem(SettingParts& parts, const Parts<P>& given, const std::shared_ptr<const Catalogs<P>>& catalogs) {
  using Text = std::string_view;
  const Loader<P> load = loader_of(given, parts.options, parts.shared());
  parts.check = [load, check = given.check](Text instance, const Answer& answer) {
    if (answer.status != Status::solved) return Verdict::valid();
    return check ? check(load(instance), answer.solution) : replay(load(instance), answer.solution);
  };
  parts.replay = [load](Text instance, Text solution) { return frames_of(load(instance), solution); };
  parts.walk = [load](Text instance, std::uint64_t moves, Random& random) {
    return random_walk(load(instance), moves, random);
  };
  if (given.scene)
    parts.scene = [load, scene = given.scene](Text instance, Text solution) { return scene(load(instance), solution); };
  if (given.write) parts.write = [load, write = given.write](Text instance) { return write(load(instance)); };
  const Facts facts = given.info.cost_is_depth ? Facts{.least_step = 1, .greatest_step = 1} : Facts{};
  add_solvers<P>(parts, {parts.options, load, facts, catalogs->default_heuristic}, catalogs);
}

/// The domain of the problem `P`, for `run_program`. The top of this file says what `P` needs.
template <Problem P>
std::shared_ptr<const Domain> make_domain(Catalogs<P> catalogs = {}, Parts<P> parts = {}) {
  if constexpr (requires { P::info(); }) {
    if (parts.info.name.empty()) parts.info = P::info();
  }
  if constexpr (requires { P::example; }) {
    if (parts.example.empty()) parts.example = P::example;
  }
  const auto own = std::make_shared<const Catalogs<P>>(std::move(catalogs));
  const auto given = std::make_shared<const Parts<P>>(std::move(parts));
  return problem_domain(given->info, given->example, given->read,
                        [=](SettingParts& setting) { add_problem(setting, *given, own); });
}

}  // namespace searchlab::paths
