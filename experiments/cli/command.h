// What a command is, and the list of them. Each is defined in commands/.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "experiments/cli/command_line.h"
#include "experiments/define/known_domains.h"
#include "experiments/document/report.h"
#include "solvers/core/domain.h"

namespace searchlab::cli {

enum class Exit : std::uint8_t {
  done = 0,
  negative_verdict = 1,
  bad_input = 2,
  environment_failed = 3,
  interrupted = 130,
};

constexpr Exit verdict(bool is_negative) { return is_negative ? Exit::negative_verdict : Exit::done; }

/// Calls `action`, and turns what it throws into a message and an exit code.
Exit report_errors(const std::function<Exit()>& action);

struct Command {
  std::string name;
  std::string operands;  // as the usage shows them: `[FILE]` may be left out, and `DIR...` repeated
  std::string summary;   // with none, the help leaves the command out
  std::string example;
  std::vector<Flag> flags;

  /// For a command whose first operand is a domain: the options of that domain which it takes as flags.
  std::vector<OptionInfo> (*domain_options)(const DomainInfo&) = nullptr;

  /// The domains that the help and completion offer. Another's flags are still parsed, so that the action can refuse
  /// the domain itself.
  bool (*is_for)(const Domain&) = [](const Domain&) { return true; };

  Exit (*action)(const CommandLine&, const KnownDomains&) = nullptr;

  [[nodiscard]] std::size_t fewest_operands() const;
  [[nodiscard]] std::size_t most_operands() const;
};

std::vector<Command> all_commands();

/// The domain decides which flags there are, so it has to be found before they are parsed. Nothing, if the command has
/// no flags of a domain's, or the arguments name none. Throws InputError.
const Domain* named_domain(const Command& command, const std::vector<std::string>& arguments,
                           const KnownDomains& domains);

std::vector<Flag> domain_flags(const Command& command, const Domain& domain);

/// Its own, and those of the domain if there is one.
std::vector<Flag> flags_of(const Command& command, const Domain* domain);

/// Prints the tables, and returns the verdict on their runs.
Exit print_report(const Report& report);

inline Flag define_flag() {
  return {"define", "NAME=FILE:FUNCTION", "a Python function, whose name may then stand in any spec; may be repeated",
          /*repeats=*/true};
}

/// The flags of the commands that take a config.
inline Flag set_flag() {
  return {"set", "KEY=VALUE", "change the config, as in limits.time=5s; may be repeated", /*repeats=*/true};
}
inline Flag only_flag() {
  return {"only", "NAME", "keep only this set or solver, or this part of a suite; may be repeated", /*repeats=*/true};
}

Command run_command();
Command tune_command();
Command bench_command();
Command report_command();
Command compare_command();
Command check_command();
Command history_command();
Command solve_command();
Command verify_command();
Command generate_command();
Command audit_command();
Command play_command();
Command ugi_command();
Command book_command();
Command train_command();
Command list_command();
Command completion_command();
Command complete_command();
Command worker_command();
Command task_command();

}  // namespace searchlab::cli
