#include "experiments/store/record.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "experiments/json/fields.h"

namespace searchlab {

bool is_field_of_record(std::string_view name) {
  constexpr auto fields = std::to_array<std::string_view>(
      {"id",           "set",           "instance",     "solver",   "repetition", "status",      "cost",
       "solution",     "reason",        "seconds",      "counters", "measures",   "cpu_seconds", "harness_seconds",
       "pace_seconds", "setup_seconds", "memory_bytes", "loops",    "batch",      "optimal",     "claimed_bound"});
  return std::ranges::find(fields, name) != fields.end();
}

std::vector<std::string> detail_columns(const DomainInfo& info) {
  std::vector<std::string> names = info.details;
  std::erase_if(names, [](const std::string& name) { return name.ends_with('_'); });
  return names;
}

std::optional<double> find_figure(const Answer& answer, std::string_view name) {
  const std::optional<double> finding = find_count(answer.findings, name);
  return finding ? finding : find_count(answer.details, name);
}

void write_outcome(JsonLine& line, const Outcome& outcome, WithSolution with_solution) {
  const Answer& answer = outcome.answer;
  line.text("status", to_string(answer.status));
  if (outcome.cost) line.real("cost", *outcome.cost);
  if (with_solution == WithSolution::yes && (answer.status == Status::solved || !answer.solution.empty())) {
    line.text("solution", answer.solution);
  }
  for (const Count& finding : answer.findings) line.real(finding.name, finding.value);
  for (const auto& [name, value] : answer.details) {
    if (std::isfinite(value)) line.real(is_field_of_record(name) ? "detail_" + name : name, value);
  }
  if (answer.status != Status::solved) line.text("reason", answer.reason);
  line.seconds("seconds", outcome.seconds).counters(outcome.counters);
}

JsonLine& write_improvement(JsonLine& line, const Improvement& improvement) {
  if (improvement.cost) line.real("cost", *improvement.cost);
  return line.seconds("seconds", improvement.seconds)
      .count("expanded", improvement.expanded)
      .text("solution", improvement.solution);
}

void write_sample(JsonLine& line, const Sample& sample, WithSolution with_solution) {
  write_outcome(line, sample.outcome, with_solution);
  if (sample.cpu_seconds) line.seconds("cpu_seconds", *sample.cpu_seconds);
  if (sample.harness_seconds) line.seconds("harness_seconds", *sample.harness_seconds);
  if (sample.pace_seconds) line.seconds("pace_seconds", *sample.pace_seconds);
  line.seconds("setup_seconds", sample.setup_seconds).count("memory_bytes", sample.memory_bytes);
  if (sample.loops > 1) line.count("loops", sample.loops);
  if (sample.batch > 1) line.count("batch", sample.batch);
}

Improvement read_improvement(const Json& object) {
  return {text_field(object, "solution"), real_field(object, "seconds").value_or(0), count_field(object, "expanded"),
          real_field(object, "cost")};
}

Sample read_sample(const Json& object, const DomainInfo& info) {
  Sample sample;
  Outcome& outcome = sample.outcome;
  outcome.answer = {.status = status_field(object), .reason = text_field(object, "reason", "")};
  if (outcome.answer.reason.empty() && outcome.answer.status != Status::solved)
    outcome.answer.reason = "the solver gave no reason";
  if (const Json* solution = find_field(object, "solution")) outcome.answer.solution = as_text(*solution);
  outcome.cost = real_field(object, "cost");
  outcome.seconds = real_field(object, "seconds").value_or(0);
  outcome.counters = read_counters(object);
  for (const std::string& name : info.findings) {
    if (const Json* finding = find_field(object, name)) outcome.answer.findings.push_back(to_count(name, *finding));
  }
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    if (is_moderate(value) && !is_field_of_record(key) && !find_count(outcome.answer.findings, key))
      outcome.answer.details.push_back(to_count(key, value));
  }
  sample.cpu_seconds = real_field(object, "cpu_seconds");
  sample.harness_seconds = real_field(object, "harness_seconds");
  sample.pace_seconds = real_field(object, "pace_seconds");
  sample.setup_seconds = real_field(object, "setup_seconds").value_or(0);
  sample.memory_bytes = count_field(object, "memory_bytes", 0);
  sample.loops = count_field(object, "loops", 1);
  sample.batch = count_field(object, "batch", 1);
  return sample;
}

}  // namespace searchlab
