#include "experiments/run/worker_client.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace searchlab {
namespace {

constexpr double default_setup_seconds = 3600;

/// A worker that keeps to its budget reports a timeout itself, with its counters. It gets this long to do so.
double grace_seconds(const Plan& plan) { return 0.25 + (0.05 * plan.limits.seconds) + (4 * plan.timing.min_time); }

/// A run that passes a limit gets that limit's status, even with a right answer.
void hold_to_limits(Sample& sample, const Limits& limits) {
  Outcome& outcome = sample.outcome;
  if (sample.memory_bytes > limits.memory_bytes) outcome.answer = limits.reached(Status::memout);
  if (!is_finished(outcome.answer.status)) return;
  if (outcome.seconds > limits.seconds) outcome.answer = limits.reached(Status::timeout);
  if (find_count(outcome.counters, "expanded") > static_cast<double>(limits.nodes)) {
    outcome.answer = limits.reached(Status::node_limit);
  }
}

}  // namespace

void WorkerClient::ask(std::span<const Question> questions, const SampleSink& sink) {
  for (std::size_t next = 0; next < questions.size(); ++next) {
    const auto& setting = questions[next].instance->setting;
    if (setting != setting_ || (!process_ && !setup_failure_)) set_up(setting);
    if (setup_failure_) {
      sink(next, {.outcome = {.answer = *setup_failure_}});
      continue;
    }
    for (std::size_t ahead = next + (sent_ - answered_); ahead < questions.size(); ++ahead) {
      if (ahead > next && (!readiness_.pipelined || questions[ahead].instance->setting != setting)) break;
      send(questions[ahead]);
    }
    sink(next, receive());
  }
}

void WorkerClient::set_up(const std::shared_ptr<const Setting>& setting) {
  const Watch watch{Clock::now(), plan_.setup_seconds.value_or(default_setup_seconds), plan_.limits.memory_bytes,
                    stop_};
  if (!readiness_.reusable) process_.reset();
  if (!process_) process_ = std::make_unique<Process>(Command{{std::string(own_program), "worker"}});
  setting_ = setting;
  setup_failure_.reset();
  sent_ = answered_;
  process_->send(to_line(Greeting{info_.name, solver_.spec, setting->options(), setting->shared()}));

  if (const Process::Event event = process_->wait_for_line(watch); event != Process::Event::line) {
    setup_failure_ = give_up(event);
    if (event == Process::Event::out_of_time) {
      setup_failure_ = Answer::failed(Status::crashed, "was not ready within " + format_duration(watch.seconds));
    }
    return;
  }
  try {
    readiness_ = parse_readiness(process_->take_line());
  } catch (const InputError& error) {
    readiness_ = {.ready = false, .reason = error.what()};
  }
  if (!readiness_.setup_seconds) readiness_.setup_seconds = seconds_since(watch.start);
  process_->take_peak_memory();
  if (readiness_.ready) return;
  setup_failure_ = Answer::failed(Status::crashed, "did not get ready: " + readiness_.reason);
  process_.reset();
}

void WorkerClient::send(const Question& question) {
  process_->send(
      to_line(Request{++sent_, question.instance->text, question.seed, plan_.limits, plan_.timing.min_time}));
}

Sample WorkerClient::receive() {
  const Watch watch{Clock::now(), plan_.limits.seconds + grace_seconds(plan_), plan_.limits.memory_bytes, stop_};
  const Process::Event event = process_->wait_for_line(watch);
  const double waited = seconds_since(watch.start);
  const std::uint64_t seen_memory = process_->take_peak_memory();
  ++answered_;

  Sample sample{.outcome = {.seconds = waited}};
  if (event != Process::Event::line) {
    sample.outcome.answer = give_up(event);
    sample.memory_bytes = seen_memory;
  } else {
    try {
      Reply reply = parse_reply(process_->take_line(), info_.findings);
      if (reply.id != answered_) throw InputError(fmt::format("it has the id {}, not {}", reply.id, answered_));
      sample = std::move(reply.sample);
      if (!reply.timed) sample.outcome.seconds = waited;
      // A pipelined worker may be into its next run when its memory is sampled, so its own figure is the better one.
      if (!readiness_.pipelined) sample.memory_bytes = std::max(sample.memory_bytes, seen_memory);
      hold_to_limits(sample, plan_.limits);
    } catch (const InputError& error) {
      sample.outcome.answer = Answer::failed(Status::crashed, fmt::format("sent a bad reply: {}", error.what()));
      process_.reset();
    }
  }
  sample.setup_seconds += readiness_.setup_seconds.value_or(0);
  return sample;
}

Answer WorkerClient::give_up(Process::Event event) {
  const auto process = std::exchange(process_, nullptr);
  if (event == Process::Event::out_of_time) return plan_.limits.reached(Status::timeout);
  if (event == Process::Event::out_of_memory) return plan_.limits.reached(Status::memout);
  return Answer::failed(Status::crashed, event == Process::Event::flooded
                                             ? "printed more than " + format_bytes(Process::most_output)
                                             : process->describe_ending());
}

}  // namespace searchlab
