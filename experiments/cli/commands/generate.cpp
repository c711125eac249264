// `searchlab generate`
#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"

namespace searchlab::cli {
namespace {

std::vector<OptionInfo> generate_options(const DomainInfo& info) {
  std::vector<OptionInfo> options = info.options;
  std::erase_if(options, [](const OptionInfo& option) { return option.is_of_files; });
  options.insert(options.end(), info.generator_options.begin(), info.generator_options.end());
  return options;
}

Exit generate(const CommandLine& line, const KnownDomains& domains) {
  const Domain& domain = domains.find(line.operands().front());
  Random random(line.count("seed", 0).value_or(1));
  domain.generate(line.count("count", 1).value_or(1), line.options(generate_options(domain.info())), random,
                  [](const Instance& instance) { print(instance.setting->write(instance.text)); });
  return Exit::done;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .operands = "DOMAIN",
          .summary = "Prints random instances.",
          .example = "searchlab generate tiles --count 5 --size 3x3 --depth 20",
          .flags = {{"count", "N", "how many (default 1)"},
                    {"seed", "N", "the same seed gives the same instances (default 1)"}},
          .domain_options = generate_options,
          .action = generate};
}

}  // namespace searchlab::cli
