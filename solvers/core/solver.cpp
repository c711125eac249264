#include "solvers/core/solver.h"

#include <new>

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

}  // namespace

Outcome attempt(Solver& solver, const Limits& limits, std::uint64_t seed) {
  Budget budget(limits, seed);
  Outcome outcome{.answer = answer_or_failure(solver, budget), .seconds = budget.elapsed()};
  if (is_finished(outcome.answer.status) && outcome.seconds > limits.seconds) {
    outcome.answer = limits.reached(Status::timeout);
  }
  outcome.counters.emplace_back("expanded", budget.expanded());
  if (budget.generated() > 0) outcome.counters.emplace_back("generated", budget.generated());
  solver.add_counters(outcome.counters);
  return outcome;
}

}  // namespace searchlab
