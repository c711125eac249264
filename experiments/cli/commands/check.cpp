// `searchlab check`
#include <algorithm>

#include <fmt/format.h>

#include "experiments/cli/interrupts.h"
#include "experiments/cli/progress_display.h"
#include "experiments/cli/terminal.h"
#include "experiments/cli/tracking.h"
#include "experiments/define/scripts.h"
#include "experiments/kinds/duel/time_check.h"
#include "experiments/regression/counter_check.h"

namespace searchlab::cli {
namespace {

bool has_old_side(const CommandLine& line) {
  return line.has("against") || line.has("against-dir") || line.has("against-ref");
}

void check_layers(const CommandLine& line) {
  if (line.has("gbench")) {
    if (!line.operands().empty() || !(line.has("against") || line.has("against-ref")))
      throw InputError({"--gbench"}, "takes --against PROGRAM or --against-ref REF, and no config");
    line.refuse({"baseline", "against-dir", "set", "define"}, "doesn't go with --gbench");
  } else if (line.operands().empty()) {
    throw InputError("check needs a CONFIG, or --gbench PROGRAM");
  }
  if (!has_old_side(line) && !line.has("baseline"))
    throw InputError("check needs --baseline FILE, --against-ref REF, --against PROGRAM or --against-dir DIR");
  if (line.has("against-ref")) line.refuse({"against", "against-dir"}, "doesn't go with --against-ref");
  if (!line.has("against-ref")) line.refuse({"build"}, "goes with --against-ref");
  if (!line.has("baseline")) line.refuse({"update", "tolerance", "jobs"}, "goes with --baseline");
  if (!has_old_side(line))
    line.refuse({"budget", "threshold", "measure", "strict", "out"},
                "goes with --against, --against-dir or --against-ref");
}

/// A file here comes before one on the path.
std::string program_of(const CommandLine& line, const std::string& flag) {
  return line
      .parsed(flag,
              [](const std::string& name) {
                std::string program = std::filesystem::exists(name) ? std::filesystem::absolute(name).string() : name;
                check_can_start({{program}});
                return program;
              })
      .value_or("");
}

struct Sides {
  Suite suite;
  std::array<Version, 2> versions;
};

Sides sides_of(const CommandLine& line, const KnownDomains& domains, const std::stop_token& stop) {
  if (line.has("against-ref")) {
    const auto config = line.has("gbench") ? std::nullopt : std::optional(line.operands().front());
    const Builder builder = builder_for(config, line, stop);
    const Commit commit = old_commit(line, builder);
    Suite suite = config ? load_with_build("check", line, domains, builder) : Suite();
    return {std::move(suite), build_both(commit, builder)};
  }
  if (line.has("gbench"))
    return {{},
            {Version{.gbench = {{program_of(line, "against")}}}, Version{.gbench = {{program_of(line, "gbench")}}}}};
  Sides sides{load_checkable(line, domains), {Version{program_of(line, "against")}}};
  if (const auto folder = line.value("against-dir")) {
    if (!std::filesystem::is_directory(*folder)) throw InputError({*folder}, "is not a folder");
    const std::filesystem::path today = std::filesystem::canonical(sides.suite.folder);
    sides.versions[old_side].folder = std::filesystem::canonical(*folder);
    sides.versions[new_side].folder = today;
    for (Version& version : sides.versions) version.in_place_of = today;
  }
  return sides;
}

Report check_baseline(Suite suite, const Version& version, const CounterCheck& check, RunControl control) {
  for (Part& part : suite.parts) {
    for (PlannedSolver& solver : part.plan.solvers) solver = version.of(solver);
  }
  ProgressDisplay display("run");
  control.on_progress = [&](Progress progress) { display.show(progress); };
  return check_counters(suite, check, control);
}

Exit check(const CommandLine& line, const KnownDomains& domains) {
  check_layers(line);
  const TimeCheck times{duel_rules(line, 60), line.has("strict"), line.value("out")};
  const CounterCheck counters{.baseline = line.value("baseline").value_or(""),
                              .tolerance = line.parsed("tolerance", parse_share).value_or(0),
                              .update = line.has("update"),
                              .is_narrowed = line.has("only")};
  const StopOnInterrupt interrupt;
  const Sides sides = sides_of(line, domains, interrupt.token());
  const bool has_benchmarks = sides.suite.parts.empty();
  if (has_benchmarks && (line.has("baseline") || sides.versions[old_side].gbench.arguments.empty()))
    throw InputError({line.operands().front()}, "names a Google Benchmark program, so it takes only --against-ref");

  std::optional<Report> held;  // the baseline's comes last, so that an undecided time is the first line
  if (line.has("baseline"))
    held = check_baseline(sides.suite, sides.versions[new_side], counters, {line.jobs(), interrupt.token()});
  Report timed;
  try {
    if (has_old_side(line)) {
      note(fmt::format("Measuring for up to {}.", format_duration(times.rules.budget_seconds)));
      timed = has_benchmarks ? check_benchmarks(sides.versions, line.values("only"), times, interrupt.token())
                             : check_times(sides.suite, sides.versions, times, interrupt.token());
      show(timed, line);
    }
  } catch (const std::exception&) {
    if (held) show(*held, line);
    throw;
  }
  if (held) show(*held, line);
  return verdict(timed.has_faults || (held && held->has_faults));
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "[CONFIG]",
      .summary = "Fails if a solver has become worse: in answers and counters, or in time or memory.",
      .example = "searchlab check 8-puzzle --baseline baseline.json --update",
      .flags = {{"baseline", "FILE", "hold answers and counters to this file"},
                {"update", "", "record the baseline in place of checking it"},
                {"tolerance", "SHARE", "how far work may grow or a score fall, as in 1% (default 0%)"},
                {"jobs", "N", "solves at a time, for the baseline (default 1)"},
                {"against-ref", "REF", "build this git commit and the working tree, and time one against the other"},
                {"against", "PROGRAM", "time the built-in solvers against an older searchlab"},
                {"against-dir", "DIR", "time each command against itself in an older copy of the config's folder"},
                {"gbench", "PROGRAM", "in place of a config: time this Google Benchmark program against an older one"},
                build_flag(),
                measure_flag(),
                {"budget", "TIME", "stop after this long (default 60s, or 10min for instructions)"},
                threshold_flag(),
                {"strict", "", "fail on `undecided` too"},
                {"out", "DIR", "keep the samples of the timing, and its verdict, in this folder"},
                {"markdown", "", "print Markdown, as for a job summary"},
                define_flag(),
                set_flag(),
                only_flag()},
      .action = check};
}

}  // namespace searchlab::cli
