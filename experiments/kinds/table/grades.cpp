#include "experiments/kinds/table/grades.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/document/csv_row.h"
#include "experiments/json/fields.h"
#include "experiments/kinds/kind.h"
#include "experiments/plan/suite.h"
#include "experiments/results/verdicts.h"
#include "experiments/run/proofs.h"
#include "solvers/core/judge.h"

namespace searchlab {
namespace {

struct Mark {
  std::string instance;
  Run run;
  std::optional<double> best_cost;

  [[nodiscard]] bool is_correct() const { return run.finished() && run.is_checked; }
};

struct Student {
  std::string name;
  std::vector<Mark> marks;
};

/// A run finds the optimum only for submissions and for users' claims, and an older folder has no proofs at all.
void complete_proofs(Results& results, const NameFilter& filter) {
  std::vector<RunId> open;
  for_each_run(results.plan, [&](RunId id) {
    const Run& run = results[id];
    const RunId instance{id.set, id.instance};
    const bool is_graded =
        filter.keeps_set(results.plan.sets[id.set].name) && filter.keeps_solver(results.plan.solvers[id.solver].name);
    if (is_graded && run.finished() && (!run.is_checked || !run.is_optimal) && results.proof_on(instance) == nullptr &&
        (open.empty() || open.back() != instance))
      open.push_back(instance);
  });
  find_proofs(results.plan, open, {}, [&](JournalEntry proof) {
    results.proofs[results.plan.sets[proof.run.set].name][proof.run.instance] = std::move(proof.sample);
  });
  judge_by_evidence(results);
}

/// In a suite, `only` names solvers too.
std::vector<Student> students_in(const std::filesystem::path& folder, const KnownDomains& domains,
                                 const ReportChoices& choices) {
  std::vector<Student> students;
  for (const StoredPart& part : stored_parts(folder)) {
    StoredPlan stored = read_folder(part.folder, domains);
    if (workload_of(stored.plan).scores_against_others)
      throw InputError({part.folder.string()}, "is a tournament, which only --format grades takes, and only by itself");
    const NameFilter filter(choices.only, names_of(stored.plan.sets), names_of(stored.plan.solvers));
    Results results = results_of(std::move(stored), Detail::medians);
    complete_proofs(results, filter);
    for_each_run(results.plan, [&](RunId id) {
      const std::string& set = results.plan.sets[id.set].name;
      const std::string& name = results.plan.solvers[id.solver].name;
      if (!filter.keeps_set(set) || !filter.keeps_solver(name)) return;
      auto student = std::ranges::find(students, name, &Student::name);
      if (student == students.end()) student = students.insert(student, {name});
      student->marks.push_back(
          {fmt::format("instance {} of {}", results.plan.label_of(results.instance(id)), within_part(part.name, set)),
           results[id], best_known_cost(results, id.set, id.instance)});
    });
  }
  return students;
}

std::string feedback_on(const Mark& mark) {
  const Run& run = mark.run;
  if (!run.was_run()) return "not run";
  const std::string status(to_string(run.status()));
  if (!run.finished()) return status + ", " + run.outcome.answer.reason;
  if (!run.is_checked) return status + ", but unchecked: the exact solver didn't settle it within the limits";
  if (run.is_optimal != false) return run.is_optimal ? status : status + "; whether it is optimal is unchecked";
  if (!run.highest_cost) return status + " with a legal move, but another has a better result";
  return fmt::format("{} at a cost of {}, where the best known is {}", status, format_cost(*run.highest_cost),
                     format_cost(mark.best_cost.value_or(0)));
}

bool has_faults(const Student& student) {
  return std::ranges::any_of(student.marks, [](const Mark& mark) { return is_fault(mark.run.status()); });
}

}  // namespace

Export export_grades(const std::filesystem::path& folder, const KnownDomains& domains, const ReportChoices& choices) {
  const std::vector<Student> students = students_in(folder, domains, choices);
  std::string text = CsvRow()
                         .texts({"solver", "instances", "correct", "optimal", "wrong", "crashed", "limits",
                                 "first_failure", "unchecked", "unproved"})
                         .line();
  for (const auto& [name, marks] : students) {
    const auto count = [&all = marks](const auto& holds) {
      return static_cast<std::uint64_t>(std::ranges::count_if(all, holds));
    };
    const auto failed = std::ranges::find_if_not(marks, &Mark::is_correct);
    text += CsvRow()
                .text(name)
                .count(marks.size())
                .count(count(&Mark::is_correct))
                .count(count([](const Mark& mark) { return mark.is_correct() && mark.run.is_optimal == true; }))
                .count(count([](const Mark& mark) { return mark.run.has(Status::wrong); }))
                .count(count([](const Mark& mark) { return mark.run.has(Status::crashed); }))
                .count(count(
                    [](const Mark& mark) { return !is_finished(mark.run.status()) && !is_fault(mark.run.status()); }))
                .text(failed == marks.end() ? "" : fmt::format("{}: {}", failed->instance, feedback_on(*failed)))
                .count(count([](const Mark& mark) { return mark.run.is_unchecked(); }))
                .count(count([](const Mark& mark) { return mark.is_correct() && !mark.run.is_optimal; }))
                .line();
  }
  return {text, std::ranges::any_of(students, has_faults)};
}

Export export_gradescope(const std::filesystem::path& folder, const KnownDomains& domains,
                         const ReportChoices& choices) {
  const std::vector<Student> students = students_in(folder, domains, choices);
  if (students.size() != 1) throw InputError({"--only"}, "name the one solver to grade");
  Json tests = Json::array();
  for (const Mark& mark : students.front().marks) {
    tests.push_back({{"name", mark.instance},
                     {"score", mark.is_correct() ? 1 : 0},
                     {"max_score", 1},
                     {"status", mark.is_correct() ? "passed" : "failed"},
                     {"output", feedback_on(mark)}});
  }
  const Json sheet{{"test_output_format", "text"}, {"test_name_format", "text"}, {"tests", tests}};
  return {to_text(sheet, 2) + '\n', has_faults(students.front())};
}

}  // namespace searchlab
