#include "experiments/store/manifest.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/plan/design.h"
#include "experiments/plan/fields.h"
#include "experiments/plan/labels.h"
#include "experiments/plan/shards.h"
#include "experiments/store/instances_file.h"
#include "experiments/store/json_change.h"
#include "solvers/kits/parts.h"
#include "solvers/text/quantity.h"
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

Json to_json(const Program& program) {
  Json json{{"command", program.command},
            {"folder", program.folder.string()},
            {"protocol", protocol_names().at(static_cast<std::size_t>(program.protocol))},
            {"input", input_names().at(static_cast<std::size_t>(program.input))},
            {"optimal", program.claims_optimal},
            {"answer", program.reading},
            {"scripts", program.checksum}};
  if (program.separator) json["separator"] = *program.separator;
  if (program.dialog) json["stdin"] = *program.dialog;
  if (!program.input_file.empty()) json["input_file"] = program.input_file;
  if (!program.output_file.empty()) json["output"] = program.output_file;
  if (!program.patterns.empty()) json["parse"] = program.patterns;
  if (program.exit_codes != Program().exit_codes) json["exit_codes"] = program.exit_codes;
  if (!program.prepare.empty()) json["prepare"] = program.prepare;
  if (!program.engine_options.empty()) json["options"] = program.engine_options;
  if (program.bound) json["bound"] = *program.bound;
  if (program.lists_files) json["files"] = true;
  return json;
}

Program to_program(const Json& json) {
  Program program{
      .folder = text_field(json, "folder"),
      .protocol = static_cast<Protocol>(position_of(text_field(json, "protocol"), protocol_names(), "protocol")),
      .engine_options = options_field(json, "options"),
      .input = static_cast<Input>(position_of(text_field(json, "input"), input_names(), "input")),
      .input_file = text_field(json, "input_file", ""),
      .output_file = text_field(json, "output", ""),
      .patterns = options_field(json, "parse"),
      .claims_optimal = flag_field(json, "optimal"),
      .bound = real_field(json, "bound"),
      .reading = text_field(json, "answer", ""),
      .checksum = text_field(json, "scripts", ""),
      .lists_files = flag_field(json, "files")};
  program.command = texts_field(json, "command");
  if (find_field(json, "prepare") != nullptr) program.prepare = texts_field(json, "prepare");
  if (const Json* const codes = find_field(json, "exit_codes")) {
    program.exit_codes.clear();
    for (const Json& code : *codes)
      program.exit_codes.push_back(static_cast<int>(parse_integer(as_text(code), 0, 255)));
  }
  if (find_field(json, "separator") != nullptr) program.separator = text_field(json, "separator");
  if (find_field(json, "stdin") != nullptr) program.dialog = text_field(json, "stdin");
  return program;
}

Json to_json(PlannedSolver solver, const std::filesystem::path& base) {
  if (!base.empty()) solver.for_each_path([&](std::filesystem::path& path) { path = path.lexically_proximate(base); });
  Json json{
      {"name", solver.name}, {"spec", solver.spec}, {"program", solver.program ? to_json(*solver.program) : Json()}};
  if (!solver.definitions.empty()) json["definitions"] = definitions_to_json(solver.definitions);
  if (!solver.labels.empty()) json["labels"] = solver.labels;
  if (const auto& terms = solver.confinement)
    json["submission"] = {{"isolate", terms->is_isolated}, {"share", terms->shared}, {"scripts", terms->checksum}};
  return json;
}

PlannedSolver to_solver(const Json& json) {
  PlannedSolver solver{text_field(json, "name"), text_field(json, "spec")};
  solver.labels = options_field(json, "labels");
  if (const Json* stored = find_field(json, "program")) solver.program = to_program(*stored);
  if (const Json* stored = find_field(json, "definitions")) solver.definitions = definitions_from_json(*stored);
  if (const Json* stored = find_field(json, "submission")) {
    Confinement terms{.is_isolated = flag_field(*stored, "isolate"), .checksum = text_field(*stored, "scripts")};
    for (const std::string& path : texts_field(*stored, "share")) terms.shared.emplace_back(path);
    solver.confinement = std::move(terms);
  }
  return solver;
}

/// A folder of an earlier release has none for its built-in solvers.
void add_missing_labels(Plan& plan) {
  const auto lacks_labels = [](const PlannedSolver& solver) {
    return solver.labels.empty() && !solver.program && !solver.confinement;
  };
  if (std::ranges::none_of(plan.solvers, lacks_labels)) return;
  const Descriptions descriptions = descriptions_in(*plan.domain);
  for (PlannedSolver& solver : plan.solvers) {
    if (lacks_labels(solver)) add_labels(solver, with_definitions(descriptions, solver.definitions));
  }
}

Json to_json(const Views& views) {
  Json list = Json::array();
  for (const View& view : views) {
    list.push_back({{"name", view.name},
                    {"plot", view.is_plot},
                    {"rows", view.rows},
                    {"columns", view.columns},
                    {"value", view.value},
                    {"versus", view.versus}});
    if (view.aggregate) list.back()["aggregate"] = aggregate_names().at(static_cast<std::size_t>(*view.aggregate));
  }
  return list;
}

Views to_views(const Json& manifest) {
  Views views;
  for (const Json& json : manifest.value("views", Json::array())) {
    const auto texts = [&](const char* key) { return texts_field(json, key); };
    View& view = views.emplace_back(View{flag_field(json, "plot"), text_field(json, "name"), texts("rows"),
                                         texts("columns"), text_field(json, "value"), std::nullopt, texts("versus")});
    if (find_field(json, "aggregate") != nullptr)
      view.aggregate =
          static_cast<Aggregate>(position_of(text_field(json, "aggregate"), aggregate_names(), "aggregate"));
    if (view.name.find_first_of("/.") != std::string::npos ||
        (view.rows.empty() && (!view.is_plot || view.versus.size() != 2)))
      throw InputError(fmt::format("the view {} is damaged", in_quotes(view.name)));
  }
  return views;
}

Json to_json(const FieldValue& value) {
  return std::visit(
      []<class T>(const T& held) {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return Json();
        } else {
          return Json(held);
        }
      },
      value);
}

/// One that is missing keeps its default, as in a folder from before there was such a field.
void restore_field(const PlanField& plain, const Json& config, Plan& plan) {
  const Json& table = plain.table.empty() ? config : field(config, plain.table);
  const Json* const value = find_field(table, plain.key);
  if (value == nullptr) return;
  const FieldValue stored = value->is_string()            ? FieldValue(value->get<std::string>())
                            : value->is_number_unsigned() ? FieldValue(value->get<std::uint64_t>())
                                                          : FieldValue(real_field(table, plain.key).value_or(0));
  try {
    plain.set(plan, stored);
  } catch (const InputError& error) {
    throw InputError(fmt::format("the field {} {}", in_quotes(plain.key), error.what()));
  }
}

Json to_json(const Plan& plan) {
  Json json{{"domain", plan.domain->info().name}};
  if (const std::string& rules = parts_of(*plan.domain).origin.description; !rules.empty())
    json["class"] = parse_json(rules);
  for (const PlanField& plain : plan_fields())
    (plain.table.empty() ? json : json[plain.table])[plain.key] = to_json(plain.get(plan));
  for (const PlannedSolver& solver : plan.solvers) json["solvers"].push_back(to_json(solver, plan.folder));
  if (plan.design) plan.design->store(json);
  for (const InstanceSet& set : plan.sets) {
    json["instances"].push_back(
        {{"name", set.name}, {"source", set.source}, {"count", set.instances.size()}, {"checksum", set_checksum(set)}});
    if (plan.needs_originals()) json["instances"].back()["originals"] = originals_checksum(set);
  }
  json["shards"] = plan.shards == 0 ? Json() : Json(plan.shards);
  return json;
}

/// A journal tells solvers, and sets, apart by their names alone.
void check_distinct(std::vector<std::string> names, std::string_view plural) {
  std::ranges::sort(names);
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    throw InputError(fmt::format("two {} are named {}", plural, in_quotes(*twice)));
}

Manifest to_manifest(const Json& json, const KnownDomains& domains) {
  const Json& config = field(json, "config");
  Manifest manifest{.journals = to_provenances(json)};
  Plan& plan = manifest.plan;
  for (const PlanField& plain : plan_fields()) restore_field(plain, config, plan);
  const Json* const rules = find_field(config, "class");
  plan.domain = &domains.restore(text_field(config, "domain"), rules != nullptr ? to_text(*rules) : "", plan.limits);
  plan.timing.batch = std::min<std::size_t>(plan.timing.batch, largest_batch);
  for (const Json& solver : field(config, "solvers")) {
    plan.solvers.push_back(to_solver(solver));
  }
  add_missing_labels(plan);
  plan.views = to_views(json);
  for (const Json& set : field(config, "instances")) {
    plan.sets.push_back({.name = text_field(set, "name"), .source = text_field(set, "source")});
    manifest.instance_counts[plan.sets.back().name] = count_field(set, "count");
  }
  plan.shards = count_field(config, "shards", 0);
  if (plan.shards > most_shards) throw InputError("it has more than the limit of " + count_of(most_shards, "shard"));
  if (plan.solvers.empty() || plan.sets.empty()) throw InputError("it names no solver, or no set");
  check_distinct(names_of(plan.solvers), "solvers");
  check_distinct(names_of(plan.sets), "sets");
  if (plan.seeds == 0 || plan.timing.repetitions == 0 || plan.timing.batch == 0)
    throw InputError("its repetitions and its batch must be at least 1");
  const auto is_stored = [&](const KindKeys& kind) { return find_field(config, kind.keys.front()) != nullptr; };
  std::find_if(all_kinds().rbegin(), all_kinds().rend(), is_stored)->restore(config, plan);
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
  if (!plan.views.empty()) json["views"] = to_json(plan.views);
  return to_text(json, 2) + '\n';
}

std::string manifest_with_views(const std::filesystem::path& path, const Views& views) {
  Json json = read_json_file(path);
  json["views"] = to_json(views);
  if (views.empty()) json.erase("views");
  return to_text(json, 2) + '\n';
}

Views stored_views(const std::filesystem::path& path) {
  try {
    return with_manifest(path, to_views);
  } catch (const InputError&) {
    return {};
  }
}

Manifest read_manifest(const std::filesystem::path& path, const KnownDomains& domains) {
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
