#include "experiments/store/instances_file.h"

#include <algorithm>
#include <map>

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/store/line_reader.h"
#include "experiments/store/output_file.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

/// Numbers the settings as it meets them. Equal ones share a number, so that a map is stored once.
class InstanceLines {
 public:
  /// The instance's line, after its setting's if that is new.
  const std::string& lines_for(const InstanceSet& set, const PlannedInstance& planned, bool with_original = false) {
    lines_.clear();
    const Instance& instance = planned.instance;
    const std::uint64_t setting = number_of(*instance.setting);
    JsonLine line(lines_);
    line.text("set", set.name).count("instance", planned.number).count("setting", setting).text("text", instance.text);
    if (const Expected& expected = instance.expected; expected != Expected{}) {
      line.open("expected");
      if (expected.cost) line.real("cost", *expected.cost);
      if (expected.tolerance > 0) line.real("tolerance", expected.tolerance);
      if (expected.solvable) line.flag("solvable", *expected.solvable);
      if (!expected.solution.empty()) line.text("solution", expected.solution);
      if (!expected.findings.empty()) line.counts("findings", expected.findings);
      line.close();
    }
    if (with_original && !instance.original.empty()) line.text("original", boost::algorithm::hex(instance.original));
    line.end();
    return lines_;
  }

 private:
  std::uint64_t number_of(const Setting& setting) {
    if (const auto known = by_address_.find(&setting); known != by_address_.end()) return known->second;
    const Options options = setting.options();
    const std::string shared = setting.shared();
    const auto [entry, is_new] = by_content_.try_emplace({options, checksum(shared)}, by_content_.size() + 1);
    if (is_new) {
      JsonLine line(lines_);
      line.count("setting", entry->second).options(options);
      if (!shared.empty()) line.text("shared", shared);
      line.end();
    }
    return by_address_[&setting] = entry->second;
  }

  std::map<const Setting*, std::uint64_t> by_address_;
  std::map<std::pair<Options, std::uint64_t>, std::uint64_t> by_content_;
  std::string lines_;
};

Expected read_expected(const Json& line) {
  const Json* expected = find_field(line, "expected");
  if (expected == nullptr) return {};
  return {.cost = real_field(*expected, "cost"),
          .tolerance = real_field(*expected, "tolerance").value_or(0),
          .solvable = find_field(*expected, "solvable") != nullptr ? std::optional(flag_field(*expected, "solvable"))
                                                                   : std::nullopt,
          .solution = text_field(*expected, "solution", ""),
          .findings = counts_field(*expected, "findings")};
}

std::string read_original(const Json& line) {
  try {
    return boost::algorithm::unhex(text_field(line, "original", ""));
  } catch (const boost::algorithm::hex_decode_error&) {
    throw InputError("the field 'original' must be bytes in hexadecimal");
  }
}

}  // namespace

void write_instances(const std::filesystem::path& path, const Plan& plan) {
  OutputFile file(path);
  InstanceLines lines;
  for (const InstanceSet& set : plan.sets) {
    for (const PlannedInstance& instance : set.instances)
      file.write(lines.lines_for(set, instance, /*with_original=*/true));
  }
  file.commit();
}

void read_stored_instances(const std::filesystem::path& path, Plan& plan) {
  std::map<std::uint64_t, std::shared_ptr<const Setting>> settings;
  for_each_line(path, [&](std::string_view text) {
    const Json line = parse_object(text);
    auto& setting = settings[count_field(line, "setting")];
    if (find_field(line, "set") == nullptr) {
      setting = plan.domain->setting(options_field(line, "options"), text_field(line, "shared", ""));
      return;
    }
    const auto set = std::ranges::find(plan.sets, text_field(line, "set"), &InstanceSet::name);
    const std::uint64_t number = count_field(line, "instance");
    if (!setting || set == plan.sets.end() || (!set->instances.empty() && number <= set->instances.back().number)) {
      throw InputError("this instance doesn't fit the manifest and the lines above it");
    }
    set->instances.push_back({number, {setting, text_field(line, "text"), read_expected(line), read_original(line)}});
  });
}

std::string originals_checksum(const InstanceSet& set) {
  std::uint64_t sum = 0;
  for (const PlannedInstance& planned : set.instances) sum = scramble(sum + checksum(planned.instance.original));
  return fmt::format("{:016x}", sum);
}

std::string set_checksum(const InstanceSet& set) {
  InstanceLines lines;
  std::uint64_t sum = 0;
  for (const PlannedInstance& instance : set.instances) sum = scramble(sum + checksum(lines.lines_for(set, instance)));
  return fmt::format("{:016x}", sum);
}

}  // namespace searchlab
