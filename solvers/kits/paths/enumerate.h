// Lists the states of a problem.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/kits/paths/heuristics.h"
#include "solvers/kits/paths/state_space.h"
#include "solvers/search/hash.h"
#include "solvers/search/hash_index.h"

namespace searchlab::paths {

/// Fills in the moves and the goals, and returns the states by their numbers.
template <Problem P>
std::vector<typename P::State> list_states(const P& problem, StateSpace& space) {
  using State = typename P::State;
  std::vector<State> states;
  search::HashIndex index(std::pmr::new_delete_resource());  // its numbers count from 1
  const auto number_of = [&](const State& state) {
    const std::uint64_t hash = search::hash_state(state);
    auto found = index.find(hash, [&](Vertex number) { return states[number - 1] == state; });
    if (found.number == 0) {
      states.push_back(state);
      index.put(found, hash, static_cast<Vertex>(states.size()));
      found.number = static_cast<Vertex>(states.size());
    }
    if (states.size() > most_listed_states || space.moves.edge_count() > most_listed_moves) {
      throw InputError(fmt::format("there are too many states to list; the limit is {} with {}",
                                   count_of(most_listed_states, "state"), count_of(most_listed_moves, "move")));
    }
    return found.number - 1;
  };

  number_of(problem.start());
  if constexpr (requires { problem.states(); }) {
    for (const State& state : problem.states()) number_of(state);
  }
  for (Vertex next = 0; next < states.size(); ++next) {
    const State state = states[next];  // NOLINT(*-copy-initialization): `states` grows below
    if (problem.is_goal(state)) space.goals.push_back(next);
    space.moves.add_vertex();
    problem.successors(state, [&](const State& child, const typename P::Move& /*move*/, double cost = 1) {
      if (!(cost >= 0)) throw InputError(fmt::format("a move from {} costs {}", problem.text(state), cost));
      space.moves.add_edge(number_of(child), cost);
    });
  }
  return states;
}

template <Problem P>
StateSpace enumerate(const Context<P>& context, std::string_view instance) {
  StateSpace space;
  const auto problem = std::make_shared<const P>(context.loader()(instance));
  const auto states = std::make_shared<const std::vector<typename P::State>>(list_states(*problem, space));

  space.name = [=](Vertex state) { return std::string(problem->text((*states)[state])); };
  if constexpr (requires { problem->draw(problem->start()); })
    space.picture = [=](Vertex state) { return problem->draw((*states)[state]); };
  space.estimate = [=](const Spec& spec) {
    const auto recipe = find_heuristic(spec, context);
    Budget budget({.seconds = infinity});
    const Heuristic<P> heuristic = recipe.plain();
    const Estimator<P> estimator = heuristic(*problem, budget);
    Estimates estimates{to_string(spec) == "auto" ? context.default_heuristic() : to_string(spec), recipe.claims};
    for (const auto& state : *states) estimates.h.push_back(std::max(estimator.of(state), 0.0));
    return estimates;
  };
  return space;
}

}  // namespace searchlab::paths
