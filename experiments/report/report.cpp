#include "experiments/report/report.h"

#include <utility>

#include "experiments/report/table_report.h"
#include "experiments/report/tournament_report.h"
#include "experiments/store/output_file.h"

namespace searchlab {

Report write_report(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices) {
  StoredPlan stored = read_folder(folder, domains);
  Report report = stored.plan.tournament ? report_tournament(folder, stored, choices)
                                         : report_tables(folder, std::move(stored), choices);
  write_file(folder / files::report, to_markdown(report.document));
  return report;
}

}  // namespace searchlab
