#include "experiments/trace/trace_tables.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/document/csv_row.h"
#include "experiments/document/figures.h"
#include "solvers/core/json_line.h"
#include "solvers/core/judge.h"
#include "solvers/kits/games/playable.h"
#include "solvers/search/game.h"

namespace searchlab {
namespace {

using TraceField = std::variant<std::monostate, double, std::string>;
using TraceRowSink = std::function<void(std::vector<TraceField>)>;

std::vector<std::string> trace_columns(const TracedSearch& search) {
  if (search.is_game())
    return {"step", "parent", "ply", "move", "alpha", "beta", "value", "source", "cut_off", "instance", "solver"};
  if (search.has_constraints())
    return {"step", "depth", "action", "variable", "value", "pruned", "conflicts", "instance", "solver"};
  return {"step", "state", "parent", "g", "h", "f", "frontier", "goal", "instance", "solver"};
}

TraceField finite_or_none(double value) { return std::isfinite(value) ? TraceField(value + 0.0) : TraceField(); }

void path_rows(const PathTrace& trace, const TraceRowSink& sink) {
  const std::vector<std::uint32_t> sizes = trace.frontier_sizes();
  for (std::uint32_t number = 1; const auto& [node, parent, is_goal] : trace.steps()) {
    sink({static_cast<double>(number), trace.states()[node.state],
          parent == PathTrace::none ? TraceField() : trace.states()[trace.steps()[parent].node.state], node.g,
          finite_or_none(node.h), finite_or_none(node.f), static_cast<double>(sizes[number]), is_goal ? 1.0 : 0.0});
    ++number;
  }
}

void game_rows(const GameTrace& trace, const TraceRowSink& sink) {
  const auto bounded = [](double value) {
    return std::abs(value) < search::infinity ? TraceField(value + 0.0) : TraceField();
  };
  for (double number = 1; const GameTrace::Node& node : trace.nodes()) {
    const auto [alpha, beta] = node.window.value_or(GameTrace::Window{-search::infinity, search::infinity});
    sink({number++, node.parent == GameTrace::none ? TraceField() : node.parent + 1.0, static_cast<double>(node.ply),
          node.move, bounded(alpha), bounded(beta), bounded(node.value.value_or(search::infinity)),
          node.value ? std::string(to_string(node.source)) : TraceField(),
          fmt::format("{}", fmt::join(node.cut_off, " "))});
  }
}

void constraint_rows(const ConstraintTrace& trace, const TraceRowSink& sink) {
  const auto number_in = [](const auto& count) {
    return count ? TraceField(static_cast<double>(*count)) : TraceField();
  };
  for (double number = 1; const auto& [depth, action, variable, value, pruned, conflicts] : trace.steps())
    sink({number++, number_in(depth), action, variable, value, pruned, number_in(conflicts)});
}

void for_each_trace_row(const TracedSearch& search, const TraceRowSink& sink) {
  const auto named = [&](std::vector<TraceField> fields) {
    fields.insert(fields.end(), {static_cast<double>(search.number), search.solver->name});
    sink(std::move(fields));
  };
  path_rows(search.trace.path, named);
  game_rows(search.trace.game, named);
  constraint_rows(search.trace.constraints, named);
}

std::string format_cost_so_far(double value) { return std::isinf(value) ? "∞" : format_cost(value); }

/// After each step: the nodes in the order in which they joined, each with its f, or their number if they are many.
std::vector<std::string> written_frontiers(const PathTrace& trace) {
  constexpr std::uint32_t most_written = 12;
  std::vector<std::string> written;
  std::vector<const PathTrace::Wait*> waiting;
  auto next = trace.waits().begin();
  for (const std::uint32_t size : trace.frontier_sizes()) {
    const std::size_t step = written.size();
    if (size > most_written) {
      written.push_back(count_of(size, "node"));
      continue;
    }
    for (; next != trace.waits().end() && next->first <= step; ++next) waiting.push_back(&*next);
    std::erase_if(waiting, [&](const PathTrace::Wait* wait) { return wait->end <= step; });
    std::string& text = written.emplace_back();
    for (const PathTrace::Wait* wait : waiting)
      text += fmt::format("{}{} ({})", text.empty() ? "" : ", ", trace.states()[wait->node.state],
                          format_cost_so_far(wait->node.f));
  }
  return written;
}

Table expansions_table(const PathTrace& trace) {
  Table table{{{"Step"},
               {"State", Align::left},
               {"Parent", Align::left},
               {"g"},
               {"h"},
               {"f"},
               {"Frontier afterward (f)", Align::left}}};
  const std::vector<std::string> frontiers = written_frontiers(trace);
  for (const auto& [node, parent, is_goal] : trace.steps()) {
    const std::size_t number = table.rows.size() + 1;
    table.rows.push_back({std::to_string(number), trace.states()[node.state] + (is_goal ? " (goal)" : ""),
                          parent == PathTrace::none ? "" : trace.states()[trace.steps()[parent].node.state],
                          format_cost_so_far(node.g), format_cost_so_far(node.h), format_cost_so_far(node.f),
                          frontiers[number]});
  }
  return table;
}

Table game_tree_table(const GameTrace& trace) {
  Table table{{{"Step"},
               {"Moves", Align::left},
               {"Turn", Align::left},
               {"α"},
               {"β"},
               {"Value"},
               {"From", Align::left},
               {"Cut off", Align::left}}};
  std::vector<std::string> line;
  for (const GameTrace::Node& node : trace.nodes()) {
    line.resize(node.ply);
    if (node.ply > 0) line.back() = node.move;
    table.rows.push_back(
        {std::to_string(table.rows.size() + 1), line.empty() ? "root" : fmt::format("{}", fmt::join(line, " ")),
         node.is_max ? "max" : "min", node.window ? games::format_value(node.window->alpha) : "",
         node.window ? games::format_value(node.window->beta) : "", node.value ? games::format_value(*node.value) : "",
         std::string(node.value ? to_string(node.source) : ""), fmt::format("{}", fmt::join(node.cut_off, " "))});
  }
  table.drop_empty_columns();
  return table;
}

Table assignments_table(const ConstraintTrace& trace) {
  Table table{{{"Step"},
               {"Depth"},
               {"Action", Align::left},
               {"Variable", Align::left},
               {"Value", Align::left},
               {"Pruned", Align::left},
               {"Conflicts"}}};
  const auto text_of = [](const auto& count) { return count ? std::to_string(*count) : ""; };
  for (const auto& [depth, action, variable, value, pruned, conflicts] : trace.steps())
    table.rows.push_back(
        {std::to_string(table.rows.size() + 1), text_of(depth), action, variable, value, pruned, text_of(conflicts)});
  table.drop_empty_columns();
  return table;
}

}  // namespace

std::string trace_csv_header(const TracedSearch& search) { return CsvRow().texts(trace_columns(search)).line(); }

std::string trace_csv(const TracedSearch& search) {
  std::string text;
  for_each_trace_row(search, [&](const std::vector<TraceField>& fields) {
    CsvRow row;
    for (const TraceField& field : fields) {
      if (const auto* const number = std::get_if<double>(&field)) {
        row.real(*number, CsvRow::cost_digits);
      } else {
        row.text(std::holds_alternative<std::string>(field) ? std::get<std::string>(field) : "");
      }
    }
    text += row.line();
  });
  return text;
}

std::string trace_jsonl(const TracedSearch& search) {
  const std::vector<std::string> columns = trace_columns(search);
  std::string text;
  for_each_trace_row(search, [&](const std::vector<TraceField>& fields) {
    JsonLine line(text);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (const auto* const number = std::get_if<double>(&fields[i])) line.real(columns[i], *number);
      if (const auto* const words = std::get_if<std::string>(&fields[i])) line.text(columns[i], *words);
    }
    line.end();
  });
  return text;
}

Document trace_document(const TracedSearch& search) {
  Document document{Heading{1, fmt::format("{} on instance {}", search.solver->name, search.number)},
                    Paragraph{search.summary()}};
  Table table = search.is_game()           ? game_tree_table(search.trace.game)
                : search.has_constraints() ? assignments_table(search.trace.constraints)
                                           : expansions_table(search.trace.path);
  if (!table.rows.empty()) document.emplace_back(std::move(table));
  return document;
}

}  // namespace searchlab
