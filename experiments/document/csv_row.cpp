#include "experiments/document/csv_row.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "solvers/text/encoding.h"
#include "solvers/text/quantity.h"

namespace searchlab {

CsvRow& CsvRow::text(std::string_view value) {
  const bool quoted = value.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  const bool is_formula = value.find_first_of("=+-@\t\r") == 0 && !to_real(value);
  if (quoted) fields_ += '"';
  if (is_formula) fields_ += '\'';
  const bool is_plain = std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; });
  for (const char c : is_plain ? std::string(value) : without_control_codes(value)) fields_.append(c == '"' ? 2 : 1, c);
  fields_ += quoted ? "\"," : ",";
  return *this;
}

CsvRow& CsvRow::texts(const std::vector<std::string>& values) {
  for (const std::string& value : values) text(value);
  return *this;
}

CsvRow& CsvRow::count(std::uint64_t value) {
  fields_.append(fmt::format_int(value).c_str()).push_back(',');
  return *this;
}

CsvRow& CsvRow::real(std::optional<double> value, int digits) {
  if (value && (*value == std::round(*value) || std::abs(*value) >= std::pow(10.0, digits))) {
    fields_ += fmt::format("{}", std::round(*value));
  } else if (value) {
    fields_ += fmt::format("{:.{}g}", *value, digits);
  }
  fields_ += ',';
  return *this;
}

CsvRow& CsvRow::estimate(const std::optional<stats::Estimate>& estimate) {
  real(estimate ? std::optional(estimate->value) : std::nullopt);
  if (estimate && estimate->interval) return real(estimate->interval->low).real(estimate->interval->high);
  return real(std::nullopt).real(std::nullopt);
}

std::string CsvRow::line() const { return fields_.substr(0, fields_.size() - 1) + '\n'; }

}  // namespace searchlab
