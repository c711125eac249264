#include "solvers/tiles/reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "solvers/text/cells.h"
#include "solvers/tiles/goals.h"

namespace searchlab::tiles {
namespace {

/// A goal is that of the boards before it, or if the file begins with one, of those after it.
void hand_out_goals(std::vector<ReadBoard>& boards, const TextInput& input) {
  if (std::ranges::none_of(boards, &ReadBoard::is_goal)) return;
  const bool come_first = boards.front().is_goal;
  if (!come_first) std::ranges::reverse(boards);
  const ReadBoard* goal = nullptr;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    ReadBoard& read = boards[i];
    const Place place = input.place(read.line);
    if (read.is_goal) {
      if (i + 1 == boards.size() || boards[i + 1].is_goal) throw InputError(place, "this goal has no board to go with");
      goal = &read;
      continue;
    }
    if (goal == nullptr) throw InputError(place, "this board has no goal after it, as the others have");
    if (goal->shape != read.shape)
      throw InputError(
          place, fmt::format("this board is {}, but its goal is {}", to_string(read.shape), to_string(goal->shape)));
    read.goal = goal->tiles;
  }
  std::erase_if(boards, [](const ReadBoard& read) { return read.is_goal; });
  if (!come_first) std::ranges::reverse(boards);
}

bool looks_like_a_pair(std::span<const ReadBoard> boards) {
  return boards.size() == 2 && !boards[0].goal && boards[0].shape == boards[1].shape &&
         std::ranges::count(named_goals(boards[1].shape), boards[1].tiles, &NamedGoal::tiles) > 0;
}

}  // namespace

std::vector<ReadBoard> read_boards(TextInput& input, const Options& options) {
  Lines lines = lines_to_read(input, options, list_items);
  std::vector<ReadBoard> boards = read_by_grammars(board_grammars(), options, lines, options);
  if (parse_option(options, "pairs", parse_bool).value_or(false) && std::ranges::none_of(boards, &ReadBoard::is_goal)) {
    if (boards.size() % 2 == 1)
      throw InputError(input.place(boards.back().line), "with --pairs, this board needs its goal after it");
    for (std::size_t i = 1; i < boards.size(); i += 2) boards[i].is_goal = true;
  }
  hand_out_goals(boards, input);
  if (looks_like_a_pair(boards))
    input.remark(boards[1].line, "if this board is the goal of the one before, give --pairs");
  return boards;
}

}  // namespace searchlab::tiles
