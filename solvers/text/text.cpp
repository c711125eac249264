#include "solvers/text/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

constexpr std::size_t longest_quote = 60;

/// Levenshtein distance, one row of the table at a time.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lowercase(c);
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view delimiters) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(delimiters); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(delimiters, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(delimiters, end);
  }
  return pieces;
}

std::string capitalized(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::vector<std::string> words_in(std::string_view text) {
  std::string letters = lowercase(text);
  std::ranges::replace_if(letters, [](char c) { return !is_letter(c); }, ' ');
  const std::vector<std::string_view> words = split(letters, " ");
  return {words.begin(), words.end()};
}

bool is_among(std::string_view word, std::string_view words) { return std::ranges::count(split(words, " "), word) > 0; }

std::string in_quotes(std::string_view text) {
  if (text.size() <= longest_quote) return fmt::format("'{}'", text);
  std::size_t end = longest_quote;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // not inside a UTF-8 character
  return fmt::format("'{}...'", text.substr(0, end));
}

std::string in_words(std::span<const std::string> items, std::string_view conjunction) {
  std::string words;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) words += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    words += items[i];
  }
  return words;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t most_listed = 20;
  std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
  if (known.empty()) return message + "; there are none to choose from";

  const std::string wanted = lowercase(name.substr(0, longest_quote));
  const auto distance = [&](const std::string& candidate) { return edit_distance(wanted, lowercase(candidate)); };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (known.size() > most_listed || 2 * distance(nearest) <= std::max(wanted.size(), nearest.size())) {
    return fmt::format("{}; did you mean {}?", message, in_quotes(nearest));
  }
  return fmt::format("{}; choose {}", message, in_words(known, "or"));
}

std::size_t position_of(std::string_view name, std::span<const std::string> known, std::string_view kind) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) throw InputError(unknown_name(kind, name, known));
  return static_cast<std::size_t>(found - known.begin());
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_-+=./,:@").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return word + '\'';
}

}  // namespace searchlab
