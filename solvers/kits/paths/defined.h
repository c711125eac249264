// A user's function as a heuristic, `h(state, goal)`. A state goes to it as its `json(state)`, or else as its text.
// A problem in Python calls a Python function itself.
#pragma once

#include <iterator>
#include <string>
#include <unordered_map>
#include <vector>

#include "solvers/algorithms/parts/problem.h"
#include "solvers/core/definition.h"
#include "solvers/search/hash.h"

namespace searchlab::paths {

template <Problem P>
std::string state_json(const P& problem, const typename P::State& state) {
  if constexpr (requires { problem.json(state); }) {
    return problem.json(state);
  } else {
    return json_string(problem.text(state));
  }
}

std::string one_or_list(const std::vector<std::string>& values);

/// The one goal, or a list of several, or null where the problem names none.
template <Problem P>
std::string goal_json([[maybe_unused]] const P& problem, [[maybe_unused]] const typename P::State& state) {
  if constexpr (requires { problem.goals_json(state); }) {
    return problem.goals_json(state);
  } else if constexpr (requires { problem.goals(); }) {
    std::vector<std::string> goals;
    for (const auto& goal : problem.goals()) goals.push_back(state_json(problem, goal));
    return one_or_list(goals);
  } else {
    return "null";
  }
}

/// A state in the place of the goal.
template <Problem P>
std::string as_goal_json(const P& problem, const typename P::State& state) {
  std::string json = state_json(problem, state);
  if constexpr (requires { problem.lists_goals(); }) {
    return problem.lists_goals() ? '[' + json + ']' : json;
  } else if constexpr (requires { problem.goals(); }) {
    return std::ranges::distance(problem.goals()) == 1 ? json : '[' + json + ']';
  }
  return json;
}

template <Problem P>
std::string call_arguments(const P& problem, const typename P::State& state) {
  return fmt::format("[{},{}]", state_json(problem, state), goal_json(problem, state));
}

/// Throws std::runtime_error on a negative value.
double checked_call(const NumberFunction& function, std::string_view state, std::string_view goal, Budget& budget);

/// For one solve. It calls the function once for each state, as long as it has room to remember them.
template <Problem P>
Estimator<P> remembering(const P& problem, const NumberFunction& function, Budget& budget) {
  using State = typename P::State;
  constexpr std::size_t most_known = 200'000;
  const auto hash = [](const State& state) -> std::size_t { return search::hash_state(state); };
  return {[&problem, function, &budget, goal = goal_json(problem, problem.start()),
           known = std::make_shared<std::unordered_map<State, double, decltype(hash)>>(0, hash)](
              const State& state) mutable {
    if (const auto found = known->find(state); found != known->end()) return found->second;
    if constexpr (requires { problem.goals_json(state); }) goal = goal_json(problem, state);
    if (known->size() == most_known) known->clear();
    return known->emplace(state, checked_call(function, state_json(problem, state), goal, budget)).first->second;
  }};
}

template <Problem P>
std::function<Heuristic<P>()> defined_heuristic(const Spec& spec) {
  if constexpr (requires { P::defined(""); }) {
    if (const std::string order = spec.definition->python_order(spec, Definition::Use::heuristic); !order.empty())
      return [order] { return P::defined(order); };
  }
  return [spec]() -> Heuristic<P> {
    return [function = spec.definition->start(spec, Definition::Use::heuristic)](const P& problem, Budget& budget) {
      Estimator<P> estimator = remembering(problem, function, budget);
      estimator.from = [&problem, function, &budget](const typename P::State& origin) {
        return [&problem, function, &budget, from = state_json(problem, origin)](const typename P::State& state) {
          return checked_call(function, from, as_goal_json(problem, state), budget);
        };
      };
      return estimator;
    };
  };
}

}  // namespace searchlab::paths
