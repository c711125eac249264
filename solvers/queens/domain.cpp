#include "solvers/queens/domain.h"

#include <algorithm>
#include <numeric>

#include "solvers/kits/constraints/parts.h"
#include "solvers/text/quantity.h"

namespace searchlab::queens {
namespace {

csp::Value size_in(std::string_view line) { return static_cast<csp::Value>(parse_integer(line, 1, 5'000'000)); }

/// A variable for each column, whose value is the row of its queen. Along a diagonal the row and the column have one
/// sum, or one difference.
constraints::Model model_of(std::string_view line) {
  const csp::Value size = size_in(line);
  constraints::Model model;
  model.first_number = 1;
  std::vector<csp::Variable> columns(static_cast<std::size_t>(size));
  for (csp::Variable& column : columns) column = model.add_variable_below(size);
  std::vector<csp::Value> rising(columns.size());
  std::iota(rising.begin(), rising.end(), 0);
  model.add_all_different(columns);
  model.add_all_different(columns, rising);
  model.add_all_different(columns, {rising.rbegin(), rising.rend()});
  return model;
}

std::string draw_queens(std::string_view solution) {
  constexpr std::size_t widest = 40;
  const std::vector<std::string_view> rows = split(solution, " \t");
  std::string board;
  for (std::int64_t row = 1; rows.size() <= widest && row <= std::ssize(rows); ++row) {
    for (const std::string_view taken : rows) board += to_integer(taken) == row ? "Q " : ". ";
    board.back() = '\n';
  }
  return board;
}

std::shared_ptr<const Setting> queens_setting(const Options& options, std::string_view /*shared*/) {
  SettingParts parts = constraints::setting_parts(options, model_of);
  const bool counts = constraints::max_solutions_in(options) > 1;
  parts.solver_for = [counts](std::span<const std::string_view> instances, const Limits& /*limits*/) {
    const int largest = instances.empty() ? 0 : size_in(std::ranges::max(instances, {}, size_in));
    return largest > 200 && !counts ? "min_conflicts"
           : largest > 20           ? "csp(variable=mrv, value=random, inference=forward, restarts=100)"
                                    : "csp";
  };
  parts.show = [usual = parts.show](std::string_view instance, const Outcome& outcome, const Options& display) {
    return usual(instance, outcome, display) + draw_queens(outcome.answer.solution);
  };
  return make_setting(std::move(parts));
}

void read_sizes(TextInput& input, const Options& options, const InstanceSink& sink) {
  const std::shared_ptr<const Setting> setting = queens_setting(options, "");
  while (const auto text = input.next_entry())
    sink({setting, std::to_string(located(input.place(input.line_number()), [&] { return size_in(*text); }))});
}

void generate_sizes(std::uint64_t count, const Options& options, Random& /*random*/, const InstanceSink& sink) {
  const std::shared_ptr<const Setting> setting = queens_setting(options, "");
  for (std::uint64_t size = 4; size < 4 + count; ++size) sink({setting, std::to_string(size)});
}

}  // namespace

std::shared_ptr<const Domain> make_domain() {
  return constraints::constraint_domain(
      {.info = {.name = "queens",
                .summary = "N queens on a board of N by N, of which none attacks another",
                .instance_noun = "board"},
       .setting = queens_setting,
       .read = read_sizes,
       .generate = generate_sizes});
}

}  // namespace searchlab::queens
