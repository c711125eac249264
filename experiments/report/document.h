// A report as headings, paragraphs and tables of plain text. Each renderer escapes that text in its own way.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace searchlab {

struct Heading {
  int level = 1;
  std::string text;
};

struct Paragraph {
  std::string text;
};

struct List {
  std::vector<std::string> items;
};

/// Lines that must keep their spacing, such as a drawn board.
struct Picture {
  std::string lines;
};

enum class Align : std::uint8_t { left, right };

struct Table {
  struct Column {
    std::string heading;
    Align align = Align::right;
    std::string group;  // a heading over several neighboring columns
  };
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;

  /// Leaves out each column that is empty in every row.
  void drop_empty_columns();
};

using Block = std::variant<Heading, Paragraph, List, Picture, Table>;
using Document = std::vector<Block>;

std::string to_markdown(const Document& document);

/// For a terminal.
std::string to_plain_text(const Document& document);

}  // namespace searchlab
