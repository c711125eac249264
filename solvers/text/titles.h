// Tells titles from rows. The worst that a reader can do is to answer for a board that isn't in the file, so a line is
// skipped only if it holds a word and isn't shaped like a row. Each reader refuses a title that stands among rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/text/text_input.h"

namespace searchlab {

/// Whether `line` holds a word or the headings of columns, and most of it can't be cells, which are written with
/// `cell_characters`.
bool is_title(std::string_view line, std::string_view cell_characters);

/// Whether it is a title even where it has the shape of a row: a row in a strange alphabet has fewer different letters
/// than a real word, or else no letter twice.
bool is_surely_text(std::string_view line);

struct SortedLine {
  /// A `gap` is blank, a comment or a rule.
  enum class Kind : std::uint8_t { gap, title, row };

  std::string text;  // of a row, without its comment
  std::size_t number = 0;
  Kind kind = Kind::row;
};

struct RowForm {
  std::string cell_characters;                   // with `#` among them, only a title after it is a comment
  bool rows_line_up = false;                     // so a line that is just as long has their shape
  std::vector<std::size_t> lengths;              // in cells, of a row that has no other to be compared with
  std::function<bool(std::string_view)> is_row;  // for what the domain knows to be one, despite its words
};

/// Every line, not yet sorted. `watch` sees each as it comes, and may throw InputError.
std::vector<SortedLine> read_lines(TextInput& input, const std::function<void(std::string_view)>& watch = nullptr);

void sort_lines(std::span<SortedLine> lines, const RowForm& form);

/// Whether `line` has as many cells as `row`, written in the same way.
bool is_shaped_like(std::string_view line, std::string_view row);

/// The cause for refusing a line that would be a title anywhere else.
std::string among_rows(std::string_view line);

}  // namespace searchlab
