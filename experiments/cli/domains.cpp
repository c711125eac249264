#include "experiments/cli/program.h"
#include "solvers/tiles/domain.h"

namespace searchlab {

Domains built_in_domains() { return {tiles::make_domain()}; }

}  // namespace searchlab
