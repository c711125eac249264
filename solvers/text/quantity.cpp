#include "solvers/text/quantity.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr auto time_units = std::to_array<Unit>({{"ns", 1e-9},
                                                 {"us", 1e-6},
                                                 {"µs", 1e-6},
                                                 {"ms", 1e-3},
                                                 {"", 1},
                                                 {"s", 1},
                                                 {"sec", 1},
                                                 {"m", 60},
                                                 {"min", 60},
                                                 {"h", 3600},
                                                 {"d", 86400}});

constexpr auto size_units = std::to_array<Unit>({{"b", 1},
                                                 {"kb", 1e3},
                                                 {"mb", 1e6},
                                                 {"gb", 1e9},
                                                 {"tb", 1e12},
                                                 {"kib", 0x1p10},
                                                 {"mib", 0x1p20},
                                                 {"gib", 0x1p30},
                                                 {"tib", 0x1p40},
                                                 {"k", 0x1p10},
                                                 {"m", 0x1p20},
                                                 {"g", 0x1p30},
                                                 {"t", 0x1p40}});

template <class Number>
std::optional<Number> to_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end()) return std::nullopt;
  return number;
}

std::string without_underscores(std::string_view text) {
  std::string plain(trim(text));
  std::erase(plain, '_');
  return plain;
}

/// A number from 0 to `most`, in the base unit, if `text` is one followed by a unit.
std::optional<double> to_amount(std::string_view text, std::span<const Unit> units, double most) {
  const std::string plain = lowercase(without_underscores(text));
  const std::size_t unit_start = plain.find_last_of("0123456789.") + 1;
  const auto number = to_real(std::string_view(plain).substr(0, unit_start));
  const auto unit = std::ranges::find(units, trim(std::string_view(plain).substr(unit_start)), &Unit::name);
  if (!number || unit == units.end() || *number < 0 || *number * unit->size > most) return std::nullopt;
  return *number * unit->size;
}

}  // namespace

std::optional<std::int64_t> to_integer(std::string_view text) { return to_number<std::int64_t>(text); }

std::optional<double> to_real(std::string_view text) {
  const auto number = to_number<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::string plain = without_underscores(text);
  auto number = to_integer(plain);
  if (const auto real = to_real(plain); !number && real && std::abs(*real) < 0x1p62 && *real == std::trunc(*real)) {
    number = static_cast<std::int64_t>(*real);
  }
  if (number && *number >= least && *number <= most) return *number;
  const std::string range = most == std::numeric_limits<std::int64_t>::max()
                                ? fmt::format("of at least {}", least)
                                : fmt::format("from {} to {}", least, most);
  throw InputError(fmt::format("{} is not a whole number {}", in_quotes(text), range));
}

double parse_real(std::string_view text, double least, double most) {
  const auto number = to_real(without_underscores(text));
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(fmt::format("{} is not a number from {} to {}", in_quotes(text), least, most));
}

double parse_share(std::string_view text) {
  const bool is_percentage = text.ends_with('%');
  const auto number = to_real(trim(text.substr(0, text.size() - (is_percentage ? 1 : 0))));
  if (!number || *number < 0 || *number >= (is_percentage ? 1e6 : 1)) {
    throw InputError(fmt::format("{} is not a share such as 2% or 0.02", in_quotes(text)));
  }
  return is_percentage ? *number / 100 : *number;
}

bool parse_bool(std::string_view text) {
  const std::string word = lowercase(trim(text));
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no") return false;
  throw InputError(fmt::format("{} is neither true nor false", in_quotes(text)));
}

double parse_duration(std::string_view text) {
  constexpr double year = 365 * 86400.0;
  if (const auto seconds = to_amount(text, time_units, year)) return *seconds;
  throw InputError(fmt::format("{} is not a time of up to a year, such as 500ms, 10s or 2min", in_quotes(text)));
}

double parse_positive_duration(std::string_view text) {
  const double seconds = parse_duration(text);
  if (seconds == 0) throw InputError("the time must be more than 0");
  return seconds;
}

std::uint64_t parse_bytes(std::string_view text) {
  const auto bytes = to_amount(text, size_units, 0x1p50);
  if (bytes && *bytes >= 1) return static_cast<std::uint64_t>(*bytes);
  throw InputError(fmt::format("{} is not a size with its unit, such as 512MiB or 2GiB", in_quotes(text)));
}

std::string format_real(double number) {
  const double size = std::abs(number);
  if (size == 0) return "0";
  if (size < 1e-6 || size >= 1e18) return fmt::format("{:.3g}", number);
  if (size >= 99.95)
    return fmt::format("{}{}", number < 0 ? "-" : "", with_commas(static_cast<std::uint64_t>(std::round(size))));
  const int decimals = 2 - static_cast<int>(std::floor(std::log10(size * 1.0005)));  // 9.996 rounds to 10.0
  return fmt::format("{:.{}f}", number, decimals);
}

Unit time_unit(double seconds) {
  constexpr auto units = std::to_array<Unit>({{"h", 3600}, {"s", 1}, {"ms", 1e-3}, {"µs", 1e-6}});
  for (const Unit& unit : units) {
    if (seconds >= unit.size * 0.9995) return unit;
  }
  return {"ns", 1e-9};
}

std::string format_duration(double seconds) {
  const Unit unit = time_unit(seconds);
  return fmt::format("{} {}", format_real(seconds / unit.size), unit.name);
}

std::string format_bytes(std::uint64_t bytes) {
  constexpr auto units = std::to_array<Unit>({{"TiB", 0x1p40}, {"GiB", 0x1p30}, {"MiB", 0x1p20}, {"KiB", 0x1p10}});
  for (const Unit& unit : units) {
    const double amount = static_cast<double>(bytes) / unit.size;
    if (amount >= 1) return fmt::format("{:.{}g} {}", amount, amount < 999.5 ? 3 : 4, unit.name);
  }
  return fmt::format("{} B", bytes);
}

}  // namespace searchlab
