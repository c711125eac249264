// What a config and a manifest need to know of the kinds of experiment. All else is in `experiments/kinds/`.
#pragma once

#include <string>
#include <vector>

#include "experiments/json/json.h"
#include "experiments/plan/config_options.h"
#include "experiments/plan/config_value.h"
#include "experiments/plan/plan.h"

namespace searchlab {

/// A kind of experiment, with the values of its own keys.
class Design {
 public:
  virtual ~Design() = default;

  /// Adds them to a manifest's config.
  virtual void store(Json& /*config*/) const {}
};

/// Its functions give a plan its design, and throw InputError.
struct KindKeys {
  std::string noun;
  std::vector<std::string> keys;  // at the top of a config, which no other kind may have. The first one picks it.

  std::vector<std::string> files;  // that its report may write, and that a fresh start therefore removes
  /// For a plan that has its solvers. `table` is the value of the first key.
  void (*load)(const ConfigValue& table, const ConfigOptions&, Plan&);

  /// From what `store` has added, for a plan that has all else.
  void (*restore)(const Json& config, Plan&);
};

/// The list in `experiments/kinds/list.cpp`. Where a file has the keys of several, the last one counts.
const std::vector<KindKeys>& all_kinds();

}  // namespace searchlab
