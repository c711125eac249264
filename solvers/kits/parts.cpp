#include "solvers/kits/parts.h"

#include <utility>

namespace searchlab {
namespace {

class SettingOfParts : public Setting, public Drawable {
 public:
  explicit SettingOfParts(SettingParts given) : parts(std::move(given)) {}

  using Text = std::string_view;

  [[nodiscard]] Options options() const override { return parts.options; }
  [[nodiscard]] std::string shared() const override { return parts.shared ? parts.shared() : ""; }
  [[nodiscard]] SolverRecipe solver(const Spec& spec) const override { return parts.solver(spec); }
  [[nodiscard]] std::string default_solver() const override { return parts.default_solver(); }
  [[nodiscard]] const Game* game() const override { return parts.game; }
  [[nodiscard]] Verdict check(Text instance, const Answer& answer) const override {
    return parts.check(instance, answer);
  }
  [[nodiscard]] bool checks_unsolvable() const override { return parts.checks_unsolvable; }
  [[nodiscard]] bool says_unique(const Answer& answer) const override {
    return parts.says_unique && parts.says_unique(answer);
  }
  [[nodiscard]] std::string picture() const override { return parts.picture; }

  [[nodiscard]] std::string solver_for(std::span<const Text> instances, const Limits& limits) const override {
    return parts.solver_for ? parts.solver_for(instances, limits) : default_solver();
  }
  [[nodiscard]] std::string exact_solver() const override {
    return parts.exact_solver.empty() ? default_solver() : parts.exact_solver;
  }
  void doubt(Text instance, const Expected& expected) const override {
    if (parts.doubt) parts.doubt(instance, expected);
  }
  [[nodiscard]] std::string show(Text instance, const Outcome& outcome, const Options& display) const override {
    return parts.show(instance, outcome, display);
  }
  [[nodiscard]] std::vector<std::string> replay(Text instance, Text solution) const override {
    return parts.replay ? parts.replay(instance, solution) : std::vector<std::string>();
  }
  [[nodiscard]] std::optional<Scene> scene(Text instance, Text solution) const override {
    return parts.scene ? parts.scene(instance, solution) : std::nullopt;
  }
  [[nodiscard]] std::string write(Text instance) const override {
    return parts.write ? parts.write(instance) : Setting::write(instance);
  }
  [[nodiscard]] Options placeholders(Text instance) const override {
    return parts.placeholders ? parts.placeholders(instance) : Options();
  }
  [[nodiscard]] std::string program_input(Text instance, bool as_grid) const override {
    return parts.program_input ? parts.program_input(instance, as_grid) : write(instance);
  }

  SettingParts parts;
};

class DomainOfParts : public Domain {
 public:
  explicit DomainOfParts(DomainParts given) : parts(std::move(given)) {}

  [[nodiscard]] DomainInfo info() const override { return parts.info; }

  [[nodiscard]] std::vector<Listing> catalogs() const override {
    return parts_of(*(parts.usual_setting ? parts.usual_setting() : parts.setting({}, ""))).catalogs();
  }
  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& options, std::string_view shared) const override {
    return parts.setting(options, shared);
  }
  void read(TextInput& input, const Options& options, const InstanceSink& sink) const override {
    parts.read(input, options, sink);
  }
  void generate(std::uint64_t count, const Options& options, Random& random, const InstanceSink& sink) const override {
    if (!parts.generate) throw InputError(parts.info.name + " has no generator");
    parts.generate(count, options, random, sink);
  }

  DomainParts parts;
};

}  // namespace

std::shared_ptr<const Setting> make_setting(SettingParts parts) {
  return std::make_shared<SettingOfParts>(std::move(parts));
}

std::shared_ptr<const Domain> domain_of(DomainParts parts) { return std::make_shared<DomainOfParts>(std::move(parts)); }

std::vector<Listing> both_listings(const Listing& solvers, const Listing& others) { return {solvers, others}; }

const SettingParts& parts_of(const Setting& setting) {
  static const SettingParts none;
  const auto* const own = dynamic_cast<const SettingOfParts*>(&setting);
  return own != nullptr ? own->parts : none;
}

const DomainParts& parts_of(const Domain& domain) {
  static const DomainParts none;
  const auto* const own = dynamic_cast<const DomainOfParts*>(&domain);
  return own != nullptr ? own->parts : none;
}

}  // namespace searchlab
