#include "experiments/module/interpreter.h"

#include <fmt/format.h>

#include "experiments/remote/messages.h"
#include "solvers/python/function.h"

namespace searchlab {
namespace {

using python::Object;

class HostedCallee : public Callee {
 public:
  HostedCallee(std::string name, const Object& function) : name_(std::move(name)), function_(function) {}

  std::string_view call(std::string_view arguments, const Budget& /*budget*/) override {
    try {
      return result_ = function_.answer(arguments);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("{} failed: {}", name_, error.what()));
    }
  }

 private:
  std::string name_;
  python::Function function_;
  std::string result_;
};

template <class Action>
auto as_set_up(const std::string& name, const Action& action) {
  try {
    return action();
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("{} failed: {}", name, error.what()));
  }
}

}  // namespace

void HostInterpreter::load(const DefinitionSource& source) {
  if (source.folder.empty()) throw InputError(source.python + " isn't run for results that were only opened");
  if (!loader_) loader_ = Object::ours("_functions", "Loader")(Object::of(source.opened_list.string()));
  as_set_up(source.is_rules() ? "its import" : source.name,
            [&] { return loader_.attribute("module")(Object::of(source.python), Object::of(source.folder.string())); });
}

Object HostInterpreter::target(const DefinitionSource& rules) const {
  return loader_.attribute("find")(Object::of(rules.python), Object::of(rules.folder.string()));
}

const Domain& HostInterpreter::domain(const DefinitionSource& rules) {
  Object found = target(rules);
  domain_ = python::make_domain({rules.python, parse_json(describe_target(found)), [found] { return found; }, loader_});
  return *domain_;
}

std::unique_ptr<Callee> HostInterpreter::callee(const std::string& name, const std::string& order) {
  return as_set_up(
      name, [&] { return std::make_unique<HostedCallee>(name, loader_.attribute("function")(Object::of(order))); });
}

void HostInterpreter::reseed(std::uint64_t seed) {
  loader_.attribute("reseed")(Object::take(PyLong_FromUnsignedLongLong(seed)));
}

std::string describe_target(const Object& target) { return Object::ours("_shapes", "describe")(target).text(); }

}  // namespace searchlab
