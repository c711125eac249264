#include "experiments/cli/program.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/interrupts.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"
#include "experiments/plan/plan.h"
#include "experiments/process/process.h"
#include "experiments/remote/domain.h"
#include "experiments/store/provenance.h"
#include "solvers/text/text.h"

namespace searchlab::cli {
namespace {

using Words = std::vector<std::string>;

std::string program_help() {
  std::string text = "searchlab measures search algorithms.\n\nUsage: searchlab COMMAND ...\n\n";
  for (const Command& command : all_commands()) {
    if (!command.summary.empty()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  return text +
         "\n`searchlab COMMAND --help` gives a command's flags, and `searchlab --version` the version.\n"
         "\nExample: searchlab run 8-puzzle\n";
}

std::string usage(const Command& command) {
  return std::string(trim(fmt::format("searchlab {} {}", command.name, command.operands)));
}

std::string command_help(const Command& command, const Domain* named, const KnownDomains& domains) {
  std::string text = fmt::format("Usage: {}\n\n{}\n", usage(command), command.summary);
  if (!command.flags.empty()) text += '\n' + describe_flags("Flags", command.flags);
  for (const Domain* const domain : domains.all_or(named)) {
    if (command.domain_options == nullptr || !command.is_for(*domain)) continue;
    const std::vector<Flag> flags = domain_flags(command, *domain);
    if (!flags.empty()) text += '\n' + describe_flags("Flags of " + domain->info().name, flags);
  }
  return fmt::format("{}\nExample: {}\n", text, command.example);
}

bool is_help(const std::string& argument) { return argument == "--help" || argument == "-h"; }

Exit execute(const Command& command, const Words& arguments, const KnownDomains& domains) {
  const Domain* const domain = named_domain(command, arguments, domains);
  if (std::ranges::any_of(arguments, is_help)) {
    print(command_help(command, domain, domains));
    return Exit::done;
  }
  const CommandLine line(arguments, flags_of(command, domain));
  if (line.operands().size() < command.fewest_operands() || line.operands().size() > command.most_operands()) {
    const std::string cause = line.operands().size() < command.fewest_operands()
                                  ? "an argument is missing"
                                  : in_quotes(line.operands()[command.most_operands()]) + " is one argument too many";
    throw InputError(fmt::format("{}\nusage: {}\nexample: {}", cause, usage(command), command.example));
  }
  return command.action(line, domains);
}

Exit dispatch(const Words& arguments, const KnownDomains& domains) {
  if (arguments.empty()) throw InputError(std::string(trim(program_help())));
  const std::string& name = arguments.front();
  if (name == "help" && arguments.size() > 1) return dispatch({arguments[1], "--help"}, domains);
  if (is_help(name) || name == "help" || name == "--version") {
    print(name == "--version" ? fmt::format("searchlab {}\n", program_version()) : program_help());
    return Exit::done;
  }
  const std::vector<Command> commands = all_commands();
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end()) throw InputError(unknown_name("command", name, names_of(commands)));
  return execute(*command, {arguments.begin() + 1, arguments.end()}, domains);
}

/// Each worker takes four descriptors, and the usual soft limit is 1,024.
void allow_many_open_files() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 65536));
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Exit report_errors(const std::function<Exit()>& action) {
  try {
    const Exit exit = action();
    flush_output();
    return exit;
  } catch (const OptionError& error) {
    note(fmt::format("--{}: {}", flag_name(error.name()), error.cause()));
    return Exit::bad_input;
  } catch (const InputError& error) {
    note(error.what());
    return Exit::bad_input;
  } catch (const RulesFailed& failure) {
    note(failure.what());
    return Exit::negative_verdict;
  } catch (const OutputClosed&) {
    return Exit::environment_failed;
  } catch (const Interrupted&) {
    note("Interrupted.");
    return Exit::interrupted;
  } catch (const std::filesystem::filesystem_error& error) {
    note(fmt::format("{}: {}", in_quotes(error.path1().string()), error.code().message()));
    if (error.code() == std::errc::filename_too_long) return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    note("the machine ran out of memory");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return Exit::environment_failed;
}

}  // namespace searchlab::cli

int searchlab::run_program(int argc, const char* const* argv, const Domains& domains, const char* configs) {
  const std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
  if (!arguments.empty() && arguments.front() == warden_argument) {
    serve_as_warden();
    return EXIT_SUCCESS;
  }
  ::setenv(cli::configs_variable, configs, /*replace=*/0);
  cli::fill_closed_streams();
  cli::set_default_signals();
  cli::allow_many_open_files();
  return static_cast<int>(cli::report_errors([&] { return cli::dispatch(arguments, {domains, python_opener()}); }));
}
