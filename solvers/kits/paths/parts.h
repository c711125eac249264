// The parts that every path domain gets from its world and its catalogs.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/kits/parts.h"
#include "solvers/kits/paths/enumerate.h"

namespace searchlab::paths {

inline OptionInfo steps_option() { return {"steps", "", "show each state along the solution"}; }

/// `show` says "Solved in 2 moves: RR (2 nodes expanded in 1.10 µs)", or where moves have costs "Solved at a cost of 7:
/// ...". With the option `steps`, the `replay` follows.
void add_show(SettingParts& parts, bool cost_is_depth);

/// Adds the solvers, and those of `enumerate` and `call_arguments` that aren't given.
template <Problem P, class Catalogs>
void add_solvers(SettingParts& parts, const WorldOf<P>& world, const std::shared_ptr<const Catalogs>& catalogs) {
  const auto context = std::make_shared<const Context<P>>(Context<P>{world, catalogs->heuristics});
  parts.solver = [=](const Spec& spec) { return catalogs->solvers.recipe(spec, *context); };
  parts.catalogs = [=] {
    return both_listings(catalogs->solvers.listing(*context), catalogs->heuristics.listing(*context));
  };
  if (!parts.enumerate) parts.enumerate = [=](std::string_view instance) { return enumerate(*context, instance); };
  if (!parts.call_arguments) {
    parts.call_arguments = [=](std::string_view instance, const CallTimes& /*times*/) {
      const P problem = context->loader()(instance);
      return call_arguments(problem, problem.start());
    };
  }
}

/// Adds what all path domains say of their counters.
std::shared_ptr<const Domain> path_domain(DomainParts parts);

}  // namespace searchlab::paths
