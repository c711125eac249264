// `searchlab book`
#include <filesystem>
#include <optional>

#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/progress_display.h"
#include "experiments/store/output_file.h"
#include "solvers/kits/parts.h"
#include "solvers/system/machine.h"

namespace searchlab::cli {
namespace {

Exit write_book(const CommandLine& line, const KnownDomains& domains) {
  const Domain& domain = domains.find(line.operands()[0]);
  const auto& make_book = parts_of(domain).make_book;
  if (!make_book) throw InputError(fmt::format("{} has no opening book", domain.info().name));
  const std::filesystem::path path = line.operands()[1];
  std::optional<TextInput> begun;
  if (std::filesystem::exists(path)) begun = TextInput::from_file(path);
  ProgressDisplay display("position");
  make_book(begun ? &*begun : nullptr,
            {.plies = static_cast<int>(line.count("plies", 0, deepest_book).value_or(8)),
             .jobs = line.has("jobs") ? line.jobs() : usable_cores(),
             .memory_bytes = line.parsed("memory", parse_bytes).value_or(Limits().memory_bytes),
             .save = [&](std::string_view text) { write_file(path, text); },
             .on_progress = [&](std::uint64_t done, std::uint64_t total) { display.show({done, total}); }});
  return Exit::done;
}

}  // namespace

Command book_command() {
  return {.name = "book",
          .operands = "DOMAIN FILE",
          .summary = "Solves a game's first plies for its opening book, or goes on with the book in FILE.",
          .example = "searchlab book connect4 openings.txt --plies 8",
          .flags = {{"plies", "N", "how deep, at least (default 8)"},
                    {"jobs", "N", "searches at a time (default: one for each core)"},
                    {"memory", "SIZE", "for the tables of all the jobs (default 4GiB)"}},
          .is_for = [](const Domain& domain) { return parts_of(domain).make_book != nullptr; },
          .action = write_book};
}

}  // namespace searchlab::cli
