// From the three source files of a result folder to all of its tables.
#pragma once

#include <filesystem>

#include "experiments/report/report.h"
#include "solvers/core/domain.h"

namespace searchlab {

/// Writes the CSV files, the plots, report.md and report.html, for each part if it is a suite's folder. Throws
/// InputError and EnvironmentError.
Report write_report(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices = {});

/// The same report, with no file written.
Report read_report(const std::filesystem::path& folder, const Domains& domains, const ReportChoices& choices);

/// Writes report.md, report.html and the plots.
void write_pages(const std::filesystem::path& folder, const Document& document);

}  // namespace searchlab
