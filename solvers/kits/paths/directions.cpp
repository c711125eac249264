#include "solvers/kits/paths/directions.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "solvers/text/answer_line.h"
#include "solvers/text/cells.h"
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

std::optional<std::string> directions_in(std::string_view text, bool has_compass) {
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

std::optional<std::string> directions_in(std::span<const std::string> items, bool has_compass) {
  std::string moves;
  for (const std::string& item : items) {
    const std::optional<std::string> more = item.empty() ? item : directions_in(item, has_compass);
    if (!more) return std::nullopt;
    moves += *more;
  }
  return moves;
}

// Drawings may stand between single moves, and anything between numbered ones.
std::vector<std::string> printed_directions(std::span<const std::string_view> lines, bool has_compass) {
  std::vector<std::string> sequences;
  bool is_open = false;  // the last sequence has one move to a line, and may go on
  std::optional<std::int64_t> last_number;
  for (const std::string_view line : lines) {
    std::optional<std::int64_t> number;
    const std::string_view text = without_step_number(line, number);
    std::optional<std::string> moves = directions_in(text, has_compass);
    if (!moves) moves = directions_in(without_remark(text), has_compass);
    if (!moves) {
      is_open = is_open && (last_number || std::ranges::count_if(line, is_letter) <= 1);
      continue;
    }
    const bool is_next = last_number ? number > 0 && number.value_or(0) - 1 == last_number : !number;
    if (!is_open || !is_next || moves->size() > 1) sequences.emplace_back();
    sequences.back() += *moves;
    is_open = moves->size() == 1;
    last_number = number;
  }
  return sequences;
}

}  // namespace searchlab::paths
