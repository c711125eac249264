// `searchlab train`
#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/progress_display.h"
#include "experiments/cli/terminal.h"
#include "experiments/store/folder.h"
#include "experiments/store/line_reader.h"
#include "experiments/store/output_file.h"
#include "solvers/kits/parts.h"
#include "solvers/system/machine.h"

namespace searchlab::cli {
namespace {

Exit train_estimate(const CommandLine& line, const KnownDomains& domains) {
  const Domain& domain = domains.find(line.operands()[0]);
  const auto& train = parts_of(domain).train;
  if (!train) throw InputError(fmt::format("{} has no estimate that learns", domain.info().name));
  const std::filesystem::path folder = line.operands()[1];
  const std::filesystem::path kept = folder / "positions.txt";
  const std::filesystem::path weights = folder / "weights.txt";
  make_folder(folder);
  if (!std::filesystem::is_empty(folder) && !std::filesystem::exists(kept))
    throw InputError({folder.string()}, "has files in it that are not those of a training; choose another folder");

  Journal journal(kept);
  ProgressDisplay solving("game", "Solving: ");
  ProgressDisplay fitting("", "Fitting: ");
  const auto read_kept = [&](const std::function<void(std::string_view)>& use) {
    for_each_line(kept, use);
    journal.mend();
  };
  write_file(weights,
             train({.games = line.count("games", 1, 100'000'000).value_or(120'000),
                    .epochs = line.count("epochs", 1, 10'000).value_or(20),
                    .jobs = line.has("jobs") ? line.jobs() : usable_cores(),
                    .read_kept = read_kept,
                    .keep = [&](std::string_view lines) { journal.append(lines); },
                    .on_solving = [&](std::uint64_t done, std::uint64_t total) { solving.show({done, total}); },
                    .on_fitting = [&](std::uint64_t done, std::uint64_t total) { fitting.show({done, total}); }}));
  note("The weights are in " + weights.string());
  return Exit::done;
}

}  // namespace

Command train_command() {
  return {.name = "train",
          .operands = "GAME DIR",
          .summary = "Trains a game's estimate `learned` on perfect play, or goes on with the training in DIR.",
          .example = "searchlab train connect4 training --games 10 --epochs 2",
          .flags = {{"games", "N", "whose positions are solved (default 120000)"},
                    {"epochs", "N", "passes over those positions (default 20)"},
                    {"jobs", "N", "threads (default: one for each core)"}},
          .is_for = [](const Domain& domain) { return parts_of(domain).train != nullptr; },
          .action = train_estimate};
}

}  // namespace searchlab::cli
