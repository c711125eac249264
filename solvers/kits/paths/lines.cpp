#include "solvers/kits/paths/lines.h"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "solvers/kits/paths/parts.h"

namespace searchlab::paths {
namespace {

Options without_generators(Options options) {
  options.erase("from");
  options.erase("depth");
  return options;
}

struct ProblemLines {
  DomainInfo info;
  std::string example;
  Reader read;
  std::function<void(SettingParts&)> add_problem;

  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& options, std::string_view shared) const {
    SettingParts parts{.options = options, .shared = [text = std::string(shared)] { return text; }};
    add_problem(parts);
    parts.default_solver = [solver = parts.solver] { return solver({"astar"}).claims.optimal ? "astar" : "ucs"; };
    add_show(parts, info.cost_is_depth);
    return make_setting(std::move(parts));
  }
};

void refuse_if_no_problem(const Setting& setting, std::string_view text) {
  Random unused(0);
  parts_of(setting).walk(text, 0, unused);
}

void read_problems(const ProblemLines& lines, TextInput& input, const Options& options, const InstanceSink& sink) {
  std::map<std::string, std::shared_ptr<const Setting>> settings;
  const auto hand_on = [&](const Found& found) {
    std::shared_ptr<const Setting>& setting = settings[found.shared];
    if (!setting) setting = lines.setting(options, found.shared);
    located(input.place(found.line), [&] { refuse_if_no_problem(*setting, found.text); });
    sink({setting, found.text});
  };
  if (lines.read) {
    for (const Found& found : lines.read(input, options)) hand_on(found);
    return;
  }
  while (const auto text = input.next_entry()) hand_on({*text, input.line_number()});
}

void generate_problems(const ProblemLines& lines, std::uint64_t count, const Options& options, Random& random,
                       const InstanceSink& sink) {
  const std::shared_ptr<const Setting> setting = lines.setting(without_generators(options), "");
  const auto checked = [&](const std::string& text) {
    refuse_if_no_problem(*setting, text);
    return text;
  };
  const std::string from = parse_option(options, "from", checked).value_or(lines.example);
  if (from.empty()) throw InputError(fmt::format("give the {} to start from with --from", lines.info.instance_noun));
  const auto depth = parse_option(options, "depth", [](const std::string& text) { return parse_real(text, 0, 1e50); });
  if (!depth) {
    for (; count > 0; --count) sink({setting, parts_of(*setting).walk(from, 100 + random.below(100), random)});
    return;
  }
  const StateSpace space = parts_of(*setting).enumerate(from);
  const std::vector<Vertex> states = states_at(space, *depth);
  for (; count > 0; --count) sink({setting, space.name(random.choice(states))});
}

}  // namespace

std::shared_ptr<const Domain> problem_domain(const DomainInfo& info, const std::string& example, const Reader& read,
                                             const std::function<void(SettingParts&)>& add_problem) {
  const ProblemLines lines{info, example, read, add_problem};
  DomainParts parts{.info = info,
                    .read = std::bind_front(read_problems, lines),
                    .generate = std::bind_front(generate_problems, lines)};
  parts.setting = [lines](const Options& options, std::string_view shared) {
    return lines.setting(without_generators(options), shared);
  };
  const std::string usual = example.empty() ? "" : fmt::format(" (default {})", example);
  parts.info.generator_options = {
      {"from", "LINE", fmt::format("the {} whose moves lead to the others{}", info.instance_noun, usual)},
      {"depth", "D", "only those whose cheapest solution costs this", /*sweeps=*/true}};
  parts.info.display_options = {steps_option()};
  if (!example.empty()) {
    parts.example = [lines](const Options& options) -> TitledInstance {
      return {{lines.setting(options, ""), lines.example},
              fmt::format("the {} {}", lines.info.instance_noun, lines.example)};
    };
  }
  return path_domain(std::move(parts));
}

}  // namespace searchlab::paths
