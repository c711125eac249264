#include "experiments/plan/sets.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "experiments/define/command_domain.h"
#include "experiments/define/scripts.h"
#include "experiments/plan/definitions.h"
#include "experiments/plan/expected.h"
#include "experiments/plan/paths.h"
#include "experiments/plan/solvers.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

std::uint64_t count_to_generate(const ConfigValue& generate) { return generate.count_at("count", 1).value_or(1); }

/// Fills a set from one of the three sources.
class SetBuilder {
 public:
  SetBuilder(InstanceSet& set, Plan& plan, ConfigOptions options, std::filesystem::path folder)
      : set_(set), plan_(plan), options_(std::move(options)), folder_(std::move(folder)) {}

  void read_files(const ConfigValue& patterns) {
    set_.source = patterns.as_flag();
    for (const ConfigValue& pattern : patterns.items()) {
      const std::string& text = pattern.text();
      if (is_command(*plan_.domain)) {
        take_as_they_are(pattern);
        continue;
      }
      for (const auto& path : located(pattern.place(), [&] { return expand_path(text, folder_); })) {
        const std::size_t first = set_.instances.size();
        read(TextInput::from_file(path));
        if (plan_.needs_originals()) keep_original(contents_or_empty(path), first, {path.string()});
      }
    }
  }

  void read_inline(const ConfigValue& texts) {
    set_.source = "inline";
    for (const ConfigValue& text : texts.items()) {
      if (is_command(*plan_.domain)) {
        sink()(text_instance(text.as_flag(), checker()));
        continue;
      }
      const std::size_t first = set_.instances.size();
      read(TextInput::from_string(text.as_flag(), text.place()));
      if (plan_.needs_originals()) keep_original(text.as_flag() + '\n', first, text.place());
    }
  }

  void generate(const ConfigValue& table, const std::map<std::string, const ConfigValue*>& swept) {
    if (plan_.needs_originals()) table.fail(R"(these instances come from no file, which input = "original" needs)");
    const DomainInfo info = plan_.domain->info();
    std::vector<std::string> known{"count", "seed"};
    for (const auto* group : {&info.options, &info.generator_options}) {
      for (const OptionInfo& option : *group) known.push_back(option.name);
    }
    set_.source = "generated";
    for (const ConfigValue& entry : table.entries(known)) {
      const ConfigValue& value = swept.contains(entry.key()) ? *swept.at(entry.key()) : entry;
      options_.set(entry.key(), value);
      set_.source += fmt::format(", {} {}", entry.key(), value.as_flag());
    }

    Random random(table.count_at("seed", 0).value_or(derive_seed(plan_.seed, set_.name)));
    located(table.place(), [&] {
      options_.use(
          [&](const Options& options) { plan_.domain->generate(count_to_generate(table), options, random, sink()); });
    });
  }

 private:
  InstanceSink sink() {
    return [this](Instance instance) { set_.instances.push_back({set_.instances.size() + 1, std::move(instance)}); };
  }

  [[nodiscard]] std::vector<std::string> checker() const {
    const ConfigValue* const given = options_.find("checker");
    if (given == nullptr) return {};
    std::vector<std::string> words = read_command(*given);
    located(given->place(), [&] { check_can_start({words, plan_.folder.string()}); });
    return words;
  }

  void take_as_they_are(const ConfigValue& pattern) {
    const std::vector<std::string> words = checker();
    for (const auto& path : located(pattern.place(), [&] { return expand_path(pattern.text(), plan_.folder); })) {
      const bool is_near = path.native().starts_with((plan_.folder / "").native());
      sink()(file_instance(is_near ? path.lexically_relative(plan_.folder) : path, plan_.folder, words));
    }
  }

  void read(TextInput input) {
    input.seed = derive_seed(plan_.seed, set_.instances.size());
    options_.use([&](Options options) {
      for (const OptionInfo& option : plan_.domain->info().options) {
        const auto expand = [&](const std::string& text) { return expand_path(text, folder_).front().string(); };
        if (const auto path = option.is_path ? parse_option(options, option.name, expand) : std::nullopt)
          options[option.name] = *path;
      }
      read_instances(*plan_.domain, input, options, sink());
    });
    std::ranges::copy(input.remarks(), std::back_inserter(plan_.remarks));
  }

  void keep_original(std::string bytes, std::size_t first, const Place& place) {
    if (const std::size_t count = set_.instances.size() - first; count != 1)
      throw InputError(
          place, fmt::format(R"(holds {}, and input = "original" needs a file for each)", count_of(count, "instance")));
    set_.instances.back().instance.original = std::move(bytes);
  }

  InstanceSet& set_;
  Plan& plan_;
  ConfigOptions options_;
  std::filesystem::path folder_;
};

/// Keeps the instances that a text such as `1-3,5` names. `7-` runs to the end.
void select(std::string_view ranges, std::vector<PlannedInstance>& instances) {
  const std::int64_t count = std::ssize(instances);
  std::vector<bool> kept(instances.size() + 1);
  for (const std::string_view range : split(ranges, ",; ")) {
    const std::size_t dash = range.find('-');
    const std::string_view end = dash == std::string_view::npos ? range : range.substr(dash + 1);
    const std::int64_t first = parse_integer(range.substr(0, dash), 1, count);
    const std::int64_t last = end.empty() ? count : parse_integer(end, first, count);
    std::fill(kept.begin() + first, kept.begin() + last + 1, true);
  }
  std::erase_if(instances, [&](const PlannedInstance& instance) { return !kept[instance.number]; });
}

std::string set_name(const ConfigValue& table, std::size_t index) {
  table.entries({"name", "file", "inline", "generate", "select", "expected", "options"});
  if (const ConfigValue* name = table.find("name")) return name->text();
  if (const ConfigValue* file = table.find("file"); file != nullptr && file->kind() == ConfigValue::Kind::text) {
    std::string stem = std::filesystem::path(file->text()).stem().string();
    if (!stem.empty() && stem.find_first_of("*?[$") == std::string::npos) return stem;
  }
  return fmt::format("set-{}", index + 1);
}

std::vector<SetSource> sets_of(const ConfigValue& table, std::size_t index, const DomainInfo& info) {
  std::vector<SetSource> sets{{set_name(table, index), &table}};
  const ConfigValue* const generate = table.find("generate");
  for (const OptionInfo& option : info.generator_options) {
    const ConfigValue* const list = generate != nullptr && option.sweeps ? generate->find(option.name) : nullptr;
    if (list == nullptr || list->items().size() == 1) continue;
    if (list->items().empty()) list->fail("the list is empty");
    if (sets.size() * list->items().size() > largest_sweep)
      list->fail("makes more than " + count_of(largest_sweep, "set"));
    for (const SetSource& set : std::exchange(sets, {})) {
      const std::string stem = set.swept.empty() && !table.has("name") ? "" : set.name + ", ";
      for (const ConfigValue& value : list->items()) {
        sets.push_back({fmt::format("{}{} {}", stem, option.name, value.as_flag()), &table, set.swept});
        sets.back().swept[option.name] = &value;
      }
    }
  }
  return sets;
}

InstanceSet load_set(const SetSource& source, ConfigOptions options, Plan& plan, const std::filesystem::path& folder) {
  const ConfigValue& table = *source.table;
  const ConfigValue* const file = table.find("file");
  const ConfigValue* const texts = table.find("inline");
  const ConfigValue* const generate = table.find("generate");
  if (std::ranges::count(std::array{file, texts, generate}, nullptr) != 2) {
    table.fail("a set takes exactly one of 'file', 'inline' and 'generate'");
  }
  options.add(table.find("options"), names_of(plan.domain->info().options));

  InstanceSet set{.name = source.name};
  SetBuilder builder(set, plan, std::move(options), folder);
  if (file != nullptr) builder.read_files(*file);
  if (texts != nullptr) builder.read_inline(*texts);
  if (generate != nullptr) builder.generate(*generate, source.swept);

  if (const ConfigValue* expected = table.find("expected"))
    std::ranges::move(add_expected_costs(*expected, folder, set), std::back_inserter(plan.remarks));
  if (const ConfigValue* ranges = table.find("select")) {
    ranges->parsed([&](const std::string& text) { select(text, set.instances); });
  }
  if (set.instances.empty()) table.fail("the set is empty");
  located(table.place(), [&] { check_sample_count(plan, set.instances.size() * plan.seeds); });
  if (plan.seeds == 1) return set;
  for (const auto& [number, instance] : std::exchange(set.instances, {})) {
    for (std::uint64_t seed = 1; seed <= plan.seeds; ++seed)
      set.instances.push_back({((number - 1) * plan.seeds) + seed, instance});
  }
  return set;
}

}  // namespace

std::vector<SetSource> list_sets(std::span<const ConfigValue> tables, const DomainInfo& info) {
  std::vector<SetSource> sets;
  std::set<std::string> taken;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    for (SetSource& set : sets_of(tables[i], i, info)) {
      claim_name(taken, set.name, tables[i]);
      sets.push_back(std::move(set));
    }
  }
  return sets;
}

void load_sets(std::span<const SetSource> sets, const ConfigOptions& options, const std::filesystem::path& folder,
               Plan& plan) {
  std::uint64_t generated = 0;  // too many are refused before the first is made
  for (const SetSource& set : sets) {
    const ConfigValue* const generate = set.table->find("generate");
    if (generate == nullptr) continue;
    generated += count_to_generate(*generate);
    located(generate->place(), [&] { check_sample_count(plan, generated); });
  }
  for (const SetSource& set : sets) plan.sets.push_back(load_set(set, options, plan, folder));
}

}  // namespace searchlab
