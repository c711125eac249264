#include "solvers/core/json_line.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solvers/text/text.h"

namespace searchlab {

namespace {

void append_string(std::string& out, std::string_view value) {
  if (std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    out += '"';
    out += value;
    out += '"';
  } else {
    out += nlohmann::json(value).dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace

void JsonLine::begin(Holder holder) {
  holders_ += static_cast<char>(holder);
  out_ += holder == Holder::object ? '{' : '[';
}

void JsonLine::begin_field(std::string_view key) {
  assert(!holders_.empty());
  const auto holder = static_cast<Holder>(holders_.back());
  if (out_.back() != '{' && out_.back() != '[') out_ += ',';
  if (holder == Holder::lines) out_ += '\n';
  if (holder != Holder::object) return;
  append_string(out_, key);
  out_ += ':';
}

JsonLine& JsonLine::json(std::string_view key, std::string_view value) {
  begin_field(key);
  out_ += value;
  return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  begin_field(key);
  append_string(out_, value);
  return *this;
}

JsonLine& JsonLine::real(std::string_view key, double value) {
  if (value > 0 && value < 0x1p32 && value == std::floor(value)) return count(key, static_cast<std::uint64_t>(value));
  return json(key, fmt::format("{}", value));  // format_to would compile all of fmt here, for two seconds
}

JsonLine& JsonLine::seconds(std::string_view key, double value) {
  begin_field(key);
  std::array<char, 16> digits{};  // fmt takes several times as long over this form
  out_.append(digits.begin(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 6).ptr);
  return *this;
}

JsonLine& JsonLine::count(std::string_view key, std::uint64_t value) {
  return json(key, fmt::format_int(value).c_str());
}

JsonLine& JsonLine::flag(std::string_view key, bool value) { return json(key, value ? "true" : "false"); }

JsonLine& JsonLine::counts(std::string_view key, const Counts& counts) {
  open(key);
  for (const Count& count : counts) real(count.name, count.value);
  return close();
}

JsonLine& JsonLine::counters(const Counts& counters) {
  counts("counters", counters);
  if (std::ranges::count(counters, Measure::unsaid, &Count::measure) == std::ssize(counters)) return *this;
  open("measures");
  for (const Count& count : counters) {
    if (count.measure != Measure::unsaid) text(count.name, measure_names.at(static_cast<std::size_t>(count.measure)));
  }
  return close();
}

JsonLine& JsonLine::options(const Options& options) {
  open("options");
  for (const auto& [name, value] : options) {
    const bool is_count = is_digits(value) && value.size() < 16 && (value == "0" || value[0] != '0');
    is_count ? count(name, std::stoull(value)) : text(name, value);
  }
  return close();
}

JsonLine& JsonLine::open(std::string_view key, Holder holder) {
  begin_field(key);
  begin(holder);
  return *this;
}

JsonLine& JsonLine::close() {
  const auto holder = static_cast<Holder>(holders_.back());
  holders_.pop_back();
  if (holder == Holder::lines) out_ += '\n';
  out_ += holder == Holder::object ? '}' : ']';
  return *this;
}

std::string json_rows(int rows, int columns, const std::function<double(int, int)>& cell) {
  std::string text;
  JsonLine line(text, JsonLine::Holder::list);
  for (int row = 0; row < rows; ++row) {
    line.open({}, JsonLine::Holder::list);
    for (int column = 0; column < columns; ++column) line.real({}, cell(row, column));
    line.close();
  }
  line.close();
  return text;
}

std::string json_string(std::string_view text) {
  std::string quoted;
  append_string(quoted, text);
  return quoted;
}

}  // namespace searchlab
