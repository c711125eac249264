// `searchlab audit`
#include "experiments/cli/audits.h"
#include "experiments/cli/terminal.h"
#include "solvers/core/text.h"

namespace searchlab::cli {
namespace {

bool can_be_audited(std::string_view domain) { return domain == "tiles" || domain == "connect4"; }

Exit audit(const CommandLine& line, const Domains& domains) {
  const Domain& domain = find_domain(domains, line.operands().front());
  const std::string name = domain.info().name;
  if (!can_be_audited(name)) throw InputError("the domains to audit are tiles and connect4");
  for (const Flag& flag : audit_command().flags) {
    const std::size_t colon = flag.description.find(':');
    if (line.has(flag.name) && colon != std::string::npos && flag.description.substr(0, colon) != name)
      throw InputError({"--" + flag.name}, "is not for " + name);
  }
  const Report report = name == "tiles" ? audit_tiles(line, domain) : audit_connect4(line, domain);
  print(line.has("markdown") ? to_markdown(report.document) : to_plain_text(report.document));
  return verdict(report.has_faults);
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .operands = "DOMAIN [FILE]",
      .fewest_operands = 1,
      .most_operands = 2,
      .summary = "Holds a heuristic or a player against the exact truth.",
      .example = "searchlab audit connect4 --solver 'alphabeta({center,threats}, depth=4)'",
      .flags = {{"heuristic", "SPEC", "tiles: the heuristic"},
                {"against", "SPEC", "tiles: another, which it may dominate"},
                {"solver", "SPEC", "connect4: the players, with any sweep; may be repeated", /*repeats=*/true},
                {"count", "N", "connect4: positions to generate for each phase, in place of a file (default 100)"},
                {"time", "TIME", "connect4: the limit for each move, and for a position's scores (default 60s)"},
                {"seed", "N", "connect4: for the positions and the players' choices (default 1)"},
                {"jobs", "N", "connect4: positions at a time (default 1)"},
                {"markdown", "", "print Markdown"}},
      .domain_options =
          [](const DomainInfo& info) { return can_be_audited(info.name) ? info.options : std::vector<OptionInfo>(); },
      .action = audit};
}

}  // namespace searchlab::cli
