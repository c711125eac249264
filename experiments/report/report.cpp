#include "experiments/report/report.h"

#include <utility>

#include "experiments/report/table_report.h"
#include "experiments/report/tournament_report.h"
#include "experiments/store/output_file.h"

namespace searchlab {

namespace {

Report write_part_report(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices) {
  StoredPlan stored = read_folder(folder, domains);
  Report report = stored.plan.tournament ? report_tournament(folder, stored, choices)
                                         : report_tables(folder, std::move(stored), choices);
  write_file(folder / files::report, to_markdown(report.document));
  return report;
}

}  // namespace

Report write_report(const std::filesystem::path& folder, const Domains& domains, ReportChoices choices) {
  Report whole;
  for (const StoredPart& part : stored_parts(folder, choices.only)) {
    if (!part.name.empty()) choices.only.clear();
    const Report report = write_part_report(part.folder, domains, choices);
    whole.document.insert(whole.document.end(), report.document.begin(), report.document.end());
    whole.has_faults = whole.has_faults || report.has_faults;
    whole.lacks_shards = whole.lacks_shards || report.lacks_shards;
  }
  return whole;
}

}  // namespace searchlab
