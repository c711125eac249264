#include "solvers/kits/paths/directions.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "solvers/kits/paths/show.h"
#include "solvers/text/text.h"

namespace searchlab::paths {
namespace {

constexpr std::string_view direction_letters = "UDLR";
constexpr std::array<std::string_view, 4> names{"up ↑", "down ↓", "left ←", "right →"};
constexpr std::array<std::string_view, 4> compass{"north", "south", "west", "east"};

/// Whether it is one move, or a run of letters, which are then added to `moves`.
bool take_word(std::string_view word, bool has_compass, std::string& moves) {
  for (std::size_t i = 0; i < direction_letters.size(); ++i) {
    if (!is_among(word, names.at(i)) && !(has_compass && word == compass.at(i))) continue;
    moves += direction_letters[i];
    return true;
  }
  for (const std::string_view initials : {"udlr", has_compass ? "nswe" : "udlr"}) {
    if (word.find_first_not_of(initials) != std::string_view::npos) continue;
    for (const char c : word) moves += direction_letters[initials.find(c)];
    return true;
  }
  return false;
}

/// Nothing, if there is other talk among the moves. A tile's number may stand beside one move.
std::optional<std::string> moves_in(std::string_view text, bool has_compass) {
  static const std::string between = std::string(separators) + "-=>.";
  std::string lower = lowercase(text);
  if (std::ranges::any_of(lower, is_letter)) {  // an arrow then only joins them
    for (std::size_t at = 0; (at = lower.find("→", at)) != std::string::npos;)
      lower.replace(at, std::string_view("→").size(), 1, ' ');
  }
  std::string moves;
  bool has_number = false;
  for (const std::string_view word : split(lower, between)) {
    has_number = has_number || is_digits(word);
    if (!is_digits(word) && !is_filler(word) && !take_word(word, has_compass, moves)) return std::nullopt;
  }
  const bool names_tile = moves.size() == 1 && lower.find("tile") + 1 + lower.find("move") + 1 > 0;
  return moves.empty() || (has_number && !names_tile) ? std::nullopt : std::optional(moves);
}

/// After a prompt or a label, and perhaps before a remark in brackets or another label, as in `Moves: rdr  steps: 3`.
std::optional<std::string> moves_on_line(std::string_view line, bool has_compass) {
  if (auto moves = moves_in(line, has_compass)) return moves;
  const std::size_t label_end = line.find_last_of(":?");
  for (const std::string_view rest : {line.substr(label_end + 1), printed_solution(line)}) {
    if (auto moves = moves_in(rest.substr(0, rest.find(" (")), has_compass)) return moves;
  }
  const auto fields = split(line, ":");
  for (std::size_t i = 1; i + 1 < fields.size(); ++i) {
    const std::vector<std::string> label = words_in(fields[i - 1]);
    if (label.empty() || !is_among(label.back(), "moves path solution actions")) continue;
    if (auto moves = moves_in(fields[i].substr(0, fields[i].find_last_of(" \t,")), has_compass)) return moves;
  }
  return std::nullopt;
}

}  // namespace

std::string order_option(const Options& options, std::string_view otherwise) {
  const auto parse = [](const std::string& text) {
    const std::string written = lowercase(text);
    std::string order;
    const auto take = [&](std::string_view word) { return take_word(word, /*has_compass=*/true, order); };
    if (!std::ranges::all_of(split(written, separators), take) ||
        !std::ranges::is_permutation(order, direction_letters))
      throw InputError(fmt::format("{} is not the four moves, each once, as in UDLR or NESW", in_quotes(text)));
    return order;
  };
  return parse_option(options, "order", parse).value_or(std::string(otherwise));
}

bool is_filler(std::string_view word) {
  return is_among(word, "move moved moving slide go tile blank empty space the to then and direction action");
}

std::string_view without_step_number(std::string_view line, std::optional<std::int64_t>& number) {
  const std::size_t end = line.find_first_of(":.)");
  const auto words = split(line.substr(0, end), " \t#");
  const bool is_step = end != std::string_view::npos && !words.empty() && is_digits(words.back()) &&
                       (words.size() == 1 || (words.size() == 2 && is_among(lowercase(words[0]), "step move action")));
  number = is_step ? to_integer(words.back()) : std::nullopt;
  return is_step ? line.substr(end + 1) : line;
}

std::optional<std::string> printed_directions(std::span<const std::string_view> lines, bool has_compass) {
  constexpr std::size_t most_lines_between = 12;  // of a drawing, after a numbered step
  std::optional<std::int64_t> number;
  std::optional<std::string> last = moves_on_line(without_step_number(lines.back(), number), has_compass);
  if (!last || last->size() > 1) return last;

  std::string backward = *last;
  for (std::size_t i = lines.size() - 1, skipped = 0; i-- > 0 && number != 0 && skipped <= most_lines_between;) {
    std::optional<std::int64_t> own;
    const std::optional<std::string> move = moves_on_line(without_step_number(lines[i], own), has_compass);
    if (move && move->size() == 1 && own == (number ? std::optional(*number - 1) : std::nullopt)) {
      backward += *move;
      number = own;
      skipped = 0;
    } else if (++skipped; move || (!number && std::ranges::count_if(lines[i], is_letter) > 1)) {
      break;
    }
  }
  return std::string(backward.rbegin(), backward.rend());
}

}  // namespace searchlab::paths
