// A tuning. Its view is that of the tournament that gives its verdict.
#include <fmt/format.h>

#include "experiments/report/tuning_report.h"
#include "experiments/tune/tuner.h"
#include "experiments/view/kind.h"

namespace searchlab {
namespace {

class TuningKind : public Kind {
 public:
  [[nodiscard]] Workload workload(const Plan& plan) const override {
    Workload workload = tournament_kind().workload(plan);
    workload.in_words = fmt::format("Up to {} to tune, and {} for the verdict.",
                                    count_of(plan.tuning.value_or(Tuning()).games, "game"), with_commas(workload.runs));
    workload.why_not_split = "each step of a tuning needs the ones before it, so it can't be split into shards";
    workload.why_not_joined = "is a tuning, which can't be joined";
    return workload;
  }

  bool run(const Plan& plan, Journal& journal, const RunControl& control) const override {
    return run_tuning(plan, journal, control);
  }

  /// Any change leads to another path.
  std::uint64_t reuse(const StoredPlan& /*earlier*/, const Unchanged& /*unchanged*/, const Plan& /*plan*/,
                      Journal& /*journal*/) const override {
    return 0;
  }

  [[nodiscard]] std::vector<std::uint64_t> unfinished_shards(StoredPlan stored) const override {
    return tournament_kind().unfinished_shards(std::move(stored));
  }

  [[nodiscard]] View view(StoredPlan stored, const std::vector<std::string>& only) const override {
    return tournament_kind().view(std::move(stored), only);
  }

  [[nodiscard]] Report report(const CsvFolder& folder, StoredPlan stored, const ReportChoices& choices) const override {
    return report_tuning(folder, stored, choices);
  }
};

}  // namespace

const Kind& tuning_kind() {
  static const TuningKind kind;
  return kind;
}

}  // namespace searchlab
