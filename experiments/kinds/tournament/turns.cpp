#include "experiments/kinds/tournament/turns.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace searchlab {
namespace {

void append_figure(std::string& text, double number) {
  if (number == std::floor(number) && std::abs(number) < 1e15) {
    const fmt::format_int digits(static_cast<std::int64_t>(number));
    text.append(digits.data(), digits.size());
  } else {
    text += fmt::format("{}", number);
  }
}

std::string_view take_up_to(char end, std::string_view& rest) {
  const std::string_view piece = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
  return piece == "-" && end == ' ' ? "" : piece;
}

}  // namespace

void add_turn(std::string& turns, std::size_t ply, std::size_t side, const Outcome& outcome, const Counts& totals) {
  for (const double number : {static_cast<double>(ply), static_cast<double>(side), std::round(1e9 * outcome.seconds)}) {
    append_figure(turns, number);
    turns += ' ';
  }
  const Answer& answer = outcome.answer;
  std::optional<double> value = find_count(answer.details, "value");
  if (!value) value = find_count(answer.findings, "score");
  value ? append_figure(turns, *value) : turns.push_back('-');
  turns += totals.empty() ? " -" : "";
  for (char gap = ' '; const Count& total : totals) {
    turns += std::exchange(gap, ',');
    if (const std::optional<double> count = find_count(outcome.counters, total.name)) append_figure(turns, *count);
  }
  turns.append(1, ' ').append(answer.solution, 0, answer.solution.find('\n')).push_back('\n');
}

void for_each_turn(std::string_view turns, const std::function<void(const PlayedTurn&)>& use) {
  for (PlayedTurn turn; !turns.empty(); turn.counters.clear()) {
    turn.move = take_up_to('\n', turns);
    turn.ply = take_up_to(' ', turn.move);
    turn.side = take_up_to(' ', turn.move) == "1" ? 1 : 0;
    const std::string_view digits = take_up_to(' ', turn.move);
    std::uint64_t nanoseconds = 0;
    std::from_chars(digits.begin(), digits.end(), nanoseconds);
    turn.seconds = static_cast<double>(nanoseconds) / 1e9;
    turn.value = take_up_to(' ', turn.move);
    for (std::string_view rest = take_up_to(' ', turn.move); !rest.empty();)
      turn.counters.push_back(take_up_to(',', rest));
    use(turn);
  }
}

}  // namespace searchlab
