// What passes between the harness and the process that runs a user's rules. A request is `[CALL, OPTIONS, ARGUMENT...]`
// in the line protocol of definitions. The reply has a `value`, or the `refusal` of bad input, or a `failure`.
#pragma once

#include "experiments/json/fields.h"
#include "solvers/core/trace.h"
#include "solvers/kits/class_shape.h"
#include "solvers/kits/paths/state_space.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(searchlab::Json& message, const std::optional<T>& value) {
    message = value ? searchlab::Json(*value) : searchlab::Json();
  }
  static void from_json(const searchlab::Json& message, std::optional<T>& value) {
    value = message.is_null() ? std::nullopt : std::optional(message.get<T>());
  }
};

template <>
struct nlohmann::adl_serializer<searchlab::Count> {
  static void to_json(searchlab::Json& message, const searchlab::Count& count) {
    message = {count.name, count.value, count.measure};
  }
  static searchlab::Count from_json(const searchlab::Json& message) {
    return {message.at(0).get<std::string>(), message.at(1).get<double>(), message.at(2).get<searchlab::Measure>()};
  }
};

// JSON has no infinity, and writes null for it.
template <>
struct nlohmann::adl_serializer<searchlab::Share> {
  static void to_json(searchlab::Json& message, const searchlab::Share& share) {
    message = {share.seconds, share.nodes};
  }
  static void from_json(const searchlab::Json& message, searchlab::Share& share) {
    share = {message.at(0).get<std::optional<double>>().value_or(searchlab::Share().seconds), message.at(1)};
  }
};

namespace searchlab {

/// Some of the states of a StateSpace, since a reply has a limit on its size.
struct StateSlice {
  static constexpr std::size_t most_moves = 1'000'000;

  std::vector<std::vector<std::pair<paths::Vertex, double>>> moves;
  std::vector<paths::Vertex> goals;  // all of them, with the last slice
  bool is_last = false;
};

// As NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE, which takes our Json only from version 3.12 on.
#define SEARCHLAB_SEND(member) message[#member] = value.member;
#define SEARCHLAB_TAKE(member) message.at(#member).get_to(value.member);
#define SEARCHLAB_MESSAGE(Type, ...)                                    \
  void to_json(std::same_as<Json> auto& message, const Type& value) {   \
    NLOHMANN_JSON_PASTE(SEARCHLAB_SEND, __VA_ARGS__)                    \
  }                                                                     \
  void from_json(const std::same_as<Json> auto& message, Type& value) { \
    NLOHMANN_JSON_PASTE(SEARCHLAB_TAKE, __VA_ARGS__)                    \
  }

SEARCHLAB_MESSAGE(Claims, admissible, consistent, optimal, follows_clock, spends, bound, aims_anywhere)
SEARCHLAB_MESSAGE(Parameter, name, default_value, description, repeats, takes_words)
SEARCHLAB_MESSAGE(Description, name, summary, parameters, aliases)
SEARCHLAB_MESSAGE(Listing, kind, entries)
SEARCHLAB_MESSAGE(Limits, seconds, memory_bytes, nodes)
SEARCHLAB_MESSAGE(Verdict, fault, cost)
SEARCHLAB_MESSAGE(Answer, status, solution, reason, findings, details)
SEARCHLAB_MESSAGE(Improvement, solution, seconds, expanded)
SEARCHLAB_MESSAGE(Outcome, answer, seconds, counters, improvements)
SEARCHLAB_MESSAGE(StateSlice, moves, goals, is_last)
SEARCHLAB_MESSAGE(PathTrace::Node, state, g, h, f)
SEARCHLAB_MESSAGE(PathTrace::Step, node, parent, is_goal)
SEARCHLAB_MESSAGE(PathTrace::Wait, node, first, end)
SEARCHLAB_MESSAGE(ConstraintTrace::Step, depth, action, variable, value, pruned, conflicts)
SEARCHLAB_MESSAGE(GameTrace::Window, alpha, beta)
SEARCHLAB_MESSAGE(GameTrace::Node, parent, ply, is_max, move, window, value, source, cut_off)

namespace paths {
SEARCHLAB_MESSAGE(Estimates, name, claims, h)
}

/// A class's description has only the fields that concern its kind of problem.
inline void from_json(const Json& description, ClassShape& shape) {
  shape = {.title = text_field(description, "title"),
           .takes = text_field(description, "takes"),
           .unit_costs = flag_field(description, "unit_costs"),
           .has_h = flag_field(description, "has_h"),
           .sides = description.value("sides", ClassShape().sides),
           .has_chance = flag_field(description, "has_chance"),
           .has_constraints = flag_field(description, "has_constraints")};
}

}  // namespace searchlab
