#include "solvers/kits/paths/solvers.h"

#include <array>

#include <fmt/format.h>

namespace searchlab::paths {

std::span<const Algorithm> listed_algorithms() {
  static constexpr auto all = []<class... A>(std::tuple<A...>* /*list*/) {
    return std::array{Algorithm::of<A>()...};
  }(static_cast<Algorithms*>(nullptr));
  return all;
}

Facts settled_facts(Facts facts, const Arguments& arguments, const Claims& heuristic) {
  facts.heuristic = heuristic;
  if (is_textbook(arguments)) {
    facts.generates_parent = true;
    facts.ties_in_order = true;
    facts.cycles_are_rare = false;
  }
  return facts;
}

bool is_textbook(const Arguments& arguments, const std::vector<Parameter>& of_engine) {
  if (!arguments.declares("textbook") || !arguments.flag("textbook")) return false;
  for (const Parameter& parameter : of_engine) {
    if (to_string(arguments.spec(parameter.name)) != parameter.default_value)
      throw InputError(fmt::format("textbook=true runs the plain algorithm, which has no {}", parameter.name));
  }
  return true;
}

Description with_parameters(Description description, const std::vector<Parameter>& of_engine) {
  std::vector<Parameter>& all = description.parameters;
  all.insert(std::ranges::find(all, "textbook", &Parameter::name), of_engine.begin(), of_engine.end());
  return description;
}

}  // namespace searchlab::paths
