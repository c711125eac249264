// The patterns of `parse`, which RE2 matches in linear time.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}  // namespace re2

namespace searchlab {

/// `^` and `$` hold for each line. The value of a match is its first group, or all of it if there is none.
class Pattern {
 public:
  /// Throws InputError.
  explicit Pattern(const std::string& text);

  [[nodiscard]] std::vector<std::string_view> values_in(std::string_view text) const;

 private:
  std::shared_ptr<const re2::RE2> expression_;
};

}  // namespace searchlab
