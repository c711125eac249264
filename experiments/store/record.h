// A record is one solve as JSON. Its fields are the same in `solve`, in a worker's reply and in the journal.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/json/json.h"
#include "solvers/core/domain.h"
#include "solvers/core/json_line.h"

namespace searchlab {

/// One measurement of a run.
struct Sample {
  Outcome outcome;
  std::optional<double> cpu_seconds;
  std::optional<double> harness_seconds;  // the wait for the reply of an outside worker that times itself
  std::optional<double> pace_seconds;     // of a fixed piece of work, right after the solve and on its core
  double setup_seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t loops = 1;              // the times are the mean of this many solves
  std::uint64_t batch = 1;              // and of this many instances
  std::string error_output;             // of the solver's processes; it is no part of a record
  std::optional<double> claimed_bound;  // nor is this, which is 1 for optimal, and which the journal adds so that a
                                        // report needs no catalog
  std::vector<std::filesystem::path> opened;  // nor the files that a function has read; see SourceLog
};

enum class WithSolution : bool { no, yes };

/// Any other number in a record is a finding or a detail.
bool is_field_of_record(std::string_view name);

/// The details that have a column of their own in a CSV file, and the value of a finding or a detail.
std::vector<std::string> detail_columns(const DomainInfo& info);
std::optional<double> find_figure(const Answer& answer, std::string_view name);

void write_outcome(JsonLine& line, const Outcome& outcome, WithSolution with_solution = WithSolution::yes);
JsonLine& write_improvement(JsonLine& line, const Improvement& improvement);
void write_sample(JsonLine& line, const Sample& sample, WithSolution with_solution = WithSolution::yes);

// These throw InputError.

Improvement read_improvement(const Json& object);
/// With the domain's findings and details.
Sample read_sample(const Json& object, const DomainInfo& info);

}  // namespace searchlab
