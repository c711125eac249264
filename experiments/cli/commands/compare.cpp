// `searchlab compare`
#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"
#include "experiments/regression/comparison.h"

namespace searchlab::cli {
namespace {

Exit compare(const CommandLine& line, const KnownDomains& domains) {
  ComparisonRules rules{.strict = line.has("strict")};
  rules.threshold = line.parsed("threshold", parse_share).value_or(rules.threshold);
  rules.drift = line.parsed("drift", parse_share).value_or(rules.drift);
  std::vector<Snapshot> snapshots;
  snapshots.reserve(line.operands().size());
  for (const std::string& path : line.operands()) snapshots.push_back(read_snapshot(path, domains));
  const Report report = compare_snapshots(snapshots, rules);
  print(to_markdown(report.document));
  return verdict(report.has_faults);
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .operands = "OLD NEW...",
          .summary = "Compares result folders, or the JSON files of Google Benchmark or hyperfine, in Markdown.",
          .example = "searchlab compare before after",
          .flags = {{"threshold", "SHARE", "the least change of time that counts (default 5%)"},
                    {"drift", "SHARE", "the allowance for the machine's drift between the two runs (default 40%)"},
                    {"strict", "", "fail on `undecided` too"}},
          .action = compare};
}

}  // namespace searchlab::cli
