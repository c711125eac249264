// The setting of the puzzles with boxes of one shape.
#pragma once

#include <memory>

#include "solvers/sudoku/domain.h"

namespace searchlab::sudoku {

std::shared_ptr<const Setting> setting_for(const std::shared_ptr<const Catalogs>& catalogs, const Context& context);

}  // namespace searchlab::sudoku
