// `searchlab report`
#include "experiments/kinds/tournament/report.h"

#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"
#include "experiments/kinds/join.h"
#include "experiments/kinds/table/grades.h"
#include "experiments/kinds/write_report.h"
#include "experiments/results/exports.h"
#include "experiments/store/output_file.h"

namespace searchlab::cli {
namespace {

Export export_latex(const std::filesystem::path& folder, const KnownDomains& domains, const ReportChoices& choices) {
  const Report report = read_report(folder, domains, choices);
  return {to_latex(report.document), report.has_faults};
}

Export export_any_grades(const std::filesystem::path& folder, const KnownDomains& domains,
                         const ReportChoices& choices) {
  const std::vector<StoredPart> parts = stored_parts(folder);
  StoredPlan first = read_folder(parts.front().folder, domains);
  return parts.size() == 1 && workload_of(first.plan).scores_against_others
             ? tournament_grades(std::move(first), choices)
             : export_grades(folder, domains, choices);
}

struct Exporter {
  std::string name;
  std::function<Export(const std::filesystem::path&, const KnownDomains&, const ReportChoices&)> write;
};

std::vector<Exporter> exporters() {
  std::vector<Exporter> all{{"grades", export_any_grades}, {"gradescope", export_gradescope}};
  for (const RowExport& format : row_exports()) {
    all.push_back({format.name,
                   [&](const std::filesystem::path& folder, const KnownDomains& domains, const ReportChoices& choices) {
                     const Results results = read_results(folder, domains, choices.only);
                     return Export{format.write(results), results.has_faults()};
                   }});
  }
  all.push_back({"latex", export_latex});
  return all;
}

Flag export_flag() {
  Flag flag{"format", "FORMAT"};
  for (const Exporter& exporter : exporters()) flag.choices.emplace_back(exporter.name);
  flag.description = "print an export in place of the tables: " + in_words(flag.choices, "or");
  return flag;
}

Exit rebuild(const CommandLine& line, const KnownDomains& domains) {
  const std::vector<std::string>& folders = line.operands();
  const auto joined = line.value("out");
  const auto exporter = line.choice("format");
  if (exporter && line.has("latex")) throw InputError("--format and --latex exclude each other");
  if (folders.size() > 1 && !joined)
    throw InputError("joining several folders needs a new one for the result, as --out DIR");
  if (joined) join_folders(folders, *joined, line.has("force") ? IfUsed::replace : IfUsed::refuse, domains);
  const std::string folder = joined.value_or(folders.front());
  const ReportChoices choices{line.values("only"), line.value("metric").value_or(""), line.value("config").value_or(""),
                              line.has("spread")};
  if (const auto fragments = line.value("latex")) {
    const Report report = read_report(folder, domains, choices);
    make_folder(*fragments);
    for (const auto& [name, text] : latex_fragments(report.document)) {
      write_file(std::filesystem::path(*fragments) / name, text);
      print((std::filesystem::path(*fragments) / name).string() + '\n');
    }
    return verdict(report.has_faults);
  }
  if (!exporter) {
    const bool only_looks = line.has("only") && !joined;
    return print_report(only_looks ? read_report(folder, domains, choices) : write_report(folder, domains, choices));
  }
  const Export exported = exporters().at(*exporter).write(folder, domains, choices);
  print(exported.text);
  return verdict(exported.has_faults);
}

}  // namespace

Exit print_report(const Report& report) {
  print(to_plain_text(report.document));
  return verdict(report.has_faults);
}

Command report_command() {
  return {.name = "report",
          .operands = "DIR...",
          .summary = "Rebuilds the tables of a result folder, also of an unfinished one, or joins several.",
          .example = "searchlab report my-results --only blank-last --metric generated",
          .flags = {{"out", "DIR", "join the folders into this new one, or write a part of one there"},
                    {"force", "", "replace searchlab's own files in that folder"},
                    only_flag(),
                    export_flag(),
                    {"metric", "COUNTER",
                     "what the tables compare: a counter, cost or memory_bytes (default: the config's, or expanded)"},
                    {"config", "FILE", "add the [[table]] and [[plot]] entries of this file"},
                    {"spread", "", "add a table of the least, the most and the deviation"},
                    {"latex", "DIR", "write each table and plot into this folder, for LaTeX's \\input"}},
          .action = rebuild};
}

}  // namespace searchlab::cli
