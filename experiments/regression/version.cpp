#include "experiments/regression/version.h"

#include <algorithm>

namespace searchlab {

bool Version::covers(const PlannedSolver& solver) const {
  return (!solver.program && !program.empty()) || ((solver.program || !solver.definitions.empty()) && !folder.empty());
}

PlannedSolver Version::of(PlannedSolver solver) const {
  const auto move_word = [&](std::string& word) {
    if (word.starts_with(in_place_of.string() + '/')) word.replace(0, in_place_of.string().size(), folder.string());
  };
  if (!folder.empty()) {
    solver.for_each_path([&](std::filesystem::path& path) {
      if (is_within(path, in_place_of)) path = (folder / path.lexically_relative(in_place_of)).lexically_normal();
    });
    if (solver.program) std::ranges::for_each(solver.program->command, move_word);
    for (DefinitionSource& definition : solver.definitions) {
      std::ranges::for_each(definition.command, move_word);
      move_word(definition.python);
    }
    if (solver.confinement) solver.confinement->checksum.clear();
  }
  if (!solver.program && !program.empty()) solver.program = searchlab_worker(program);
  return solver;
}

}  // namespace searchlab
