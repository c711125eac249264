// Solver specs such as `astar(manhattan, weight=2)`, and the braces that sweep over them.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace searchlab {

class Definition;

/// A name or a number, with its arguments. As an argument it may have a key: in `weight=2`, the name is `2`.
struct Spec {
  std::string name;
  std::vector<Spec> arguments;
  std::string key;
  std::shared_ptr<const Definition> definition;  // where the name is that of a user's function
  std::string typed;                             // an argument's value with its letter case and its inner spaces
};

inline constexpr std::size_t deepest_spec = 32;
inline constexpr std::size_t largest_sweep = 10'000;

/// Spaces and letter case don't matter, except in a text between quotes, whose `name` has them too. Throws InputError.
Spec parse_spec(std::string_view text);

/// Every spec that the braces in `text` stand for: `{a,b}` lists and `{2..4}` counts. The last varies fastest.
std::vector<Spec> parse_sweep(std::string_view text);

/// The text between the quotes, if the spec is one.
std::optional<std::string> quoted_text(const Spec& spec);

/// The one spelling of a spec, which names a solver that was given no name.
std::string to_string(const Spec& spec);

}  // namespace searchlab
