#include "experiments/run/sampler.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "experiments/process/memory_meter.h"
#include "experiments/process/process_tree.h"

namespace searchlab {
namespace {

constexpr double least_paced_seconds = 0.001;  // so that measuring the pace adds at most 1%
constexpr double seconds_to_forget = 0.005;    // of other search, after which the CPU has lost what a solve taught it
constexpr double longest_rehearsal = 0.05;     // a longer solve hardly notices what happens only once

/// How fast this core is just now: a virtual one loses up to half its speed to its neighbors. The work is the C
/// library's, so that it is the same in every build.
double measure_pace() {
  const auto time_some = [] {
    const auto start = Clock::now();
    for (int i = 0; i < 40; ++i) [[maybe_unused]]
      const volatile double read = std::strtod("2718.2818e-3", nullptr);
    return seconds_since(start);
  };
  return std::min({time_some(), time_some(), time_some()});
}

/// Unrolled, so that each branch has an address of its own.
[[gnu::noinline]] void branch_on_each_bit(std::uint64_t bits) {
#pragma GCC unroll 64
  for (int bit = 0; bit < 64; ++bit, bits >>= 1U) {
    if (bits % 2 == 1) asm volatile("nop");  // which keeps it a branch
  }
}

/// A predictor holds on to what has proved useful, so mere noise hardly displaces it. A pattern that comes again does.
void teach_new_pattern(Random& random) {
  const std::array pattern{random.next(), random.next(), random.next(), random.next()};
  for (int time = 0; time < 4; ++time) {
    for (const std::uint64_t bits : pattern) branch_on_each_bit(bits);
  }
}

}  // namespace

void Sampler::turn_to(Solver& solver, const Greeting& greeting) {
  solver_ = &solver;
  calls_functions_ = !greeting.definitions.empty();
  stands_alone_ = greeting.times_stand_alone;
  greeting_checksum_ = checksum(to_line(greeting));
}

/// A branch predictor learns a quick search by heart, and then takes it in half the time. In a large set the other
/// instances push that out, and this makes up for those that are missing, with other patterns of branches to learn.
/// The briefest solves consist of what all instances share, which has to stay, so they get less.
void Sampler::wash_out(const Solved& earlier) {
  constexpr double patterns_for_a_second = 500'000;  // of search; docs/benchmarks.md shows how close that comes
  const double missing = std::min(seconds_to_forget, 100 * earlier.seconds) - (work_seconds_ - earlier.begun_at);
  if (missing <= 0) return;
  for (auto left = static_cast<int>(missing * patterns_for_a_second); left > 0; --left) teach_new_pattern(random_);
  work_seconds_ += missing;
}

double Sampler::cpu_clock() const {
  double seconds = cpu_seconds_of(0);
  if (!calls_functions_) return seconds;
  seconds += cpu_seconds_reaped_by(::getpid());
  for (const pid_t process : descendants(::getpid()))
    seconds += cpu_seconds_of(process) + cpu_seconds_reaped_by(process);
  return seconds;
}

/// `solve` returns its time, if it finished. Where it has touched new pages, of code or of the heap, it was a
/// rehearsal and is called again. This returns the time of the rehearsal.
double Sampler::take_fairly(const Request& request, const std::function<std::optional<double>()>& solve) {
  if (!stands_alone_ || calls_functions_ || request.min_time > 0) {
    solve();
    return 0;
  }
  const std::uint64_t hash = derive_seed(greeting_checksum_, request.instance);
  Solved& last = recent_[hash % recent_.size()];
  const auto solve_and_count_faults = [&] {
    if (last.hash == hash) wash_out(last);
    const std::int64_t page_faults = count_page_faults();
    last = {hash, work_seconds_, solve().value_or(longest_rehearsal)};
    work_seconds_ += last.seconds;
    return count_page_faults() - page_faults;
  };
  if (solve_and_count_faults() <= usual_page_faults_ || last.seconds >= longest_rehearsal) return 0;
  const double rehearsal = last.seconds;
  usual_page_faults_ = std::max(usual_page_faults_, solve_and_count_faults());
  return rehearsal;
}

Sample Sampler::take(const Request& request) {
  Sample sample;
  const double rehearsal = take_fairly(request, [&] {
    sample = solve_for_min_time(request);
    return is_finished(sample.outcome.answer.status) ? std::optional(sample.outcome.seconds) : std::nullopt;
  });
  sample.setup_seconds += rehearsal;
  if (stands_alone_ && sample.outcome.seconds * static_cast<double>(sample.loops) >= least_paced_seconds)
    sample.pace_seconds = measure_pace();
  return sample;
}

std::vector<Sample> Sampler::take_batch(std::span<const Request> requests) {
  std::vector<Sample> samples;
  const auto count = static_cast<double>(requests.size());
  const double rehearsal = take_fairly(requests.front(), [&] {
    samples = solve_batch_for_min_time(requests);
    return samples.empty() ? std::nullopt : std::optional(samples.front().outcome.seconds * count);
  });
  for (Sample& sample : samples) sample.setup_seconds = rehearsal / count;
  return samples;
}

/// Solves once, and again until `min_time` has passed. The times are the mean of those solves. A user's function could
/// remember the first, so with one of those there is no loop.
Sample Sampler::solve_for_min_time(const Request& request) {
  const double cpu_start = cpu_clock();
  Sample sample{.outcome = attempt_next(*solver_, request.limits, request.seed)};
  double seconds = sample.outcome.seconds;
  for (; is_finished(sample.outcome.answer.status) && seconds < request.min_time && !calls_functions_; ++sample.loops) {
    Outcome again = attempt_next(*solver_, request.limits, request.seed);
    if (!is_finished(again.answer.status)) return {.outcome = std::move(again)};
    seconds += again.seconds;
  }
  sample.setup_seconds = sample.outcome.setup_seconds;
  sample.cpu_seconds =
      std::max(cpu_clock() - cpu_start - sample.setup_seconds, 0.0) / static_cast<double>(sample.loops);
  sample.outcome.seconds = seconds / static_cast<double>(sample.loops);
  return sample;
}

std::vector<Sample> Sampler::solve_batch_for_min_time(std::span<const Request> requests) {
  std::vector<std::string_view> instances(requests.size());
  std::ranges::transform(requests, instances.begin(),
                         [](const Request& request) { return std::string_view(request.instance); });
  const auto count = static_cast<double>(requests.size());
  std::vector<Outcome> outcomes(requests.size());
  const double cpu_start = cpu_clock();
  double seconds = 0;
  std::uint64_t loops = 0;
  for (; loops == 0 || seconds < requests.front().min_time; ++loops) {
    if (!attempt_batch(*solver_, instances, requests.front().limits, outcomes)) return {};
    seconds += outcomes.front().seconds * count;
  }
  const double solves = count * static_cast<double>(loops);
  std::vector<Sample> samples(
      requests.size(), {.cpu_seconds = (cpu_clock() - cpu_start) / solves, .loops = loops, .batch = requests.size()});
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i].outcome = std::move(outcomes[i]);
    samples[i].outcome.seconds = seconds / solves;
  }
  return samples;
}

}  // namespace searchlab
