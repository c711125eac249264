#include "experiments/run/terse.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

void append_number(std::string& lines, std::uint64_t number) {
  const fmt::format_int digits(number);
  lines.append(digits.data(), digits.size()).push_back(' ');
}

std::uint64_t take_number(std::string_view& rest) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
  if (error != std::errc() || end == rest.end()) throw InputError("a terse line lacks a number");
  rest = {end + 1, rest.end()};
  return number;
}

}  // namespace

void append_terse_request(std::string& lines, std::uint64_t seed, std::string_view position) {
  append_number(lines += '=', seed);
  lines.append(position).push_back('\n');
}

bool append_terse_reply(std::string& lines, const Outcome& outcome, const Counts& model) {
  const auto fits = [](const Count& count, const Count& like) {
    return count.name == like.name && count.value >= 0 && count.value < 0x1p53 &&
           count.value == std::floor(count.value);
  };
  const Answer& answer = outcome.answer;
  if (answer.status != Status::solved || answer.solution.empty() || answer.solution.find('\n') != std::string::npos ||
      !std::ranges::equal(outcome.counters, model, fits))
    return false;
  append_number(lines += '=', static_cast<std::uint64_t>(outcome.seconds * 1e9));
  for (const Count& count : outcome.counters) append_number(lines, static_cast<std::uint64_t>(count.value));
  const std::optional<double> value = find_count(answer.details, "value");
  lines.append(value ? fmt::format("{}", *value) : "_").append(1, ' ').append(answer.solution).push_back('\n');
  return true;
}

void read_terse_request(std::string_view line, Request& last) {
  line.remove_prefix(1);
  ++last.id;
  last.seed = take_number(line);
  last.instance = line;
}

Sample read_terse_reply(std::string_view line, const Sample& model) {
  line.remove_prefix(1);
  Sample sample{
      .outcome = {.seconds = static_cast<double>(take_number(line)) / 1e9, .counters = model.outcome.counters},
      .memory_bytes = model.memory_bytes};
  for (Count& count : sample.outcome.counters) count.value = static_cast<double>(take_number(line));
  const std::size_t gap = line.find(' ');
  sample.outcome.answer = Answer::solved(std::string(line.substr(gap + 1)));
  if (double value = 0; std::from_chars(line.begin(), line.end(), value).ec == std::errc())
    sample.outcome.answer.details.emplace_back("value", value);
  return sample;
}

}  // namespace searchlab
