#include "experiments/store/json_line.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>

#include <fmt/format.h>

#include "experiments/store/json.h"
#include "solvers/text/text.h"

namespace searchlab {

void JsonLine::append_string(std::string_view value) {
  if (std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    out_ += '"';
    out_ += value;
    out_ += '"';
  } else {
    out_ += Json(value).dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  }
}

void JsonLine::begin_field(std::string_view key) {
  if (out_.back() != '{') out_ += ',';
  append_string(key);
  out_ += ':';
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  begin_field(key);
  append_string(value);
  return *this;
}

JsonLine& JsonLine::real(std::string_view key, double value) {
  begin_field(key);
  fmt::format_to(std::back_inserter(out_), "{}", value);
  return *this;
}

JsonLine& JsonLine::seconds(std::string_view key, double value) {
  begin_field(key);
  std::array<char, 16> digits{};  // fmt takes several times as long over this form
  out_.append(digits.begin(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 6).ptr);
  return *this;
}

JsonLine& JsonLine::count(std::string_view key, std::uint64_t value) {
  begin_field(key);
  out_ += fmt::format_int(value).c_str();
  return *this;
}

JsonLine& JsonLine::flag(std::string_view key, bool value) {
  begin_field(key);
  out_ += value ? "true" : "false";
  return *this;
}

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

JsonLine& JsonLine::open(std::string_view key) {
  begin_field(key);
  out_ += '{';
  return *this;
}

JsonLine& JsonLine::close() {
  out_ += '}';
  return *this;
}

}  // namespace searchlab
