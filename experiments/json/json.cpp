#include "experiments/json/json.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solvers/text/text.h"
#include "solvers/text/text_input.h"

namespace searchlab {
namespace {

/// Calls `visit` with the index of each character that isn't in a string.
template <class Visit>
void for_each_unquoted(std::string_view text, const Visit& visit) {
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      visit(i);
    }
  }
}

/// Copying or printing a value recurses, so one that nests without end would overflow the stack.
bool nests_too_deep(std::string_view text) {
  constexpr int deepest = 256;
  if (std::ssize(text) / 2 <= deepest) return false;  // as most lines are too short for more pairs of brackets
  int depth = 0;
  int most = 0;
  for_each_unquoted(text, [&](std::size_t i) {
    depth += static_cast<int>(text[i] == '[' || text[i] == '{') - static_cast<int>(text[i] == ']' || text[i] == '}');
    most = std::max(most, depth);
  });
  return most > deepest;
}

std::string with_nulls(std::string_view text) {
  std::string plain;
  std::size_t copied = 0;
  for_each_unquoted(text, [&](std::size_t i) {
    for (const std::string_view word : {"NaN", "-NaN", "Infinity", "-Infinity"}) {
      if (i < copied || !text.substr(i).starts_with(word)) continue;
      plain.append(text.substr(copied, i - copied)).append("null");
      copied = i + word.size();
    }
  });
  return plain.append(text.substr(copied));
}

Json parse_or_discard(std::string_view text) {
  return nests_too_deep(text) ? Json(Json::value_t::discarded) : Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

}  // namespace

Json parse_json(std::string_view text) {
  Json json = parse_or_discard(text);
  if (json.is_discarded()) throw InputError(fmt::format("{} is not JSON", in_quotes(text)));
  return json;
}

Json parse_object(std::string_view text) {
  Json json = parse_or_discard(text);
  if (!json.is_object()) throw InputError(fmt::format("{} is not a JSON object", in_quotes(text)));
  return json;
}

Json parse_reply_object(std::string_view text) {
  constexpr std::size_t most_fields = 1000;
  std::size_t fields = 0;
  if (text.size() > most_fields) for_each_unquoted(text, [&](std::size_t i) { fields += text[i] == ':' ? 1U : 0U; });
  if (fields > most_fields) throw InputError("it has more than the limit of " + count_of(most_fields, "field"));
  return parse_object(text);
}

Json read_json_file(const std::filesystem::path& path) {
  const std::string text = with_nulls(TextInput::from_file(path).rest());
  if (nests_too_deep(text)) throw InputError({path.string()}, "nests too deep");
  try {
    return Json::parse(std::string_view(text));
  } catch (const Json::parse_error& error) {
    const std::string_view read = std::string_view(text).substr(0, error.byte - 1);
    throw InputError({path.string(), static_cast<std::size_t>(std::ranges::count(read, '\n')) + 1},
                     "this is not valid JSON");
  } catch (const Json::out_of_range&) {
    throw InputError({path.string()}, "holds a number that is too large");
  }
}

std::string to_text(const Json& value, int indent) {
  return value.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

std::string as_text(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

}  // namespace searchlab
