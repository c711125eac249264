#include "experiments/define/callee.h"

#include <unistd.h>

#include <limits>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/system/machine.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {

Callee::Callee(std::string name, Command command, std::string first_line)
    : name_(std::move(name)), command_(std::move(command)), first_line_(std::move(first_line)) {
  start();
}

void Callee::start() {
  process_.reset();
  process_ = std::make_unique<Process>(warden_, command_);
  rewinds_ = prepare(first_line_) == R"("rewinds")";
}

void Callee::forget(std::uint64_t seed) {
  const bool has_changed = std::exchange(was_called_, false);
  if (!process_ || (has_changed && !rewinds_)) {
    start();
  } else if (has_changed) {
    prepare("");
  }
  if (rewinds_) prepare(std::to_string(seed));
  process_->put_off_sampling();
}

std::string_view Callee::prepare(const std::string& line) {
  constexpr double patience = 60;
  process_->send(line + '\n');
  try {
    return reply({Clock::now(), patience, std::numeric_limits<std::uint64_t>::max(), {}});
  } catch (const LimitReached&) {
    throw InputError(fmt::format("{} was not ready within {}", name_, format_duration(patience)));
  } catch (const std::runtime_error& error) {
    process_.reset();
    throw InputError(error.what());
  }
}

std::string_view Callee::call(std::string_view arguments, const Budget& budget) {
  static const double quick_call = usable_cores() > 1 ? 100e-6 : 0;
  if (!process_) start();
  was_called_ = true;
  process_->send(arguments);
  process_->send("\n");
  return reply(
      {Clock::now(), budget.limits().seconds - budget.elapsed(), budget.limits().memory_bytes, {}, quick_call});
}

std::string_view Callee::reply(const Watch& watch) {
  Process::Event event = process_->wait_for_line(watch);
  for (; event == Process::Event::line; event = process_->wait_for_line(watch)) {
    const std::string_view line = process_->take_line();
    const bool is_reply = line.starts_with("= ") || line.starts_with("! ");
    if (!is_reply) process_->keep_as_talk(line);
    pass_on_talk();
    if (line.starts_with("! ")) throw std::runtime_error(fmt::format("{} failed: {}", name_, line.substr(2, 500)));
    if (is_reply) return trim(line.substr(2));
  }
  const std::string ending =
      event == Process::Event::flooded ? "printed a line without end" : process_->describe_ending();
  pass_on_talk();
  process_.reset();
  if (event == Process::Event::out_of_time) throw LimitReached(Status::timeout);
  if (event == Process::Event::out_of_memory) throw LimitReached(Status::memout);
  throw std::runtime_error(fmt::format("{} {}", name_, ending));
}

void Callee::pass_on_talk() {
  if (const std::string talk = without_control_codes(process_->take_error_output()); !talk.empty())
    std::ignore = ::write(STDERR_FILENO, talk.data(), talk.size());
}

}  // namespace searchlab
