#include "solvers/connect4/book/book.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <fmt/format.h>

#include "solvers/kits/parts.h"
#include "solvers/text/text.h"

namespace searchlab::connect4 {
namespace {

constexpr std::string_view score_letters = "zyxwvutsrqponmlkjihgfedcba0ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int lowest_score = -26;
constexpr char unsolved_letter = '?';
constexpr std::size_t letters_in_a_line = 100;

std::string book_heading(const Rules& rules) {
  return fmt::format("searchlab book, format 1, {}x{}, plies: ", rules.rows, rules.columns);
}

}  // namespace

Book::Book(Narrow layout) : layout_(layout) { by_ply_.push_back({{key_of({0, 0, layout})}, {unsolved_letter}}); }

Book Book::read(Narrow layout, TextInput& input) {
  const std::string heading = book_heading(*layout);
  const std::string_view first = input.next_line().value_or("");
  const auto plies = first.starts_with(heading) ? to_integer(trim(first.substr(heading.size()))) : std::nullopt;
  if (!plies || *plies < 0 || *plies > deepest_book)
    throw InputError(input.place(1), fmt::format("a book begins with {} and a number", in_quotes(trim(heading))));
  std::string letters;
  while (const auto line = input.next_line()) {
    for (const char letter : trim(*line)) {
      if (letter != unsolved_letter && score_letters.find(letter) == std::string_view::npos)
        throw InputError(input.place(input.line_number()), "a score in a book is a letter, 0 or ?");
      letters += letter;
    }
  }
  Book book(layout);
  book.deepen(static_cast<int>(*plies));
  std::size_t positions = 0;
  for (Ply& ply : book.by_ply_) {
    ply.letters = letters.substr(std::min(positions, letters.size()), ply.keys.size());
    positions += ply.keys.size();
  }
  if (positions != letters.size())
    throw InputError(input.place(0), fmt::format("the book has {} scores for {} positions", letters.size(), positions));
  return book;
}

std::string Book::text() const {
  std::string text = fmt::format("{}{}\n", book_heading(*layout_), plies());
  for (const Ply& ply : by_ply_) {
    for (std::size_t at = 0; at < ply.letters.size(); at += letters_in_a_line)
      text += ply.letters.substr(at, letters_in_a_line) + '\n';
  }
  return text;
}

void Book::deepen(int plies) {
  while (this->plies() < plies) {
    std::vector<std::uint64_t> keys;
    for (const std::uint64_t key : by_ply_.back().keys) {
      const Position position = position_of_key(layout_, key);
      for (const Move move : position.moves()) {
        if (const Position next = position.after(move); !next.is_over()) keys.push_back(key_of(next));
      }
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    by_ply_.push_back({keys, std::string(keys.size(), unsolved_letter)});
  }
}

std::vector<Book::Position> Book::unsolved(int ply) const {
  const auto& [keys, letters] = by_ply_.at(static_cast<std::size_t>(ply));
  std::vector<Position> positions;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (letters[i] == unsolved_letter) positions.push_back(position_of_key(layout_, keys[i]));
  }
  return positions;
}

std::optional<int> Book::score(const Position& position) const {
  if (position.is_over()) return position.score();
  const std::optional<std::size_t> place = place_of(position);
  if (!place) return std::nullopt;
  const char letter = by_ply_[static_cast<std::size_t>(position.plies())].letters[*place];
  if (letter == unsolved_letter) return std::nullopt;
  return lowest_score + static_cast<int>(score_letters.find(letter));
}

void Book::set_score(const Position& position, int score) {
  by_ply_.at(static_cast<std::size_t>(position.plies())).letters.at(place_of(position).value_or(SIZE_MAX)) =
      score_letters.at(static_cast<std::size_t>(score - lowest_score));
}

/// A drawn board may be one that no game reaches.
std::optional<std::size_t> Book::place_of(const Position& position) const {
  if (position.plies() > plies()) return std::nullopt;
  const std::vector<std::uint64_t>& keys = by_ply_[static_cast<std::size_t>(position.plies())].keys;
  const std::uint64_t key = key_of(position);
  const auto found = std::ranges::lower_bound(keys, key);
  if (found == keys.end() || *found != key) return std::nullopt;
  return found - keys.begin();
}

std::uint64_t Book::key_of(const Position& position) const {
  const std::uint64_t key = position.key().first;
  return std::min(key, layout_->mirrored(key));
}

}  // namespace searchlab::connect4
