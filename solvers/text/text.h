// Small operations on strings that readers and messages share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace searchlab {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lowercase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Whether `text` is one or more digits and nothing else.
bool is_digits(std::string_view text);

std::string lowercase(std::string_view text);
std::string capitalized(std::string text);
std::string_view trim(std::string_view text);

/// The pieces of `text` between any of `delimiters`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view delimiters);

/// The words of a text, in lower case and without numbers or punctuation.
std::vector<std::string> words_in(std::string_view text);

/// Whether `word` is among `words`, which stand between spaces.
bool is_among(std::string_view word, std::string_view words);

/// `text` in quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

/// `text` as one word for a shell.
std::string shell_word(std::string_view text);

/// "a, b and c", or with another conjunction.
std::string in_words(std::span<const std::string> items, std::string_view conjunction = "and");

/// "1 board" or "1,200 boards".
std::string count_of(std::uint64_t count, std::string_view noun);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// The message for a `name` that is not among the `known` ones of its `kind`, with the nearest as a suggestion.
std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> known);

/// The position of `name` among the `known` ones. Throws InputError with that message.
std::size_t position_of(std::string_view name, std::span<const std::string> known, std::string_view kind);

}  // namespace searchlab
