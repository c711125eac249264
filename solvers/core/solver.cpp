#include "solvers/core/solver.h"

#include <algorithm>
#include <new>

#include <fmt/format.h>

namespace searchlab {
namespace {

Answer answer_or_failure(Solver& solver, Budget& budget) {
  try {
    return solver.solve(budget);
  } catch (const LimitReached& limit) {
    return budget.limits().reached(limit.status());
  } catch (const std::bad_alloc&) {
    return Answer::failed(Status::memout, "the machine ran out of memory");
  } catch (const std::exception& error) {
    return Answer::failed(Status::crashed, error.what());
  }
}

std::string format_huge_bytes(double bytes) {
  return bytes < 0x1p50 ? format_bytes(static_cast<std::uint64_t>(bytes)) : fmt::format("{:.2g} bytes", bytes);
}

}  // namespace

void check_tables_fit(const CachedTables& tables, const Limits& limits) {
  const double needed = memory_needed(tables);
  if (needed <= static_cast<double>(limits.memory_bytes)) return;
  throw InputError(fmt::format("its tables need {} of memory, and the limit is {}", format_huge_bytes(needed),
                               format_bytes(limits.memory_bytes)));
}

Outcome attempt(Solver& solver, const Limits& limits, std::uint64_t seed) {
  solver.forget(seed);
  return attempt_next(solver, limits, seed);
}

Outcome attempt_next(Solver& solver, const Limits& limits, std::uint64_t seed) {
  return solver.timed_solve(limits, seed);
}

Outcome Solver::timed_solve(const Limits& limits, std::uint64_t seed) {
  Outcome outcome;
  const auto keep = [&](std::size_t number, Improvement found) { add_improvement(outcome, number, std::move(found)); };
  ImprovementSink sink = sink_ ? sink_ : keep;
  Budget budget(limits, seed);  // which starts the clock
  budget.tell_improvements(std::move(sink));
  Answer answer = answer_or_failure(*this, budget);
  outcome.seconds = budget.elapsed();
  outcome.answer = std::move(answer);
  outcome.setup_seconds = budget.setup_seconds();
  if (is_finished(outcome.answer.status) && outcome.seconds > limits.seconds) {
    outcome.answer = limits.reached(Status::timeout);
  }
  outcome.counters.emplace_back("expanded", budget.expanded());
  if (budget.generated() > 0) outcome.counters.emplace_back("generated", budget.generated());
  if (budget.max_frontier() > 0) {
    outcome.counters.emplace_back("max_frontier", budget.max_frontier(), Measure::peak);
    outcome.counters.emplace_back("max_depth", budget.max_depth(), Measure::peak);
  }
  add_counters(outcome.counters);
  return outcome;
}

bool attempt_batch(Solver& solver, std::span<const std::string_view> instances, const Limits& limits,
                   std::span<Outcome> outcomes) {
  const std::uint64_t count = instances.size();
  Budget budget({limits.seconds, limits.memory_bytes, std::min(limits.nodes, Limits::no_node_limit / count) * count});
  try {
    if (!solver.solve_batch(instances, budget, outcomes)) return false;
  } catch (const std::exception&) {
    return false;
  }
  const double seconds = budget.elapsed();
  for (Outcome& outcome : outcomes) {
    outcome.seconds = seconds / static_cast<double>(count);
    outcome.cost.reset();
    if (limits.nodes != Limits::no_node_limit &&
        find_count(outcome.counters, "expanded") > static_cast<double>(limits.nodes))
      return false;
  }
  return seconds <= limits.seconds;
}

void attempt_each(Solver& solver, std::span<const std::string_view> instances, const Limits& limits,
                  std::span<Outcome> outcomes, const std::function<std::uint64_t(std::size_t)>& seed_of) {
  if (instances.size() > 1 && attempt_batch(solver, instances, limits, outcomes)) return;
  for (std::size_t i = 0; i < instances.size(); ++i) {
    solver.load(instances[i]);
    outcomes[i] = attempt(solver, limits, seed_of(i));
  }
}

}  // namespace searchlab
