#include "experiments/run/program_output.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/json/fields.h"
#include "experiments/store/record.h"
#include "solvers/core/judge.h"
#include "solvers/kits/printed.h"
#include "solvers/text/answer_line.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr std::string_view parse_hint = "parse = { answer = '...' } says where the answer is";

Answer unclear(std::string_view cause) {
  return Answer::failed(Status::wrong, fmt::format("{}; {}", cause, parse_hint));
}

/// The last line that is a worker's reply.
std::optional<Outcome> find_reply(std::string_view output, const DomainInfo& info) {
  if (output.find("\"status\"") == std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> lines = split(output, "\n");
  for (const std::string_view line : std::views::reverse(lines)) {
    const std::size_t start = line.find('{');
    if (start == std::string_view::npos || line.find("\"status\"") == std::string_view::npos) continue;
    try {
      Outcome outcome = read_sample(parse_reply_object(line.substr(start)), info).outcome;
      outcome.cost.reset();
      return outcome;
    } catch (const InputError&) {
      continue;  // it is talk
    }
  }
  return std::nullopt;
}

/// Solutions agree if they are the same, or are all valid at one cost. A move has no cost, so it agrees only with
/// itself.
Answer agreed_solution(std::vector<std::string> solutions, const Instance& instance) {
  constexpr std::size_t most_compared = 16;  // each check takes time by the size of the instance
  const std::string last = solutions.back();
  std::erase(solutions, last);
  std::ranges::sort(solutions);
  solutions.erase(std::ranges::unique(solutions).begin(), solutions.end());
  const auto verdict_on = [&](const std::string& solution) {
    return instance.setting->check(instance.text, Answer::solved(solution));
  };
  const Verdict own = solutions.empty() ? Verdict() : verdict_on(last);
  for (const std::string& other : solutions) {
    const Verdict verdict = verdict_on(other);
    const bool is_as_good = own.fault.empty() && verdict.fault.empty() &&
                            !costs_more(own.cost.value_or(0), verdict.cost.value_or(0)) &&
                            !costs_more(verdict.cost.value_or(0), own.cost.value_or(0));
    if (!is_as_good || instance.setting->game() != nullptr || solutions.size() > most_compared)
      return unclear(fmt::format("printed both {} and {}", in_quotes(other), in_quotes(last)));
  }
  return Answer::solved(last);
}

/// The values that a pattern has found are the answer, whatever their form. Of several solutions, the last counts.
std::string matched_solution(const std::vector<std::string_view>& matches, const Instance& instance,
                             std::string_view reading) {
  const std::string text = without_typography(fmt::format("{}", fmt::join(matches, "\n")));
  std::vector<std::string_view> lines = split(text, "\r\n");
  std::ranges::transform(lines, lines.begin(), trim);
  std::erase(lines, "");
  const std::vector<std::string> solutions = printed_solutions(*instance.setting, instance.text, lines, reading);
  return solutions.empty() ? fmt::format("{}", fmt::join(lines, " ")) : solutions.back();
}

/// An instance that is solved already has the empty solution, which prints as nothing.
bool is_solved_already(const Instance& instance) {
  return instance.setting->check(instance.text, Answer::solved("")).fault.empty();
}

/// Commas stand between thousands, unless the last has other than three digits after it, as in `6,5`.
std::string plain_number(std::string_view printed) {
  std::string number(trim(printed));
  const std::size_t comma = number.find_last_of(",.");
  if (comma != std::string::npos && number.size() - comma != 4) number[comma] = '.';
  std::erase(number, ',');
  return number.ends_with('.') ? number.substr(0, number.size() - 1) : number;
}

std::optional<double> sound_number(const std::optional<std::string>& plain) {
  const std::optional<double> number = plain ? to_real(*plain) : std::nullopt;
  return number && std::abs(*number) <= 1e50 ? number : std::nullopt;
}

std::string as_lines(std::string_view printed) {
  return boost::algorithm::replace_all_copy(valid_utf8(printed), "\r\n", "\n");
}

/// A cost with decimals may have been rounded or cut off in its last place.
void hold_to_cost(std::string_view printed, double claimed, const Instance& instance, Answer& answer) {
  const Verdict verdict = instance.setting->check(instance.text, answer);
  const std::size_t point = printed.find('.');
  const double tolerance = point == std::string_view::npos
                               ? 0
                               : std::pow(10.0, -std::max(1.0, static_cast<double>(printed.size() - point - 1)));
  if (!verdict.cost || std::abs(claimed - *verdict.cost) < tolerance + (1e-6 * *verdict.cost) ||
      claimed == *verdict.cost)
    return;
  overrule(answer, fmt::format("says that its cost is {}, but it is {}", printed, format_cost(*verdict.cost)));
}

}  // namespace

OutputReader::OutputReader(DomainInfo info, const Options& patterns, std::string reading)
    : info_(std::move(info)), reading_(std::move(reading)) {
  for (const auto& [name, text] : patterns) patterns_.emplace(name, text);
}

/// Nothing, if there is no such pattern.
std::optional<std::vector<std::string_view>> OutputReader::matches(const std::string& name,
                                                                   std::string_view output) const {
  const auto pattern = patterns_.find(name);
  return pattern == patterns_.end() ? std::nullopt : std::optional(pattern->second.values_in(output));
}

Outcome OutputReader::by_reading(std::string_view output, const Instance& instance, std::string_view reading) const {
  auto answers = matches("answer", output);
  const auto denials = matches("unsolvable", output);
  if (auto reply = answers ? std::nullopt : find_reply(output, info_)) {
    tidy_solution(reply->answer, instance, reading);
    return std::move(*reply);
  }
  const std::string plain = without_typography(output);
  const std::vector<std::string_view> values = answer_values(plain);
  const bool is_denied = denials ? !denials->empty() : std::ranges::any_of(values, says_unsolvable);
  std::vector<std::string> solutions;
  if (answers) {
    // The place of the answer may hold the denial, or nothing.
    std::erase_if(*answers, [&](std::string_view value) {
      return is_denied && (trim(value).empty() || says_unsolvable(trim(value)) ||
                           !matches("unsolvable", value).value_or(std::vector<std::string_view>()).empty());
    });
    if (!answers->empty()) solutions.push_back(matched_solution(*answers, instance, reading));
  } else {
    solutions = printed_solutions(*instance.setting, instance.text, values, reading);
  }
  if (!solutions.empty())
    return {is_denied ? unclear("printed both a solution and that there is none")
                      : agreed_solution(std::move(solutions), instance)};
  if (is_denied) return {Answer::unsolvable("the program says so")};
  if (std::ranges::any_of(values, says_it_gave_up)) return {Answer::gave_up("the program says so")};
  if (is_solved_already(instance)) return {Answer::solved("")};
  const std::string_view text = trim(output);
  if (text.empty()) return {Answer::failed(Status::wrong, "printed nothing")};
  const std::string last_line = "its last line is " + in_quotes(text.substr(text.rfind('\n') + 1));
  return {answers ? Answer::failed(Status::wrong, "printed nothing that parse.answer matches; " + last_line)
                  : unclear("printed no answer; " + last_line)};
}

/// The last match counts.
std::optional<std::string> OutputReader::number_in(std::string_view output, const std::string& name) const {
  const auto values = matches(name, output);
  return values && !values->empty() ? std::optional(plain_number(values->back())) : std::nullopt;
}

void OutputReader::add_counts_in(std::string_view output, Outcome& outcome) const {
  for (const auto& [name, pattern] : patterns_) {
    const auto number = is_among(name, "answer unsolvable cost") ? std::nullopt : sound_number(number_in(output, name));
    if (!number) continue;
    Counts& counts = std::ranges::count(info_.findings, name) > 0 ? outcome.answer.findings : outcome.counters;
    std::erase_if(counts, [&key = name](const Count& count) { return count.name == key; });
    counts.emplace_back(name, *number);
  }
}

Outcome OutputReader::read(std::string_view printed, const Instance& instance) const {
  const std::string output = as_lines(printed);
  Outcome outcome = by_reading(output, instance, reading_);
  name_better_reading(outcome.answer, *instance.setting, instance.text, reading_,
                      [&](std::string_view other) { return by_reading(output, instance, other).answer; });
  if (const auto cost = number_in(output, "cost"); cost && outcome.answer.status == Status::solved)
    hold_to_cost(*cost, to_real(*cost).value_or(-1), instance, outcome.answer);
  add_counts_in(output, outcome);
  return outcome;
}

Outcome OutputReader::claims_in(std::string_view printed) const {
  if (patterns_.empty()) return {};
  const std::string output = as_lines(printed);
  const auto answers = matches("answer", output);
  const auto denials = matches("unsolvable", output);
  Outcome outcome;
  if (denials && !denials->empty()) {
    outcome.answer = Answer::unsolvable("the program says so");
  } else if (answers && answers->empty()) {
    outcome.answer = Answer::failed(Status::wrong, "printed nothing that parse.answer matches");
  } else {
    if (answers) outcome.answer.solution = fmt::format("{}", fmt::join(split(trim(answers->back()), "\n"), " "));
    outcome.cost = sound_number(number_in(output, "cost"));
  }
  add_counts_in(output, outcome);
  return outcome;
}

void tidy_solution(Answer& answer, const Instance& instance, std::string_view reading) {
  if (answer.status != Status::solved) return;
  const std::string given = answer.solution;
  const auto read_as = [&](std::string_view one) { return matched_solution({given}, instance, one); };
  answer.solution = read_as(reading);
  name_better_reading(answer, *instance.setting, instance.text, reading,
                      [&](std::string_view other) { return Answer::solved(read_as(other)); });
}

}  // namespace searchlab
