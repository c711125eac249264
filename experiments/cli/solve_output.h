// The formats of `searchlab solve`.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "experiments/solve/solve_stream.h"

namespace searchlab::cli {

enum class SolveFormat : std::uint8_t { text, line, csv, jsonl };

/// One instance of a batch.
struct Solved {
  std::uint64_t number;
  bool is_only_one;
  std::string_view instance;
  const ChosenSolver& solver;
  const Outcome& outcome;
};

class SolveOutput {
 public:
  SolveOutput(SolveFormat format, DomainInfo info, Options display, bool names_solvers)
      : format_(format), info_(std::move(info)), display_(std::move(display)), names_solvers_(names_solvers) {}

  void write(const Batch& batch);

 private:
  [[nodiscard]] std::string as_text(const Solved& solved);
  [[nodiscard]] std::string as_csv(const Solved& solved) const;

  SolveFormat format_;
  DomainInfo info_;
  Options display_;
  bool names_solvers_;
  bool has_begun_ = false;
  bool needs_gap_ = false;
  std::string text_;
};

}  // namespace searchlab::cli
