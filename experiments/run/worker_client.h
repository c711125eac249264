// The harness's side of the protocol: one solver's worker, started when it is needed and again after it fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "experiments/plan/plan.h"
#include "experiments/process/process.h"
#include "experiments/run/protocol.h"

namespace searchlab {

/// An instance to take a sample on.
struct Question {
  const Instance* instance = nullptr;
  std::uint64_t seed = 0;
};

/// Takes a question's index and its sample, which is held to the limits but not yet checked.
using SampleSink = std::function<void(std::size_t, Sample)>;

class WorkerClient {
 public:
  WorkerClient(const Plan& plan, const PlannedSolver& solver, std::stop_token stop)
      : plan_(plan), solver_(solver), stop_(std::move(stop)) {}

  /// Gives each question exactly one sample, in order, whatever the worker does. Throws Interrupted.
  void ask(std::span<const Question> questions, const SampleSink& sink);

 private:
  void set_up(const std::shared_ptr<const Setting>& setting);
  void send(const Question& question);
  Sample receive();
  Answer give_up(Process::Event event);

  const Plan& plan_;
  DomainInfo info_ = plan_.domain->info();
  const PlannedSolver& solver_;
  std::stop_token stop_;
  std::unique_ptr<Process> process_;
  std::shared_ptr<const Setting> setting_;
  Readiness readiness_;
  std::optional<Answer> setup_failure_;  // with `setting_`, which isn't tried again
  std::uint64_t sent_ = 0;
  std::uint64_t answered_ = 0;
};

}  // namespace searchlab
