#include "experiments/plan/patterns.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "solvers/system/error.h"

namespace searchlab {

Pattern::Pattern(const std::string& text) {
  const re2::RE2 as_typed(text, re2::RE2::Quiet);
  if (!as_typed.ok()) throw InputError("this is no pattern: " + as_typed.error());
  expression_ = std::make_shared<re2::RE2>("(?m)" + text, re2::RE2::Quiet);
}

std::vector<std::string_view> Pattern::values_in(std::string_view text) const {
  std::vector<std::string_view> values;
  std::array<re2::StringPiece, 2> match;
  const int count = std::min(expression_->NumberOfCapturingGroups(), 1) + 1;
  const re2::StringPiece whole(text.data(), text.size());
  for (std::size_t at = 0;
       at <= text.size() && expression_->Match(whole, at, text.size(), re2::RE2::UNANCHORED, match.data(), count);) {
    const re2::StringPiece value = match.at(static_cast<std::size_t>(count - 1));
    values.emplace_back(value.data(), value.size());
    at = static_cast<std::size_t>(match[0].data() - text.data()) + std::max<std::size_t>(match[0].size(), 1);
  }
  return values;
}

}  // namespace searchlab
