#include "experiments/remote/rules.h"

#include <fmt/format.h>

#include "experiments/define/python_package.h"

namespace searchlab {

std::unique_ptr<Callee> RulesProcesses::take_idle(const Limits& limits) {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    std::unique_ptr<Callee> process = std::move(idle_.back());
    idle_.pop_back();
    return process;
  }
  const Json first{{"class", order_.name}, {"folder", order_.folder.string()}, {"description", order_.description}};
  return std::make_unique<ServedCallee>(order_.name, package_command({"rules"}), to_text(first), limits.memory_bytes);
}

// A limit that suits a player's move may be too brief for the referee, who also looks ahead to choose the openings.
Json RulesProcesses::ask(const Json& request, const Limits& limits) {
  constexpr double least_seconds = 5;
  const Limits own{std::max(limits.seconds, least_seconds), limits.memory_bytes};
  const std::string doing = request.at(0) == "check" ? "in the checker, " : "";
  std::unique_ptr<Callee> process = take_idle(own);
  Json reply;
  try {
    reply = parse_json(process->call(to_text(request), Budget(own)));
  } catch (const LimitReached& limit) {
    throw RulesFailed(limit.status(), fmt::format("{}{} {}", doing, order_.name, own.reached(limit.status()).reason));
  } catch (const std::runtime_error& ending) {
    throw RulesFailed(Status::crashed, doing + ending.what());
  }
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(process));
  if (reply.contains("refusal")) throw InputError(reply["refusal"].get<std::string>());
  if (reply.contains("failure")) throw RulesFailed(Status::crashed, doing + reply["failure"].get<std::string>());
  return std::move(reply.at("value"));
}

}  // namespace searchlab
