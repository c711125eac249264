// The verdicts that no single answer shows: one solver's valid solution can refute another's claim.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "experiments/report/results.h"

namespace searchlab {

/// A cheaper valid solution makes a claim of optimality `wrong`, and any valid solution makes `unsolvable` `wrong`.
/// Where findings differ, each that most of the solvers don't share is `wrong`.
void judge_across_solvers(Results& results);

/// The runs whose claims neither the checker, nor an expected answer, nor another solver bears out.
struct Unconfirmed {
  std::uint64_t optimal = 0;
  std::uint64_t unsolvable = 0;
  std::map<std::string, std::uint64_t> findings;
};
Unconfirmed count_unconfirmed(const Results& results);

}  // namespace searchlab
