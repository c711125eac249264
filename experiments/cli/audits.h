// The audits, one for each domain whose truth can be known.
#pragma once

#include "experiments/cli/command.h"

namespace searchlab::cli {

Report audit_connect4(const CommandLine& line, const Domain& domain);

Report audit_tiles(const CommandLine& line, const Domain& domain);

}  // namespace searchlab::cli
