// `searchlab list`
#include <ranges>

#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"
#include "experiments/document/document.h"
#include "experiments/plan/config_value.h"
#include "solvers/text/text.h"

namespace searchlab::cli {
namespace {

std::string describe_claims(const Claims& claims) {
  std::vector<std::string> words;
  if (claims.admissible) words.emplace_back("admissible");
  if (claims.consistent) words.emplace_back("consistent");
  if (claims.optimal) words.emplace_back("optimal");
  if (claims.bound) words.push_back(fmt::format("bound {}", *claims.bound));
  return in_words(words);
}

Table catalog_table(const Listing& listing) {
  Table table{.columns = {{listing.kind, Align::left}, {"by default", Align::left}, {"", Align::left}}};
  for (const auto& [entry, claims] : listing.entries) {
    const std::string aliases = entry.aliases.empty() ? "" : fmt::format(" (also {})", in_words(entry.aliases));
    table.rows.push_back({entry.name + aliases, describe_claims(claims), entry.summary});
    for (const Parameter& parameter : entry.parameters) {
      table.rows.push_back(
          {fmt::format("  {}={}", parameter.name, parameter.default_value), "", "  " + parameter.description});
    }
  }
  table.drop_empty_columns();
  return table;
}

Table options_table(const DomainInfo& info) {
  Table table{.columns = {{"option", Align::left}, {"", Align::left}}};
  for (const OptionInfo& option : info.options) table.rows.push_back({option.name, option.description});
  return table;
}

Table grammars_table(const DomainInfo& info) {
  Table table{.columns = {{"input format", Align::left}, {"", Align::left}}};
  for (const GrammarInfo& grammar : std::views::reverse(info.grammars))
    table.rows.push_back({grammar.name, grammar.summary});
  return table;
}

/// A suite has no domain.
Table configs_table(const std::string& domain) {
  Table table{.columns = {{"config", Align::left}, {"", Align::left}}};
  for (const auto& path : shipped_configs()) {
    const ConfigValue config = ConfigValue::load(path);
    const ConfigValue* const title = config.find("title");
    const ConfigValue* const own = config.find("domain");
    if ((own != nullptr ? own->text() : "") == domain)
      table.rows.push_back({path.stem().string(), title != nullptr ? title->text() : ""});
  }
  return table;
}

Document overview(const KnownDomains& domains) {
  Table table{.columns = {{"domain", Align::left}, {"", Align::left}}};
  for (const Domain* const domain : domains.all_or(nullptr))
    table.rows.push_back({domain->info().name, domain->info().summary});
  std::vector<std::string> configs;
  for (const auto& path : shipped_configs()) configs.push_back(path.stem().string());
  return {std::move(table),
          Paragraph{"`searchlab list DOMAIN` shows its solvers, heuristics, options, input formats and configs."},
          Paragraph{fmt::format("These configs are shipped, for `searchlab run NAME`: {}.", in_words(configs))}};
}

Document details_of(const Domain& domain) {
  const DomainInfo info = domain.info();
  Document document{Heading{1, fmt::format("{}: {}", info.name, info.summary)}};
  for (const Listing& listing : domain.catalogs()) document.emplace_back(catalog_table(listing));
  for (const Table& table : {options_table(info), grammars_table(info), configs_table(info.name)}) {
    if (!table.rows.empty()) document.emplace_back(table);
  }
  return document;
}

Exit show_list(const CommandLine& line, const KnownDomains& domains) {
  print(to_plain_text(line.operands().empty() ? overview(domains) : details_of(domains.find(line.operands().front()))));
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "[DOMAIN]",
          .summary = "Lists the domains and the shipped configs, or one domain's solvers and options.",
          .example = "searchlab list tiles",
          .action = show_list};
}

}  // namespace searchlab::cli
