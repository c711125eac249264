#include "experiments/regression/version.h"

namespace searchlab {

bool Version::covers(const PlannedSolver& solver) const {
  return (!solver.program && !program.empty()) || ((solver.program || !solver.definitions.empty()) && !folder.empty());
}

PlannedSolver Version::of(PlannedSolver solver) const {
  const auto move_word = [&](std::string& word) {
    if (word.starts_with(in_place_of.string() + '/')) word.replace(0, in_place_of.string().size(), folder.string());
  };
  const auto move = [&](std::filesystem::path& place, std::vector<std::string>& words) {
    place = (folder / place.lexically_relative(in_place_of)).lexically_normal();
    for (std::string& word : words) move_word(word);
  };
  if (!folder.empty()) {
    if (solver.program) move(solver.program->folder, solver.program->command);
    for (DefinitionSource& definition : solver.definitions) {
      move(definition.folder, definition.command);
      move_word(definition.python);
    }
  }
  if (!solver.program && !program.empty()) solver.program = searchlab_worker(program);
  return solver;
}

}  // namespace searchlab
