#include "experiments/cli/command.h"

#include <algorithm>
#include <iterator>

namespace searchlab::cli {

std::size_t Command::fewest_operands() const {
  return split(std::string_view(operands).substr(0, operands.find('[')), " ").size();
}

std::size_t Command::most_operands() const {
  return operands.ends_with("...") ? SIZE_MAX : split(operands, " ").size();
}

std::vector<Command> all_commands() {
  return {run_command(),   tune_command(),       bench_command(),  report_command(), compare_command(),
          check_command(), history_command(),    solve_command(),  verify_command(), generate_command(),
          audit_command(), play_command(),       ugi_command(),    book_command(),   train_command(),
          list_command(),  completion_command(), worker_command(), task_command(),   complete_command()};
}

std::vector<Flag> domain_flags(const Command& command, const Domain& domain) {
  std::vector<Flag> flags;
  for (const OptionInfo& option : command.domain_options(domain.info())) {
    flags.push_back({flag_name(option.name), option.value, option.description});
  }
  return flags;
}

const Domain* named_domain(const Command& command, const std::vector<std::string>& arguments,
                           const KnownDomains& domains) {
  if (command.domain_options == nullptr || arguments.empty()) return nullptr;
  if (!arguments.front().starts_with('-')) return &domains.find(arguments.front());
  for (const std::string& argument : arguments) {
    const auto is_named = [&](const auto& domain) { return domain->info().name == lowercase(argument); };
    if (std::ranges::any_of(domains.own(), is_named) ||
        (names_python_class(argument) && argument.find('=') == std::string::npos))
      return &domains.find(argument);
  }
  return nullptr;
}

std::vector<Flag> flags_of(const Command& command, const Domain* domain) {
  std::vector<Flag> flags = command.flags;
  if (domain != nullptr) std::ranges::move(domain_flags(command, *domain), std::back_inserter(flags));
  return flags;
}

}  // namespace searchlab::cli
