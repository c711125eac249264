#include "solvers/connect4/board.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/core/json_line.h"
#include "solvers/search/hash.h"
#include "solvers/text/text.h"

namespace searchlab::connect4 {
namespace {

/// `cells` upside down, or with rows for columns.
Uint128 turned(const Layout<Uint128>& layout, Uint128 cells, bool swaps_sides) {
  Uint128 image = 0;
  for (int x = 0; x < layout.columns; ++x) {
    for (int y = 0; y < layout.rows; ++y) {
      if ((cells & layout.cell(x, y)) != 0)
        image |= swaps_sides ? layout.cell(y, x) : layout.cell(x, layout.rows - 1 - y);
    }
  }
  return image;
}

}  // namespace

Color parse_color(std::string_view text) {
  const std::string word = lowercase(trim(text));
  if (word == "red" || word == "r") return Color::red;
  if (word == "blue" || word == "b") return Color::blue;
  throw InputError(fmt::format("{} is neither red nor blue", in_quotes(text)));
}

std::uint64_t Board::symmetry_key() const {
  const Layout<Uint128>& layout = position.layout();
  const int images = layout.gravity ? 1 : layout.rows == layout.columns ? 4 : 2;
  std::uint64_t least = UINT64_MAX;
  std::pair discs(position.mine(), position.theirs());
  for (int image = 0; image < images; ++image) {
    if (image > 0) discs = {turned(layout, discs.first, image == 2), turned(layout, discs.second, image == 2)};
    const std::pair mirror(layout.mirrored(discs.first), layout.mirrored(discs.second));
    least = std::min({least, search::hash_state(discs), search::hash_state(mirror)});
  }
  return least;
}

std::string Board::name(Move move) const {
  const Layout<Uint128>& layout = position.layout();
  if (layout.gravity) return {static_cast<char>(layout.first_column_name() + move)};
  return {static_cast<char>('a' + (move / layout.column_bits)), static_cast<char>('1' + (move % layout.column_bits))};
}

char Board::letter_at(int column, int row) const {
  const Uint128 bit = position.layout().cell(column, row);
  if ((position.empty() & bit) != 0) return '.';
  return disc_letter((position.mine() & bit) != 0 ? to_move : other(to_move));
}

std::string Board::letters() const {
  const Rules& rules = position.layout();
  std::string all;
  for (int i = 0; i < rules.cells(); ++i) all += letter_at(i % rules.columns, rules.rows - 1 - (i / rules.columns));
  return all;
}

std::string Board::draw() const {
  const Rules& rules = position.layout();
  std::string lines;
  for (int row = rules.rows - 1; row >= 0; --row) {
    if (!rules.gravity) lines += fmt::format("{} ", row + 1);
    for (int column = 0; column < rules.columns; ++column)
      lines += {letter_at(column, row), column + 1 < rules.columns ? ' ' : '\n'};
  }
  return fmt::format("{}{}{}\n", lines, rules.gravity ? "" : "  ", fmt::join(ruler_of(rules), " "));
}

std::string Board::json() const {
  const Rules& rules = position.layout();
  return json_rows(rules.rows, rules.columns, [&](int row, int column) {
    const char letter = letter_at(column, rules.rows - 1 - row);
    return letter == '.' ? 0 : letter == disc_letter(to_move) ? 1 : -1;
  });
}

std::string ruler_of(const Rules& rules) {
  std::string ruler(static_cast<std::size_t>(rules.columns), 0);
  std::iota(ruler.begin(), ruler.end(), rules.first_column_name());
  return ruler;
}

}  // namespace searchlab::connect4
