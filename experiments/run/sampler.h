// How a worker takes a sample, so that its time is that of one solve among others: with nothing gained from an earlier
// solve of the same instance, and nothing paid that happens once in a process.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "experiments/run/protocol.h"

namespace searchlab {

class Sampler {
 public:
  /// For the requests that follow. The solver must live as long as those come. What the process has been through
  /// isn't forgotten, since each instance may have a greeting of its own.
  void turn_to(Solver& solver, const Greeting& greeting);

  /// Of the loaded instance.
  Sample take(const Request& request);

  /// It returns no samples if the instances have to be solved one by one.
  std::vector<Sample> take_batch(std::span<const Request> requests);

 private:
  struct Solved {
    std::uint64_t hash = 0;
    double begun_at = 0;  // on `work_seconds_`
    double seconds = 0;
  };

  double take_fairly(const Request& request, const std::function<std::optional<double>()>& solve);
  Sample solve_for_min_time(const Request& request);
  std::vector<Sample> solve_batch_for_min_time(std::span<const Request> requests);
  [[nodiscard]] double cpu_clock() const;
  void wash_out(const Solved& earlier);

  Solver* solver_ = nullptr;
  bool calls_functions_ = false;
  bool stands_alone_ = false;
  std::uint64_t greeting_checksum_ = 0;
  double work_seconds_ = 0;
  std::array<Solved, 1024> recent_{};  // by their hashes
  Random random_{1};
  std::int64_t usual_page_faults_ = 0;  // the most that a solve has had although it was not the first of its kind
};

}  // namespace searchlab
