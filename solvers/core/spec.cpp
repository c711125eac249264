#include "solvers/core/spec.h"

#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "solvers/system/error.h"
#include "solvers/text/encoding.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// The text of a spec, and a position in it.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(lowercase(without_typography(text))) {
    constexpr std::size_t longest_spec = 10'000;
    if (text_.size() > longest_spec) fail(fmt::format("it is longer than {}", count_of(longest_spec, "character")));
  }

  /// The next character that isn't a space, or 0 at the end.
  char peek() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return text_[at_];
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  /// Takes the characters up to the first of `stops`.
  std::string take_until(std::string_view stops) {
    const std::size_t start = std::exchange(at_, std::min(text_.find_first_of(stops, at_), text_.size()));
    return text_.substr(start, at_ - start);
  }

  void expect(char wanted) {
    if (!take(wanted)) fail(fmt::format("expected '{}' {}", wanted, position()));
  }

  void expect_end() {
    if (peek() != 0) fail(fmt::format("expected the end {}", position()));
  }

  void check_depth(std::size_t depth) const {
    if (depth > deepest_spec) fail(fmt::format("it is nested more than {} deep", deepest_spec));
  }

  [[nodiscard]] std::string position() const {
    return at_ == text_.size() ? "at the end" : "before " + in_quotes(text_.substr(at_));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("in the spec {}: {}", in_quotes(text_), cause));
  }

 private:
  std::string text_;
  std::size_t at_ = 0;
};

std::string take_word(Cursor& cursor) {
  if (cursor.peek() == '{') cursor.fail("braces sweep over several solvers, and only one fits here");
  std::string word = cursor.take_until("(),={}");
  std::erase_if(word, is_space);
  if (word.empty()) cursor.fail("expected a name or a value " + cursor.position());
  return word;
}

// spec = word [ "(" [ argument { "," argument } ] ")" ]        argument = [ word "=" ] spec
Spec take_spec(Cursor& cursor, std::size_t depth) {
  cursor.check_depth(depth);
  Spec spec;
  spec.name = take_word(cursor);
  if (depth > 0 && cursor.take('=')) spec.key = std::exchange(spec.name, take_word(cursor));
  if (cursor.take('(') && !cursor.take(')')) {
    do {
      spec.arguments.push_back(take_spec(cursor, depth + 1));
    } while (cursor.take(','));
    cursor.expect(')');
  }
  return spec;
}

using Texts = std::vector<std::string>;

void check_sweep_size(const Cursor& cursor, std::uint64_t size) {
  if (size > largest_sweep) cursor.fail(fmt::format("it sweeps over more than {}", count_of(largest_sweep, "solver")));
}

/// Appends `2`, `3` and `4` for `2..4`, and any other choice as it is.
void append_choice(const Cursor& cursor, Texts& choices, std::string_view choice) {
  const std::size_t dots = choice.find("..");
  if (dots == std::string_view::npos) {
    choices.emplace_back(choice);
    check_sweep_size(cursor, choices.size());
    return;
  }
  const auto first = to_integer(trim(choice.substr(0, dots)));
  const auto last = to_integer(trim(choice.substr(dots + 2)));
  if (!first || !last || *first > *last) cursor.fail("a range goes up in whole numbers, as in {2..4}");
  for (std::int64_t number = *first;; ++number) {
    append_choice(cursor, choices, std::to_string(number));
    if (number == *last) break;
  }
}

/// Replaces each text by itself followed by each choice.
void append_each(Texts& texts, const Texts& choices) {
  Texts longer;
  longer.reserve(texts.size() * choices.size());
  for (std::string& text : texts) {
    for (std::size_t i = 0; i + 1 < choices.size(); ++i) longer.push_back(text + choices[i]);
    longer.push_back(std::move(text) + choices.back());
  }
  texts = std::move(longer);
}

/// Expands the text up to the end, or up to the comma or brace that ends one choice.
Texts take_sweep(Cursor& cursor, std::size_t depth) {
  cursor.check_depth(depth);
  Texts texts{""};
  std::string plain;  // what all the texts go on with
  for (int open_parentheses = 0;;) {
    const char next = cursor.peek();
    if (next == 0 || next == '}' || (next == ',' && open_parentheses == 0)) {
      append_each(texts, {plain});
      return texts;
    }
    cursor.take(next);
    if (next != '{') {
      open_parentheses += static_cast<int>(next == '(') - static_cast<int>(next == ')');
      plain += next + cursor.take_until("(),{}");
      continue;
    }
    Texts choices;
    do {
      for (const std::string& choice : take_sweep(cursor, depth + 1)) append_choice(cursor, choices, choice);
    } while (cursor.take(','));
    cursor.expect('}');
    append_each(texts, {std::exchange(plain, {})});
    check_sweep_size(cursor, texts.size() * choices.size());
    append_each(texts, choices);
  }
}

}  // namespace

Spec parse_spec(std::string_view text) {
  Cursor cursor(text);
  Spec spec = take_spec(cursor, 0);
  cursor.expect_end();
  return spec;
}

std::vector<Spec> parse_sweep(std::string_view text) {
  Cursor cursor(text);
  const Texts texts = take_sweep(cursor, 0);
  cursor.expect_end();
  std::vector<Spec> specs;
  specs.reserve(texts.size());
  for (const std::string& one : texts) specs.push_back(parse_spec(one));
  return specs;
}

std::string to_string(const Spec& spec) {
  std::string text = spec.key.empty() ? spec.name : fmt::format("{}={}", spec.key, spec.name);
  for (const Spec& argument : spec.arguments) {
    text += &argument == spec.arguments.data() ? "(" : ", ";
    text += to_string(argument);
  }
  return spec.arguments.empty() ? text : text + ")";
}

}  // namespace searchlab
