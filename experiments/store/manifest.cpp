#include "experiments/store/manifest.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "experiments/plan/shards.h"
#include "experiments/store/instances_file.h"
#include "experiments/store/json.h"
#include "experiments/store/json_change.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr std::uint64_t format = 1;

constexpr auto provenance_texts =
    std::to_array<std::pair<const char*, std::string Provenance::*>>({{"version", &Provenance::version},
                                                                      {"commit", &Provenance::commit},
                                                                      {"checksum", &Provenance::checksum},
                                                                      {"compiler", &Provenance::compiler},
                                                                      {"flags", &Provenance::flags},
                                                                      {"cpu", &Provenance::cpu},
                                                                      {"system", &Provenance::system},
                                                                      {"date", &Provenance::date}});

Json to_json(const Provenance& provenance) {
  Json json;
  for (const auto& [key, member] : provenance_texts) json[key] = provenance.*member;
  json["cores"] = provenance.cores;
  json["jobs"] = provenance.jobs;
  json["busy"] = provenance.was_busy;
  return json;
}

Provenances to_provenances(const Json& manifest) {
  Provenances journals;
  for (const auto& journal : field(manifest, "journals").items()) {
    Provenance& provenance = journals[journal.key()];
    for (const auto& [key, member] : provenance_texts) provenance.*member = text_field(journal.value(), key);
    provenance.cores = count_field(journal.value(), "cores");
    provenance.jobs = count_field(journal.value(), "jobs");
    provenance.was_busy = flag_field(journal.value(), "busy");
  }
  return journals;
}

Json to_json(const Tournament& tournament) {
  Json json{{"format", tournament.is_gauntlet ? "gauntlet" : "round-robin"},
            {"openings", tournament.openings},
            {"opening_plies", tournament.opening_plies},
            {"sprt", nullptr}};
  if (const auto& sprt = tournament.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"alpha", sprt->alpha}, {"beta", sprt->beta}};
  }
  return json;
}

Tournament to_tournament(const Json& json) {
  Tournament tournament{text_field(json, "format") == "gauntlet", count_field(json, "openings"),
                        static_cast<int>(count_field(json, "opening_plies"))};
  if (const Json* sprt = find_field(json, "sprt")) {
    const Counts numbers = counts_field(json, "sprt");
    const auto number = [&](const char* key) {
      field(*sprt, key);
      return find_count(numbers, key).value_or(0);
    };
    tournament.sprt = {number("elo0"), number("elo1"), number("alpha"), number("beta")};
  }
  return tournament;
}

Json to_json(const Tuning& tuning) {
  Json json{{"spec", tuning.spec}, {"games", tuning.games}};
  for (const auto& [name, path, start, low, high, is_whole] : tuning.parameters) {
    json["parameters"].push_back({{"name", name},
                                  {"path", path},
                                  {"values", {{"start", start}, {"low", low}, {"high", high}}},
                                  {"whole", is_whole}});
  }
  return json;
}

Tuning to_tuning(const Json& json) {
  Tuning tuning{.spec = text_field(json, "spec"), .games = std::min(count_field(json, "games"), most_samples)};
  for (const Json& stored : field(json, "parameters")) {
    const auto value = [values = counts_field(stored, "values")](const char* key) {
      return find_count(values, key).value_or(0);
    };
    TunedParameter parameter{text_field(stored, "name"), {}, value("start"), value("low"), value("high"),
                             flag_field(stored, "whole")};
    for (const Json& index : field(stored, "path"))
      parameter.path.push_back(index.is_number_unsigned() ? index.get<std::size_t>() : SIZE_MAX);
    if (parameter.low >= parameter.high) throw InputError("a parameter's range is empty");
    tuning.parameters.push_back(std::move(parameter));
  }
  return tuning;
}

Json to_json(const Program& program) {
  Json json{{"command", program.command},
            {"folder", program.folder.string()},
            {"protocol", program.is_worker ? "worker" : "one-shot"},
            {"input", input_names().at(static_cast<std::size_t>(program.input))},
            {"optimal", program.claims_optimal},
            {"answer", program.reading},
            {"scripts", program.checksum}};
  if (program.separator) json["separator"] = *program.separator;
  if (program.dialog) json["stdin"] = *program.dialog;
  if (!program.input_file.empty()) json["input_file"] = program.input_file;
  if (!program.output_file.empty()) json["output"] = program.output_file;
  if (!program.patterns.empty()) json["parse"] = program.patterns;
  if (program.lists_files) json["files"] = true;
  return json;
}

Program to_program(const Json& json) {
  Program program{.folder = text_field(json, "folder"),
                  .is_worker = text_field(json, "protocol") == "worker",
                  .input = static_cast<Input>(position_of(text_field(json, "input"), input_names(), "input")),
                  .input_file = text_field(json, "input_file", ""),
                  .output_file = text_field(json, "output", ""),
                  .patterns = read_options(json, "parse"),
                  .claims_optimal = flag_field(json, "optimal"),
                  .reading = text_field(json, "answer", ""),
                  .checksum = text_field(json, "scripts", ""),
                  .lists_files = flag_field(json, "files")};
  for (const Json& word : field(json, "command")) program.command.push_back(as_text(word));
  if (find_field(json, "separator") != nullptr) program.separator = text_field(json, "separator");
  if (find_field(json, "stdin") != nullptr) program.dialog = text_field(json, "stdin");
  return program;
}

Json to_json(PlannedSolver solver, const std::filesystem::path& base) {
  if (!base.empty()) solver.for_each_path([&](std::filesystem::path& path) { path = path.lexically_proximate(base); });
  Json json{
      {"name", solver.name}, {"spec", solver.spec}, {"program", solver.program ? to_json(*solver.program) : Json()}};
  if (!solver.definitions.empty()) json["definitions"] = Json::parse(definitions_to_json(solver.definitions));
  if (const auto& terms = solver.confinement)
    json["submission"] = {{"isolate", terms->is_isolated}, {"share", terms->shared}, {"scripts", terms->checksum}};
  return json;
}

PlannedSolver to_solver(const Json& json) {
  PlannedSolver solver{text_field(json, "name"), text_field(json, "spec")};
  if (const Json* stored = find_field(json, "program")) solver.program = to_program(*stored);
  if (const Json* stored = find_field(json, "definitions")) solver.definitions = definitions_from_json(stored->dump());
  if (const Json* stored = find_field(json, "submission")) {
    Confinement terms{.is_isolated = flag_field(*stored, "isolate"), .checksum = text_field(*stored, "scripts")};
    for (const Json& path : field(*stored, "share")) terms.shared.emplace_back(as_text(path));
    solver.confinement = std::move(terms);
  }
  return solver;
}

Json to_json(const Plan& plan) {
  Json json{{"title", plan.title},
            {"description", plan.description},
            {"author", plan.author},
            {"domain", plan.domain->info().name},
            {"seed", plan.seed}};
  if (!plan.metric.empty()) json["metric"] = plan.metric;
  for (const PlannedSolver& solver : plan.solvers) json["solvers"].push_back(to_json(solver, plan.folder));
  json["tournament"] = plan.tournament ? to_json(*plan.tournament) : Json();
  if (plan.tuning) json["tune"] = to_json(*plan.tuning);
  for (const InstanceSet& set : plan.sets) {
    json["instances"].push_back(
        {{"name", set.name}, {"source", set.source}, {"count", set.instances.size()}, {"checksum", set_checksum(set)}});
    if (plan.needs_originals()) json["instances"].back()["originals"] = originals_checksum(set);
  }
  json["limits"] = {{"time", plan.limits.seconds},
                    {"memory", plan.limits.memory_bytes},
                    {"nodes", plan.limits.nodes == Limits::no_node_limit ? Json() : Json(plan.limits.nodes)},
                    {"setup", plan.setup_seconds ? Json(*plan.setup_seconds) : Json()}};
  json["timing"] = {{"repetitions", plan.timing.repetitions},
                    {"min_time", plan.timing.min_time},
                    {"max_total", plan.timing.max_total},
                    {"batch", plan.timing.batch}};
  json["shards"] = plan.shards == 0 ? Json() : Json(plan.shards);
  return json;
}

Manifest to_manifest(const Json& json, const Domains& domains) {
  const Json& config = field(json, "config");
  const Json& limits = field(config, "limits");
  const Json& timing = field(config, "timing");
  Manifest manifest{.journals = to_provenances(json)};
  Plan& plan = manifest.plan;
  plan = {.title = text_field(config, "title"),
          .description = text_field(config, "description"),
          .author = text_field(config, "author"),
          .metric = text_field(config, "metric", ""),
          .domain = &find_domain(domains, text_field(config, "domain")),
          .seed = count_field(config, "seed"),
          .limits = {real_field(limits, "time").value_or(0), count_field(limits, "memory"),
                     count_field(limits, "nodes", Limits::no_node_limit)},
          .setup_seconds = real_field(limits, "setup"),
          .timing = {static_cast<std::uint32_t>(count_field(timing, "repetitions")),
                     real_field(timing, "min_time").value_or(0), real_field(timing, "max_total").value_or(0),
                     std::min<std::size_t>(count_field(timing, "batch", 1), largest_batch)}};
  for (const Json& solver : field(config, "solvers")) {
    plan.solvers.push_back(to_solver(solver));
  }
  for (const Json& set : field(config, "instances")) {
    plan.sets.push_back({.name = text_field(set, "name"), .source = text_field(set, "source")});
    manifest.instance_counts[plan.sets.back().name] = count_field(set, "count");
  }
  if (const Json* tournament = find_field(config, "tournament")) plan.tournament = to_tournament(*tournament);
  if (const Json* tuning = find_field(config, "tune"); tuning != nullptr && plan.tournament)
    plan.tuning = to_tuning(*tuning);
  plan.shards = count_field(config, "shards", 0);
  if (plan.shards > most_shards) throw InputError("it has more than the limit of " + count_of(most_shards, "shard"));
  if (plan.solvers.empty() || plan.sets.empty()) throw InputError("it names no solver, or no set");
  if (plan.tournament && (plan.solvers.size() < 2 || plan.sets.size() != (plan.tuning ? 2 : 1)))
    throw InputError("a tournament needs two players and one set");
  if (plan.timing.repetitions == 0 || plan.timing.batch == 0)
    throw InputError("its repetitions and its batch must be at least 1");
  return manifest;
}

/// Parses the manifest and calls `use` with it.
template <class Use>
auto with_manifest(const std::filesystem::path& path, const Use& use) {
  return located({path.string()}, [&] {
    const Json json = read_json_file(path);
    check_format(json, format);
    return use(json);
  });
}

}  // namespace

std::string manifest_text(const Plan& plan, const Provenances& journals) {
  Json json{{"format", format}, {"config", to_json(plan)}, {"journals", Json::object()}};
  for (const auto& [name, provenance] : journals) json["journals"][name] = to_json(provenance);
  return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

Manifest read_manifest(const std::filesystem::path& path, const Domains& domains) {
  return with_manifest(path, [&](const Json& json) { return to_manifest(json, domains); });
}

Provenances read_provenances(const std::filesystem::path& path) { return with_manifest(path, to_provenances); }

std::string plan_change(const std::filesystem::path& path, const Plan& plan) {
  return with_manifest(path,
                       [&](const Json& json) { return describe_change(field(json, "config"), to_json(plan), ""); });
}

std::string manifest_change(const std::filesystem::path& before, const std::filesystem::path& now) {
  const auto config = [](const Json& json) { return field(json, "config"); };
  return describe_change(with_manifest(before, config), with_manifest(now, config), "");
}

}  // namespace searchlab
