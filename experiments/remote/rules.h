// The processes that run a user's rules for the harness: to check, to referee, to list states and to trace.
#pragma once

#include <mutex>

#include "experiments/define/callee.h"
#include "experiments/define/known_domains.h"
#include "experiments/remote/messages.h"

namespace searchlab {

/// There are as many as ask at once.
class RulesProcesses {
 public:
  explicit RulesProcesses(ClassOrder order) : order_(std::move(order)) {}

  /// Throws InputError and RulesFailed.
  Json ask(const Json& request, const Limits& limits);

 private:
  std::unique_ptr<Callee> take_idle(const Limits& limits);

  ClassOrder order_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Callee>> idle_;
};

/// The rules of one setting.
struct RemoteRules {
  std::shared_ptr<RulesProcesses> processes;
  Options options;
  Limits limits;

  template <class Result, class... Arguments>
  [[nodiscard]] Result ask(const char* call, const Arguments&... arguments) const {
    return processes->ask(Json::array({call, options, arguments...}), limits).template get<Result>();
  }

  /// For what a report can do without.
  template <class... Arguments>
  [[nodiscard]] std::vector<std::string> frames(const Arguments&... arguments) const {
    try {
      return ask<std::vector<std::string>>(arguments...);
    } catch (const std::runtime_error&) {
      return {};
    }
  }
};

}  // namespace searchlab
