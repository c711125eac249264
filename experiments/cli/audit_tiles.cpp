// `searchlab audit tiles`: whether a heuristic is admissible and consistent, and how close it comes to the truth.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "experiments/cli/audits.h"
#include "solvers/core/text.h"
#include "solvers/tiles/audit.h"
#include "solvers/tiles/domain.h"

namespace searchlab::cli {
namespace {

class HeuristicReport {
 public:
  HeuristicReport(std::string name, const tiles::Puzzle& puzzle, const tiles::HeuristicAudit& audit)
      : name_(std::move(name)), shape_(puzzle.shape()), audit_(audit) {
    report_.document = {
        Heading{1, "An audit of " + name_},
        Paragraph{fmt::format("Over all {} of the {} puzzle with the goal {}.", count_of(audit.states, "state"),
                              to_string(shape_), to_string(puzzle.goal()))}};
  }

  void add_properties(const Claims& claims) {
    const tiles::Violations& over = audit_.overestimates;
    const tiles::Violations& drops = audit_.drops;
    if (!add_property("admissible", claims.admissible, over, "it overestimates in")) {
      say(fmt::format("This board is {} from the goal, and it says {}:",
                      count_of(static_cast<std::uint64_t>(over.smallest.distance), "move"), over.smallest.h));
      report_.document.emplace_back(Picture{draw(over.smallest.board, shape_)});
    }
    if (!add_property("consistent", claims.consistent, drops, "one move lowers it by more than 1 from")) {
      say(fmt::format("It says {} for the first board, and {} after one move:", drops.smallest.h, drops.beside.h));
      report_.document.insert(report_.document.end(),
                              {Picture{draw(drops.smallest.board, shape_)}, Picture{draw(drops.beside.board, shape_)}});
    }
    say(fmt::format("Its mean is {:.2f}, which is {:.1f}% of the true mean of {:.2f}. It is exact in {}.",
                    audit_.mean_h, 100 * audit_.mean_h / audit_.mean_distance, audit_.mean_distance,
                    count_of(audit_.exact, "state")));
  }

  void add_dominance(const std::string& other) {
    const tiles::Violations& below = audit_.below_other;
    if (below.count == 0) {
      say(fmt::format("{} dominates {}: it is never lower, and is higher in {}.", name_, other,
                      count_of(audit_.above_other, "state")));
      return;
    }
    say(fmt::format("{} does not dominate {}: it is lower in {}, and higher in {}.", name_, other,
                    count_of(below.count, "state"), with_commas(audit_.above_other)));
    say(fmt::format("Here it says {}, and {} says {}:", below.smallest.h, other, below.beside.h));
    report_.document.emplace_back(Picture{draw(below.smallest.board, shape_)});
  }

  [[nodiscard]] const Report& report() const { return report_; }

 private:
  void say(std::string text) { report_.document.emplace_back(Paragraph{std::move(text)}); }

  /// Returns whether it holds.
  bool add_property(std::string_view property, bool is_claimed, const tiles::Violations& violations,
                    std::string_view how) {
    if (violations.count == 0) {
      say(fmt::format("{} is {}.", name_, property));
      return true;
    }
    say(fmt::format("{} is not {}: {} {}.{}", name_, property, how, count_of(violations.count, "state"),
                    is_claimed ? " Its claim in the catalog is false." : ""));
    report_.has_faults = report_.has_faults || is_claimed;
    return false;
  }

  std::string name_;
  tiles::Shape shape_;
  const tiles::HeuristicAudit& audit_;
  Report report_;
};

}  // namespace

Report audit_tiles(const CommandLine& line, const Domain& domain) {
  if (line.operands().size() > 1) throw InputError("audit tiles goes through every state, and takes no file");
  const auto setting = domain.setting(line.options(domain.info().options), "");
  const tiles::Context context = tiles::context_of(*setting);
  if (context.puzzle.cells() > tiles::most_audited_cells)
    throw InputError(fmt::format("an audit goes through every state, so it takes boards of up to {} cells",
                                 tiles::most_audited_cells));
  const auto find = [&](const std::string& text) {
    const Spec spec = parse_spec(text);
    return std::pair(to_string(spec), context.heuristics.recipe(spec, context));
  };
  const auto heuristic = line.parsed("heuristic", find);
  if (!heuristic) throw InputError("name the heuristic to audit, as in --heuristic manhattan");
  const auto other = line.parsed("against", find);

  const tiles::HeuristicAudit audit =
      audit_heuristic(context.puzzle, heuristic->second.build(), other ? other->second.build() : tiles::AnyHeuristic());
  HeuristicReport report(heuristic->first, context.puzzle, audit);
  report.add_properties(heuristic->second.claims);
  if (other) report.add_dominance(other->first);
  return report.report();
}

}  // namespace searchlab::cli
