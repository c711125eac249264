#include "experiments/document/document.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace searchlab {

std::vector<Table::Group> Table::groups() const {
  if (std::ranges::all_of(columns, [](const Column& column) { return column.group.empty(); })) return {};
  std::vector<Group> groups;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (i == 0 || columns[i].group != groups.back().name) groups.push_back({columns[i].group, i});
    ++groups.back().size;
  }
  return groups;
}

void Table::drop_empty_columns() {
  for (std::ptrdiff_t column = std::ssize(columns) - 1; column >= 0; --column) {
    if (!std::ranges::all_of(rows, [&](const auto& row) { return row.begin()[column].empty(); })) continue;
    columns.erase(columns.begin() + column);
    if (static_cast<std::size_t>(column) < ditto_columns) --ditto_columns;
    for (auto& row : rows) row.erase(row.begin() + column);
  }
}

}  // namespace searchlab
