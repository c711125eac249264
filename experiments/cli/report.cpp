// `searchlab report`
#include "experiments/report/report.h"

#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"

namespace searchlab::cli {
namespace {

Exit rebuild(const CommandLine& line, const Domains& domains) {
  return print_report(
      write_report(line.operands().front(), domains, {line.values("only"), line.value("metric").value_or("")}));
}

}  // namespace

Exit print_report(const Report& report) {
  print(to_plain_text(report.document));
  return report.has_faults ? Exit::negative_verdict : Exit::done;
}

Command report_command() {
  return {.name = "report",
          .operands = "DIR",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "Rebuilds the tables of a result folder, also of an unfinished one.",
          .example = "searchlab report my-results --only blank-last --metric generated",
          .flags = {{"only", "NAME", "keep only this set or solver; may be repeated", /*repeats=*/true},
                    {"metric", "COUNTER", "the counter that the tables compare (default: expanded)"}},
          .action = rebuild};
}

}  // namespace searchlab::cli
