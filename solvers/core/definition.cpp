#include "solvers/core/definition.h"

#include <utility>

#include <fmt/format.h>

namespace searchlab {
namespace {

void adopt_definitions(SolverRecipe& recipe, const Spec& spec) {
  for (const Spec& argument : spec.arguments) adopt_definitions(recipe, argument);
  if (!spec.definition) return;
  recipe.build = [definition = spec.definition, build = std::move(recipe.build)] { return definition->adopt(build); };
  if (!recipe.traced) return;
  recipe.traced = [definition = spec.definition, build = std::move(recipe.traced)](Trace& trace) {
    return definition->adopt([&] { return build(trace); });
  };
}

}  // namespace

SolverRecipe recipe_of(const Setting& setting, const Spec& spec) {
  SolverRecipe recipe = spec.definition ? spec.definition->solver(spec, setting) : setting.solver(spec);
  adopt_definitions(recipe, spec);
  return recipe;
}

std::string json_rows(int rows, int columns, const std::function<int(int, int)>& cell) {
  std::string text = "[";
  for (int row = 0; row < rows; ++row) {
    text += row == 0 ? "[" : ",[";
    for (int column = 0; column < columns; ++column) {
      text += fmt::format_int(cell(row, column)).c_str();
      text += column + 1 < columns ? ',' : ']';
    }
  }
  return text + ']';
}

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : valid_utf8(text)) {
    const bool is_plain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\';
    quoted += is_plain ? std::string(1, c) : fmt::format("\\u{:04x}", static_cast<int>(c));
  }
  return quoted + '"';
}

}  // namespace searchlab
