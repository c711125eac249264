// `searchlab solve`
#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/solve_output.h"
#include "experiments/cli/table_display.h"
#include "experiments/cli/terminal.h"
#include "experiments/solve/solve_stream.h"
#include "experiments/trace/trace_file.h"
#include "solvers/kits/games/playable.h"
#include "solvers/kits/parts.h"

namespace searchlab::cli {
namespace {

std::vector<OptionInfo> solve_options(const DomainInfo& info) {
  std::vector<OptionInfo> options = info.options;
  options.insert(options.end(), info.display_options.begin(), info.display_options.end());
  return options;
}

SolveChoices read_choices(const CommandLine& line) {
  const Limits defaults;
  const std::vector<Spec> solvers = line.sweeps("solver");
  return {
      .solvers = solvers,
      .limits = {line.parsed("time", parse_positive_duration).value_or(defaults.seconds),
                 line.parsed("memory", parse_bytes).value_or(defaults.memory_bytes),
                 line.count("nodes", 1).value_or(defaults.nodes)},
      .seed = line.count("seed", 0).value_or(1),
      .jobs = line.jobs(),
      .batch_size = line.count("batch", 1, largest_batch).value_or(solvers.size() > 1 ? 1 : SolveChoices().batch_size),
      .is_traced = line.has("trace")};
}

/// `--all-moves` is an argument of a game's `perfect`, whose scores need columns: one for each move of the start.
void ask_for_all_moves(SolveChoices& choices, DomainInfo& info, const Game& game) {
  if (choices.solvers.empty()) choices.solvers = {{"perfect"}};
  for (Spec& spec : choices.solvers) {
    if (spec.name != "perfect")
      throw InputError({"--all-moves"}, "needs exact scores, which only the solver perfect has");
    spec.arguments.push_back({.name = "true", .key = "all_moves"});
  }
  std::vector<std::string> moves = game.legal_moves(game.start());
  std::ranges::sort(moves);
  for (const std::string& move : moves) info.findings.push_back(games::score_name(move));
}

TextInput open_input(const CommandLine& line, const Domain& domain) {
  if (const auto& prompt = parts_of(domain).prompt; prompt && line.has("prompt")) {
    if (line.operands().size() > 1) throw InputError({"--prompt"}, "takes the place of a file");
    return TextInput::from_string(prompt(terminal_dialog()), {"standard input"});
  }
  if (line.operands().size() > 1) return TextInput::from_argument(line.operands()[1]);
  const bool is_typed = ::isatty(STDIN_FILENO) == 1;
  if (const ClassOrigin& origin = parts_of(domain).origin; !origin.takes_file || (is_typed && !origin.needs_file))
    return TextInput::from_string("", {domain.info().name});
  if (is_typed) note(fmt::format("Type a {}, and then Ctrl-D on a line of its own.", domain.info().instance_noun));
  return TextInput::from_standard_input();
}

/// Standard input may be a file too, and so may an option.
void refuse_to_replace_input(const std::string& trace, const CommandLine& line, const DomainInfo& info) {
  std::vector<std::string> inputs{line.operands().back(), "/dev/stdin"};
  for (const OptionInfo& option : info.options) {
    if (option.is_path) inputs.push_back(line.value(flag_name(option.name)).value_or(""));
  }
  for (const std::string& input : inputs) {
    if (std::error_code missing; std::filesystem::equivalent(trace, input, missing))
      throw InputError({trace}, "is the input, which a trace would replace");
  }
}

Exit solve(const CommandLine& line, const KnownDomains& domains) {
  SolveChoices choices = read_choices(line);
  const Domain& domain = domains.find(line.operands().front(), choices.limits);
  DomainInfo info = domain.info();
  choices.on_table = table_display();
  if (info.is_game && line.has("all-moves"))
    ask_for_all_moves(choices, info, games::playable(*domain.setting(line.options(info.options), "")));
  SolveOutput output(static_cast<SolveFormat>(line.choice("format").value_or(0)), info,
                     line.options(info.display_options), choices.solvers.size() > 1);
  std::optional<TraceFile> trace;
  if (const auto path = line.value("trace")) {
    refuse_to_replace_input(*path, line, info);
    trace.emplace(*path, line.count("trace-limit", 1, 100'000'000).value_or(TraceFile::usual_limit));
  } else {
    line.refuse({"trace-limit"}, "needs --trace");
  }
  TextInput input = open_input(line, domain);
  input.seed = choices.seed;

  bool all_finished = true;
  solve_stream(domain, input, line.options(info.options), choices, [&](const Batch& batch) {
    output.write(batch);
    if (trace) trace->add(batch, choices);
    for (const Outcome& outcome : batch.outcomes) all_finished = all_finished && is_finished(outcome.answer.status);
  });
  note_each(input.remarks());
  if (trace) note_each(trace->finish());
  return all_finished ? Exit::done : Exit::negative_verdict;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "DOMAIN [FILE]",
          .summary = "Solves every instance in a file or on standard input.",
          .example = "echo 1 0 3 4 2 5 6 7 8 | searchlab solve tiles --solver 'astar(manhattan)' --steps",
          .flags = {{"solver", "SPEC",
                     "see `searchlab list`; may be repeated, and braces sweep (default: the best for the input)",
                     /*repeats=*/true},
                    define_flag(),
                    {.name = "format",
                     .value = "FORMAT",
                     .description = "text (the default), line, csv or jsonl",
                     .choices = {"text", "line", "csv", "jsonl"}},
                    {"time", "TIME", "the limit for each solve (default 60s)"},
                    {"memory", "SIZE", "the limit on each solve's tables (default 4GiB)"},
                    {"nodes", "N", "the limit on each solve's expanded nodes"},
                    {"jobs", "N", "solves at a time; the output stays in order (default 1)"},
                    {"batch", "N",
                     "instances at once, for a solver that takes batches; a time is their mean (default 256, and 1 "
                     "with several solvers)"},
                    {"seed", "N", "for solvers that make random choices (default 1)"},
                    {"trace", "FILE", "write each step of the search, as .csv, .jsonl, .md or .html"},
                    {"trace-limit", "N", "the most steps of a search that are written (default 100,000)"}},
          .domain_options = solve_options,
          .action = solve};
}

}  // namespace searchlab::cli
