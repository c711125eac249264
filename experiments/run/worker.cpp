#include "experiments/run/worker.h"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "experiments/define/binding.h"
#include "experiments/process/memory_meter.h"
#include "experiments/run/protocol.h"
#include "experiments/run/sampler.h"
#include "experiments/run/terse.h"
#include "experiments/store/line_reader.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

class Worker {
 public:
  Worker(const Domains& domains, const Descriptor& output) : domains_(domains), output_(output) {}

  /// After any terse replies that were held back.
  void send(std::string_view lines) {
    held_ += lines;
    if (!output_.write(held_)) throw EnvironmentError(with_errno("can't write a reply"));
    held_.clear();
    held_seconds_ = 0;
  }

  /// Quick moves are sent together, since a write costs as much as one of them. Any other gets a full reply.
  void take_terse(std::string_view line, bool is_last) {
    constexpr double quick = 200e-6;  // too brief for the memory to grow much
    if (!solver_ || !last_) throw InputError("a terse request must follow a full one");
    Request& request = *last_;
    read_terse_request(line, request);
    Sample sample = solve(request, [&] { return Sample{attempt_next(*solver_, request.limits, request.seed)}; });
    held_seconds_ += sample.outcome.seconds;
    if (sample.outcome.seconds > quick || !append_terse_reply(held_, sample.outcome, model_)) {
      send(reply_to(request, std::move(sample)));
    } else if (is_last || held_seconds_ > quick) {
      send("");
    }
  }

  std::string operator()(const Greeting& greeting) {
    const auto start = Clock::now();
    solver_.reset();
    batch_.clear();
    last_.reset();
    bool takes_batches = false;
    try {
      setting_ = find_domain(domains_, greeting.domain).setting(greeting.options, greeting.shared);
      const SolverRecipe recipe =
          recipe_of(*setting_, bound(parse_spec(greeting.solver.empty() ? setting_->default_solver() : greeting.solver),
                                     greeting.definitions));
      for (const auto& table : recipe.tables) {
        table->load([&](const TableProgress& progress) {
          if (greeting.wants_progress) send(to_line(progress));
        });
      }
      solver_ = recipe.build();
      sampler_.turn_to(*solver_, greeting);
      takes_batches = recipe.takes_batches;
    } catch (const std::exception& error) {
      return to_line(Readiness{.ready = false, .reason = error.what()});
    }
    const Readiness readiness{.setup_seconds = seconds_since(start),
                              .reusable = true,
                              .pipelined = greeting.definitions.empty(),
                              .batches = takes_batches,
                              .terse = true,
                              .forgets = !greeting.definitions.empty()};
    meter_.take_peak();
    return to_line(readiness);
  }

  std::string operator()(const Forgetting& forgetting) {
    if (!solver_) throw InputError("there is nothing to forget before a first line that was accepted");
    try {
      solver_->forget(forgetting.seed);
    } catch (const InputError& error) {
      return to_line(Readiness{.ready = false, .reason = error.what()});
    }
    return to_line(Readiness());
  }

  std::string operator()(const Request& request) {
    if (!solver_) throw InputError("a request must follow a first line that was accepted");
    if (request.batch <= 1 && batch_.empty()) return answer(request);
    batch_.push_back(request);
    if (batch_.size() < batch_.front().batch) return {};

    const std::vector<Request> requests = std::exchange(batch_, {});
    std::vector<Sample> samples = sampler_.take_batch(requests);
    const std::uint64_t memory_bytes = meter_.take_peak();
    std::string replies;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      samples[i].memory_bytes = memory_bytes;
      replies += to_line(Reply{requests[i].id, std::move(samples[i])});
    }
    for (std::size_t i = samples.size(); i < requests.size(); ++i) send(answer(requests[i]));
    return replies;
  }

 private:
  std::string answer(const Request& request) {
    last_ = request;
    const auto start = Clock::now();
    return reply_to(request, solve(request, [&] {
                      const double load_seconds = seconds_since(start);
                      Sample sample = sampler_.take(request);
                      sample.setup_seconds += load_seconds;
                      return sample;
                    }));
  }

  template <class TakeSample>
  Sample solve(const Request& request, const TakeSample& take_sample) {
    try {
      solver_->load(request.instance);
      return take_sample();
    } catch (const InputError& error) {
      return {.outcome = {Answer::failed(Status::crashed, error.what())}};
    }
  }

  std::string reply_to(const Request& request, Sample sample) {
    sample.memory_bytes = meter_.take_peak();
    model_ = sample.outcome.counters;
    return to_line(Reply{request.id, std::move(sample)});
  }

  const Domains& domains_;
  const Descriptor& output_;
  std::shared_ptr<const Setting> setting_;
  std::unique_ptr<Solver> solver_;
  MemoryMeter meter_;
  Sampler sampler_;
  std::vector<Request> batch_;
  std::optional<Request> last_;  // which a terse one is like
  Counts model_;                 // the counters of the last full reply
  std::string held_;
  double held_seconds_ = 0;
};

}  // namespace

void serve_as_worker(const Domains& domains, Descriptor input, const Descriptor& output) {
  Worker worker(domains, output);
  Place place{"standard input"};
  LineReader reader(std::move(input));
  const auto serve = [&](std::string_view line) {
    ++place.line;
    if (trim(line).empty()) return;
    located(place, [&] {
      is_terse(line) ? worker.take_terse(line, !reader.has_line())
                     : worker.send(std::visit(worker, parse_harness_line(line)));
    });
  };
  while (const auto line = reader.next()) serve(*line);
  serve(reader.unfinished());
}

}  // namespace searchlab
