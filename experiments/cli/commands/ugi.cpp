// `searchlab ugi`
#include <unistd.h>

#include <random>

#include "experiments/cli/command.h"
#include "experiments/play/ugi_engine.h"
#include "experiments/store/line_reader.h"

namespace searchlab::cli {
namespace {

Exit serve_as_engine(const CommandLine& line, const KnownDomains& domains) {
  const Domain& domain = domains.find(line.operands().front());
  if (!domain.info().is_game) throw InputError(domain.info().name + " is no game");
  const Descriptor replies = Descriptor::duplicate(STDOUT_FILENO);
  UgiEngine engine(domain.setting(line.options(domain.info().options), ""),
                   line.spec("solver").value_or(Spec{"alphabeta"}),
                   line.count("seed", 0).value_or(std::random_device()()),
                   [&](const std::string& lines) { std::ignore = replies.write(lines); });
  LineReader requests(Descriptor::duplicate(STDIN_FILENO));
  while (const auto request = requests.next()) {
    if (!engine.hear(*request)) return Exit::done;
  }
  engine.hear(requests.unfinished());
  engine.finish();
  return Exit::done;
}

}  // namespace

Command ugi_command() {
  return {
      .name = "ugi",
      .operands = "GAME",
      .summary = "Serves a player as an engine, over the Universal Game Interface.",
      .example = R"(printf 'ugi\nposition startpos moves 4\ngo movetime 50\n' | searchlab ugi connect4 --solver mcts)",
      .flags = {{"solver", "SPEC", "the player (default alphabeta)"},
                define_flag(),
                {"seed", "N", "for its choice among equal moves (default: a new one)"}},
      .domain_options = [](const DomainInfo& info) { return info.options; },
      .is_for = [](const Domain& domain) { return domain.info().is_game; },
      .action = serve_as_engine};
}

}  // namespace searchlab::cli
