// How a report writes its figures, and the parts that every kind of report has.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "experiments/report/document.h"
#include "experiments/stats/intervals.h"
#include "experiments/store/manifest.h"

namespace searchlab {

/// Follows a time that is the mean of a loop.
inline constexpr std::string_view looped_mark = "†";

/// A whole number in full, any other in three significant digits, and nothing for a missing one.
std::string format_count(std::optional<double> count);

/// "0.125 (0.0981–0.159)".
std::string format_estimate(const stats::Estimate& estimate);

/// "1.25 ms (1.21–1.30)", with the interval in the median's unit.
std::string format_time(const stats::Estimate& seconds, bool looped);

std::string capitalized(std::string text);

/// The title, the author and the description.
void add_front_matter(Document& document, const Plan& plan);

/// A line for the limits, and lines for the machines and builds.
void add_conditions(List& notes, const Plan& plan, const Provenances& journals);

}  // namespace searchlab
