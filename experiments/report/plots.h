// The plots and replays of an experiment on sets of instances. A caption says what was left out.
#pragma once

#include <string>

#include "experiments/document/document.h"
#include "experiments/report/results.h"

namespace searchlab {

/// `metric` names the counter whose growth is shown.
void add_plots(Document& document, const Results& results, const std::string& metric);

/// A solution for each of the first few sets, where the domain can draw one.
void add_replays(Document& document, const Results& results);

}  // namespace searchlab
