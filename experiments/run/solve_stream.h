// Solves and checks the instances of an input in this process, as they are read. It is what `solve` does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "solvers/core/domain.h"

namespace searchlab {

struct SolveChoices {
  std::optional<Spec> solver;  // or each setting's default
  Limits limits;
  std::uint64_t seed = 1;
  std::size_t jobs = 1;
  TableWatcher on_table;
};

struct Solved {
  std::uint64_t number = 0;
  bool is_only_one = false;
  Instance instance;
  std::string solver;
  Outcome outcome;
};

/// Calls `use` for each instance, in order and one at a time. Throws InputError: for a small input before the first
/// call, and for a large one after the calls for the instances before the bad line.
void solve_stream(const Domain& domain, TextInput& input, const Options& options, const SolveChoices& choices,
                  const std::function<void(const Solved&)>& use);

}  // namespace searchlab
