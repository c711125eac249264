#include "experiments/kinds/tournament/time_control.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

Allowance::Clocks parse_clock(std::string_view text) {
  const std::size_t plus = text.find('+');
  const double seconds = parse_positive_duration(std::string(trim(text.substr(0, plus))));
  return {seconds, seconds,
          plus == std::string_view::npos ? 0 : parse_duration(std::string(trim(text.substr(plus + 1))))};
}

}  // namespace

std::string TimeControl::describe() const {
  const std::string late = fmt::format("A move that is over {} late loses the game.", format_duration(margin));
  if (const auto& clocks = allowance.clocks)
    return fmt::format("Each player has {} for the game, and {} more after each move. {}", format_duration(clocks->own),
                       format_duration(clocks->increment), late);
  if (allowance.seconds > 0) return fmt::format("Each move may take {}. {}", format_duration(allowance.seconds), late);
  return allowance.nodes > 0 ? fmt::format("Each move may expand {}.", count_of(allowance.nodes, "node")) : "";
}

// An increment may let a clock grow, so the usual limit on time gives way to ten times the control.
void TimeControl::apply_to(Plan& plan) const {
  Limits& limits = plan.limits;
  limits.allowance = allowance;
  if (allowance.nodes > 0) limits.nodes = allowance.nodes;
  if (!is_timed()) return;
  if (limits.seconds == Limits().seconds)
    limits.seconds = std::max(limits.seconds, 10 * allowance.most_seconds().value_or(0));
  plan.timing.shortest_pause = std::clamp(margin, 0.01, plan.timing.shortest_pause);
}

void TimeControl::store(Json& tournament) const {
  if (const auto& clocks = allowance.clocks) {
    tournament["clock"] = clocks->own;
    tournament["increment"] = clocks->increment;
  }
  if (allowance.seconds > 0) tournament["move_time"] = allowance.seconds;
  if (allowance.nodes > 0) tournament["move_nodes"] = allowance.nodes;
  if (is_timed()) tournament["margin"] = margin;
}

TimeControl read_time_control(const ConfigValue& table, const Limits& limits) {
  TimeControl control;
  const ConfigValue* given = nullptr;
  for (const ConfigValue& value : table.any_entries()) {
    if (value.key() == "margin") control.margin = value.duration();
    if (!is_among(value.key(), "clock move_time move_nodes")) continue;
    if (std::exchange(given, &value) != nullptr) value.fail("only one of clock, move_time and move_nodes may be given");
    if (value.key() == "clock") control.allowance.clocks = value.parsed(parse_clock);
    if (value.key() == "move_time") control.allowance.seconds = value.parsed(parse_positive_duration);
    if (value.key() == "move_nodes") control.allowance.nodes = static_cast<std::uint64_t>(value.integer(1));
    if (control.allowance.nodes > limits.nodes) value.fail("is more than limits.nodes allows");
    if (limits.seconds != Limits().seconds && control.allowance.most_seconds() >= limits.seconds)
      value.fail("leaves no room under limits.time, which holds for each move; raise that, or leave it out");
  }
  if (table.has("margin") && !control.is_timed()) table.at("margin").fail("goes with clock or move_time");
  return control;
}

TimeControl stored_time_control(const Json& tournament) {
  TimeControl control{{real_field(tournament, "move_time").value_or(0), count_field(tournament, "move_nodes", 0)}};
  if (const auto clock = real_field(tournament, "clock"))
    control.allowance.clocks = {*clock, *clock, real_field(tournament, "increment").value_or(0)};
  control.margin = real_field(tournament, "margin").value_or(control.margin);
  return control;
}

void refuse_certain_forfeits(const ConfigValue& table, const Plan& plan) {
  const Limits& limits = plan.limits;
  for (const PlannedSolver& solver : plan.solvers) {
    const Share spends = plan.known_recipe(solver).claims.spends;
    if (spends.seconds >= limits.seconds && spends.seconds != Share().seconds && limits.allowance == Allowance())
      table.fail(fmt::format(
          "{} thinks for {}, so it would forfeit its games under a limits.time of {}; raise that, or use move_time",
          solver.name, format_duration(spends.seconds), format_duration(limits.seconds)));
    if (spends.nodes > limits.nodes && spends.nodes != Share().nodes && limits.allowance == Allowance())
      table.fail(
          fmt::format("{} expands {}, so it would forfeit its games under limits.nodes; raise that, or use move_nodes",
                      solver.name, count_of(spends.nodes, "node")));
  }
}

GameClock::GameClock(const TimeControl& control, const Limits& limits)
    : margin_(control.margin), most_seconds_(limits.seconds), limits_{limits, limits} {
  for (Limits& own : limits_) set_deadline(own);
}

void GameClock::charge(std::size_t side, double seconds) {
  auto& own = limits_[side].allowance.clocks;
  auto& other = limits_[1 - side].allowance.clocks;
  if (!own || !other) return;
  other->other = own->own = std::max(own->own - seconds, 0.0) + own->increment;
  set_deadline(limits_[side]);
}

void GameClock::set_deadline(Limits& limits) const {
  if (const auto seconds = limits.allowance.most_seconds())
    limits.seconds = std::min(most_seconds_, *seconds + margin_);
}

}  // namespace searchlab
