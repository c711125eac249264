// An experiment with everything settled: which solvers run on which instances, how often and within what limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/define/binding.h"
#include "experiments/plan/views.h"
#include "experiments/process/private_copy.h"
#include "solvers/core/budget.h"
#include "solvers/core/domain.h"

namespace searchlab {

/// How a one-shot program gets its instance, by the names in `input_names`.
enum class Input : std::uint8_t { line, grid, original };
inline const std::vector<std::string>& input_names() {
  static const std::vector<std::string> names{"line", "grid", "original"};
  return names;
}

/// How the harness talks to a program, by the names in `protocol_names`.
enum class Protocol : std::uint8_t { one_shot, worker, ugi };
inline const std::vector<std::string>& protocol_names() {
  static const std::vector<std::string> names{"one-shot", "worker", "ugi"};
  return names;
}

/// A solver from outside.
struct Program {
  std::vector<std::string> command;
  std::filesystem::path folder;  // where it runs
  Protocol protocol = Protocol::one_shot;
  Options engine_options;  // for UGI
  Input input = Input::line;
  std::optional<std::string> separator;  // of the cells
  std::optional<std::string> dialog;     // its standard input, with placeholders, if that is more than the instance
  std::string input_file;                // in its folder, besides its standard input
  std::string output_file;               // in place of its standard output
  Options patterns;                      // of `parse`
  std::vector<int> exit_codes{0};        // with which it hasn't crashed
  std::vector<std::string> prepare;      // a command that runs before each sample, and isn't timed
  bool claims_optimal = false;
  std::optional<double> bound;
  std::string reading;        // of its moves, if not the domain's usual one
  std::string checksum;       // of its scripts and its listed files
  bool lists_files = false;   // its config has said which files it reads
  bool is_searchlab = false;  // another build of this program, which is trusted as a built-in worker is

  /// All in which a placeholder may stand.
  [[nodiscard]] std::vector<std::string> words() const;

  bool operator==(const Program&) const = default;
};

/// For a build of searchlab.
inline Program searchlab_worker(const std::string& path) {
  return {.command = {path, "worker"}, .folder = ".", .protocol = Protocol::worker, .is_searchlab = true};
}

struct PlannedSolver {
  std::string name;
  std::string spec;
  std::optional<Program> program;
  DefinitionSources definitions;           // that its spec names, and then any rules
  std::optional<Confinement> confinement;  // of a submission, which is a program or else one function
  std::vector<std::string> variables;      // for its commands, where it is of another version. No config sets them.
  Options labels;                          // by their columns; see labels.h. They follow from the rest.

  /// What starts the user's code. Only for a solver that has a program or a definition.
  [[nodiscard]] Command own_command() const {
    return program ? Command{program->command, program->folder.string()} : definitions.front().to_start();
  }

  /// The words of all its commands, for finding the files that they name. It has a program.
  [[nodiscard]] Command own_words() const {
    return program ? Command{program->words(), program->folder.string()} : Command();
  }

  /// Calls `use` with each path in it that a config gave.
  void for_each_path(const std::function<void(std::filesystem::path&)>& use);

  /// With those bound. Throws InputError.
  [[nodiscard]] Spec parsed_spec() const { return bound(parse_spec(spec), definitions); }

  /// Throws InputError if the spec of a built-in solver doesn't suit the setting.
  [[nodiscard]] Claims claims(const Setting& setting) const;

  /// Whether it is somebody else's program, whose output and memory need a closer watch.
  [[nodiscard]] bool is_outside() const { return program && !program->is_searchlab; }

  /// Whether it is that, or calls a user's function or rules. Either may have several processes.
  [[nodiscard]] bool runs_users_code() const { return is_outside() || !definitions.empty(); }

  /// Whether more of it than the rules of its domain is the user's, so that its claims need proofs.
  [[nodiscard]] bool is_users_own() const {
    return is_outside() || !std::ranges::all_of(definitions, &DefinitionSource::is_rules);
  }

  /// A domain that is a user's class is a part of each solver that searches it, as a definition is.
  void add_rules_of(const Domain& domain);

  /// Its spec or its command, for people.
  [[nodiscard]] std::string describe() const;

  bool operator==(const PlannedSolver&) const = default;
};

struct Timing {
  std::uint32_t repetitions = 7;  // samples of each run
  double min_time = 0;            // a sample repeats a quick solve for this long
  double max_total = 10;          // a run isn't repeated once its samples add up to this
  std::size_t batch = 1;          // instances at once, for a solver that takes batches

  /// A time is to stand by itself, and not only beside another that was taken with it. No config sets it.
  bool stands_alone = true;

  /// A sample is taken again if the harness stood still for so long during it. No config sets it.
  double shortest_pause = 0.15;
};

struct PlannedInstance {
  std::uint64_t number = 0;  // from 1 within its set, before any selection
  Instance instance;
};

struct InstanceSet {
  std::string name;
  std::string source;                      // where the instances came from, for people
  std::vector<PlannedInstance> instances;  // by rising number

  [[nodiscard]] std::optional<std::size_t> find(std::uint64_t number) const;
};

class Design;

/// What a report can compare besides the counters.
inline constexpr std::array harness_figures{"cost", "memory_bytes"};

/// A run is one solver on one instance. Each of its repetitions is a sample. `plan_fields` lists the plain fields.
struct Plan {
  std::string title;
  std::string description;
  std::string author;
  std::string metric;  // the counter that its report compares, if not the first
  const Domain* domain = nullptr;
  std::uint64_t seed = 1;
  std::uint64_t seeds = 1;  // for each instance. It then stands that often in its set, under numbers in a row.
  Limits limits;
  std::optional<double> setup_seconds;  // the default depends on the solver
  Timing timing;
  std::vector<PlannedSolver> solvers;
  std::vector<InstanceSet> sets;  // of instances, or of openings
  Views views;
  std::shared_ptr<const Design> design;  // its kind of experiment. Without one it is a table.
  std::uint64_t shards = 0;              // 0 unless it is split
  std::filesystem::path
      folder;                  // of its config. A stored plan has none, and its programs' folders are relative to that.
  bool lacks_solvers = false;  // that its config has, because of `--only`
  std::vector<std::string> remarks;                   // of the readers of its files, for the user
  std::vector<std::filesystem::path> result_folders;  // that no submission may see

  /// The number that a planned instance has in its file, and which of its seeds this is. Both count from 1.
  [[nodiscard]] std::uint64_t number_of(const PlannedInstance& planned) const {
    return ((planned.number - 1) / seeds) + 1;
  }
  [[nodiscard]] std::uint64_t seed_of(const PlannedInstance& planned) const {
    return ((planned.number - 1) % seeds) + 1;
  }

  /// `3`, or `3 (seed 2)`.
  [[nodiscard]] std::string label_of(const PlannedInstance& planned) const;

  [[nodiscard]] bool needs_originals() const;

  /// Whether each move costs 1, and what a cost is called. An option of the domain may change both.
  [[nodiscard]] bool cost_is_depth() const;
  [[nodiscard]] std::string cost_heading() const;

  /// The counters that its domain declares, and the `harness_figures`. Only a run tells those of an outside program.
  [[nodiscard]] std::vector<std::string> known_figures() const;

  /// The user's, of each set that has one.
  [[nodiscard]] std::vector<Command> checkers() const;

  [[nodiscard]] std::uint64_t run_count() const;

  /// For the first instance. An empty one for an outside program, and for a solver that this program doesn't have.
  [[nodiscard]] SolverRecipe known_recipe(const PlannedSolver& solver) const;

  /// A sentence on how it counts nodes, which is empty for its domain's way. Nothing, for an outside program.
  [[nodiscard]] std::optional<std::string> counting_of(const PlannedSolver& solver) const {
    return solver.is_outside() ? std::nullopt : std::optional(known_recipe(solver).counting);
  }

  [[nodiscard]] double setup_limit(const PlannedSolver& solver) const {
    return setup_seconds.value_or(solver.is_outside() ? 60 : 3600);
  }
};

inline constexpr std::uint64_t most_samples = 100'000'000;

/// Throws InputError if the plan would have too many samples with this many more instances.
void check_sample_count(const Plan& plan, std::uint64_t more_instances);

/// Which of the names is meant, if any. A solver that is named by its spec answers to any spelling of that spec.
std::optional<std::string> name_meant(const std::string& typed, const std::vector<std::string>& names);

/// The names that `--only` keeps. If they include no set, all sets are kept, and likewise for solvers.
class NameFilter {
 public:
  /// Throws InputError if one of `only` is neither a set nor a solver.
  NameFilter(std::span<const std::string> only, const std::vector<std::string>& sets,
             const std::vector<std::string>& solvers);

  [[nodiscard]] bool keeps_set(std::string_view name) const;
  [[nodiscard]] bool keeps_solver(std::string_view name) const;

 private:
  std::vector<std::string> sets_;
  std::vector<std::string> solvers_;
};

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

}  // namespace searchlab
