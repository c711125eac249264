#include "solvers/connect4/game.h"

#include <cmath>
#include <cstdlib>
#include <set>
#include <utility>

#include <fmt/format.h>

namespace searchlab::connect4 {
namespace {

/// The depth at which alpha-beta has about the work of 12 plies on the standard board.
int hard_depth(const Rules& rules) {
  return rules.gravity ? (rules.columns <= 7 ? 12 : 10) : rules.cells() <= 16 ? 9 : rules.cells() <= 36 ? 6 : 5;
}

games::GameInfo describe_game(const Rules& rules) {
  const std::string ruler = ruler_of(rules);
  games::GameInfo info{
      .title = "Connect Four",
      .welcome = "four-in-line",
      .sides = {"Red", "Blue"},
      .move_prefix = rules.gravity ? "column " : "",
      .move_prompt = rules.gravity ? fmt::format("a column ({}-{})", ruler.front(), ruler.back())
                                   : fmt::format("a cell (a1-{}{})", ruler.back(), rules.rows),
      .letters = "rB",
      .levels = {"alphabeta(vanilla, depth=2)", fmt::format("alphabeta(windows, depth={})", rules.gravity ? 4 : 3),
                 fmt::format("alphabeta({}, depth={})", rules.gravity ? "threats" : "windows", hard_depth(rules))},
      .score_note = "A greater score is a quicker win."};
  if (!rules.is_standard()) return info;
  // Pascal Pons's phases. Earlier positions take long to solve.
  info.phases = {{"opening", 10, 14}, {"middle game", 15, 28}, {"end game", 29, 36}};
  info.score_note = "A score is 22 less the winner's discs, so a greater one is a quicker win.";
  info.has_book = true;
  return info;
}

/// Whether the discs can be taken back one by one, by turns and from the top, through positions that aren't won. A
/// large board has too many ways to try them all, and then gets the benefit of the doubt.
bool can_take_back(const BasicPosition<Wide>& position, std::set<PositionKey<Uint128>>& dead_ends) {
  constexpr std::size_t most_tried = 1'000'000;
  if (position.plies() == 0 || dead_ends.size() > most_tried) return true;
  if (!dead_ends.insert(position.key()).second) return false;
  const Layout<Uint128>& layout = position.layout();
  const Uint128 covered = layout.gravity ? (position.mine() | position.theirs()) >> 1U : 0;
  for (Uint128 tops = position.theirs() & ~covered; tops != 0; tops &= tops - 1) {
    const BasicPosition<Wide> before(position.theirs() ^ (tops & -tops), position.mine(), &layout);
    if (!layout.has_line(before.mine()) && !before.is_lost() && can_take_back(before, dead_ends)) return true;
  }
  return false;
}

Color color_to_move(int reds, int blues, std::optional<Color> given) {
  const Color side = given.value_or(reds == blues ? Color::red : Color::blue);
  const int behind = side == Color::red ? blues - reds : reds - blues;
  if (behind == 0 || behind == 1) return side;
  const std::string counts =
      fmt::format("Red has {} and Blue has {}", count_of(static_cast<unsigned>(reds), "disc"), blues);
  if (std::abs(behind) > 1) throw InputError(counts + ", but the players take turns");
  throw InputError(given ? fmt::format("{}, so {} can't be to move", counts, to_string(side))
                         : counts + "; if Blue began, give --to-move red");
}

void refuse_floating_discs(const Layout<Uint128>& layout, Uint128 discs) {
  const Uint128 floating = layout.gravity ? discs & ~((discs << 1U) | layout.bottom_row) : 0;
  for (int column = 0; column < layout.columns; ++column) {
    if ((floating & layout.column_cells(column)) != 0)
      throw InputError(fmt::format("a disc in column {} hangs in mid-air", column + layout.first_column));
  }
}

}  // namespace

Connect4::Connect4(std::shared_ptr<const Layout<Uint128>> layout)
    : games::Rules<Board>({{0, 0, layout.get()}}, describe_game(*layout)), layout_(std::move(layout)) {
  if (layout_->fits_one_word()) narrow_layout_ = std::make_shared<const Layout<std::uint64_t>>(*layout_);
}

bool Connect4::is_cells_line(std::string_view line) const {
  return std::ssize(line) == layout_->cells() + 2 && line.find(' ') == line.size() - 2;
}

std::vector<std::string_view> Connect4::moves_in(std::string_view line) const {
  if (line == "-" || is_cells_line(line)) return {};
  if (!layout_->gravity) return split(line, " ");
  std::vector<std::string_view> digits(line.size());
  for (std::size_t i = 0; i < line.size(); ++i) digits[i] = line.substr(i, 1);
  return digits;
}

// A line stays on the board, so one look before the last move finds any game that went on too long.
std::optional<Board> Connect4::after_columns(std::string_view line) const {
  if (!layout_->gravity || !narrow_layout_) return std::nullopt;
  const auto play_in = [&](auto layout) -> std::optional<Board> {
    BasicPosition<decltype(layout)> now(0, 0, layout);
    auto before = now;
    for (const char digit : line) {
      const int column = digit - layout_->first_column_name();
      if (column < 0 || column >= layout->columns || !now.can_play(column)) return std::nullopt;
      before = std::exchange(now, now.after(static_cast<Move>(column)));
    }
    if (before.is_lost() || layout->has_line(before.mine())) return std::nullopt;
    return Board{now.in(layout_.get()), line.size() % 2 == 0 ? Color::red : Color::blue};
  };
  return layout_->is_standard() ? play_in(Standard()) : play_in(narrow_layout());
}

Board Connect4::position(std::string_view line) const {
  if (const std::optional<Board> board = after_columns(line)) return *board;
  if (!is_cells_line(line)) return games::Rules<Board>::position(line);
  return parse_cells(line.substr(0, line.size() - 2), parse_color(line.substr(line.size() - 1)));
}

Move Connect4::parse_move(const Board& in, std::string_view text) const {
  const int column = text.empty() ? -1 : lowercase(text[0]) - layout_->first_column_name();
  const int row = text.size() == 2 ? text[1] - '1' : 0;
  if (text.size() != (layout_->gravity ? 1 : 2) || column < 0 || column >= layout_->columns || row < 0 ||
      row >= layout_->rows) {
    throw InputError(layout_->gravity ? fmt::format("{} is not a column from {} to {}", in_quotes(text),
                                                    layout_->first_column, ruler_of(*layout_).back())
                                      : fmt::format("{} is not {}", in_quotes(text), info().move_prompt));
  }
  const auto move = static_cast<Move>(layout_->gravity ? column : (column * layout_->column_bits) + row);
  if (!in.position.can_play(move))
    throw InputError(layout_->gravity ? fmt::format("column {} is full", text) : fmt::format("{} is taken", text));
  return move;
}

std::string Connect4::play(std::string_view line, std::string_view move) const {
  if (!is_cells_line(line)) return games::Rules<Board>::play(line, move);
  const Board board = position(line);
  return to_cells_line(board.after(parse_move(board, move)));
}

bool Connect4::has_forced_win(std::string_view line, int within) const {
  const Board board = position(line);
  return layout_->is_standard() ? games::is_decided(board.position.in(Standard()), within)
                                : games::is_decided(board, within);
}

int Connect4::plies(std::string_view line) const { return position(line).position.plies(); }

std::size_t Connect4::side_to_move(std::string_view line) const {
  return is_cells_line(line) ? static_cast<std::size_t>(position(line).to_move) : moves_in(line).size() % 2;
}

bool Connect4::is_move(std::string_view /*line*/, std::string_view word) const {
  return layout_->gravity ? to_integer(word).has_value() : is_letter(word[0]) && is_digits(word.substr(1));
}

std::string Connect4::explain_score(double score) const {
  const int cells = layout_->cells();
  return cells % 2 == 0 ? fmt::format(" with its disc number {}", (cells / 2.0) + 1 - std::abs(score)) : "";
}

// A score is half of the cells that are empty before the winning move, rounded up.
std::optional<int> Connect4::moves_to_win(std::string_view line, double score) const {
  const int until_last = position(line).plies_left() - (2 * static_cast<int>(std::abs(score))) + 1;
  return ((score > 0 ? until_last : until_last - 1) / 2) + 1;
}

Board Connect4::parse_cells(std::string_view cells, std::optional<Color> to_move) const {
  const Layout<Uint128>& layout = *layout_;
  Uint128 red = 0;
  Uint128 blue = 0;
  for (int i = 0; i < layout.cells(); ++i) {
    const char letter = lowercase(cells.at(static_cast<std::size_t>(i)));
    if (letter != 'r' && letter != 'b' && letter != '.') throw InputError("a cell must be r, B or a dot");
    if (letter != '.')
      (letter == 'r' ? red : blue) |= layout.cell(i % layout.columns, layout.rows - 1 - (i / layout.columns));
  }
  refuse_floating_discs(layout, red | blue);
  if (layout.has_line(red) && layout.has_line(blue))
    throw InputError(
        fmt::format("both players have {} in a line", layout.connect == 4 ? "four" : std::to_string(layout.connect)));
  const Color side = color_to_move(count(red), count(blue), to_move);
  const Board board{{side == Color::red ? red : blue, side == Color::red ? blue : red, &layout}, side};
  if (std::set<PositionKey<Uint128>> dead_ends; !can_take_back(board.position, dead_ends)) {
    const bool may_be_blues_game = !to_move && count(red) == count(blue);
    throw InputError(fmt::format("no order of turns leads to this board{}",
                                 may_be_blues_game ? "; if Blue began, give --to-move blue" : ""));
  }
  return board;
}

}  // namespace searchlab::connect4
