#include "experiments/run/program_output.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "experiments/store/json.h"
#include "solvers/core/printed.h"
#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// A sentence that says so. One that asks, or that counts such instances, is talk.
bool says_unsolvable(std::string_view line) {
  const std::string text = lowercase(trim(line));
  const auto has = [&](std::string_view phrase) { return text.find(phrase) != std::string::npos; };
  if (text.starts_with("no solution") || has("no solution:") || after_prompt(text).starts_with("no solution"))
    return true;
  constexpr auto phrases = std::to_array<std::string_view>(
      {"no solution", "unsolvable", "insolvable", "not solvable", "n't solvable", "not be solved", "n't be solved",
       "not find a solution", "n't find a solution", "solution not found", "solution does not exist", "no path",
       "path does not exist", "unreachable", "not reachable", "solvable: false", "solvable: no"});
  const auto* const said = std::ranges::find_if(phrases, has);
  if (said == phrases.end()) return false;
  const auto is_doubt = [](const std::string& word) { return is_among(word, "if whether checking check"); };
  return text.find_first_of(":=?", text.find(*said) + said->size()) == std::string::npos &&
         std::ranges::none_of(words_in(text), is_doubt);
}

bool says_it_gave_up(std::string_view line) {
  std::string text = lowercase(after_prompt(line));
  if (text.ends_with('.') || text.ends_with('!')) text.pop_back();
  return text == "gave_up" || text == "gave up" || line.find("No answer (gave_up)") != std::string_view::npos;
}

std::optional<Outcome> to_reply(std::string_view line, const DomainInfo& info) {
  const std::size_t start = line.find('{');
  if (start == std::string_view::npos || line.find("\"status\"") == std::string_view::npos) return std::nullopt;
  try {
    Outcome outcome = read_sample(parse_object(line.substr(start)), info).outcome;
    outcome.cost.reset();
    return outcome;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A worker's reply, or a sentence on there being no solution.
std::optional<Outcome> to_verdict(std::string_view line, const DomainInfo& info) {
  if (auto reply = to_reply(line, info)) return reply;
  if (says_it_gave_up(line)) return Outcome{Answer::gave_up("the program says so")};
  return says_unsolvable(line) ? std::optional(Outcome{Answer::unsolvable("the program says so")}) : std::nullopt;
}

}  // namespace

Outcome find_outcome(std::string_view output, const Instance& instance, const DomainInfo& info,
                     bool answers_with_tiles) {
  std::vector<std::string_view> lines = split(output, "\r\n");
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });

  constexpr std::ptrdiff_t most_read = 1'000'000;  // of a flood, the last lines
  lines.erase(lines.begin(), lines.end() - std::min(std::ssize(lines), most_read));

  std::optional<Outcome> verdict;
  std::size_t after_verdict = lines.size();
  while (after_verdict > 0 && !(verdict = to_verdict(lines[after_verdict - 1], info))) --after_verdict;
  if (auto answer =
          printed_answer(*instance.setting, instance.text, std::span(lines).subspan(after_verdict), answers_with_tiles))
    return {std::move(*answer)};
  if (verdict) {
    tidy_solution(verdict->answer, instance, answers_with_tiles);
    return std::move(*verdict);
  }
  // An instance that is solved already has the empty solution, which prints as nothing.
  if (instance.setting->check(instance.text, Answer::solved("")).fault.empty()) return {Answer::solved("")};
  return {Answer::failed(Status::wrong, lines.empty()
                                            ? "printed nothing"
                                            : "printed no answer; its last line is " + in_quotes(lines.back()))};
}

void tidy_solution(Answer& answer, const Instance& instance, bool answers_with_tiles) {
  const std::vector<std::string_view> lines = split(answer.solution, "\r\n");
  if (answer.status != Status::solved || lines.empty()) return;
  if (auto read = printed_answer(*instance.setting, instance.text, lines, answers_with_tiles)) {
    answer.status = read->status;
    answer.solution = std::move(read->solution);
    answer.reason = std::move(read->reason);
  }
}

}  // namespace searchlab
