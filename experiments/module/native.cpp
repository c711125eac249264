// `searchlab._native`, the module that Python loads.
#include "experiments/cli/program.h"
#include "experiments/module/interpreter.h"
#include "experiments/module/rules_server.h"
#include "experiments/remote/messages.h"
#include "experiments/run/worker.h"
#include "solvers/core/judge.h"
#include "solvers/kits/parts.h"

namespace searchlab {
namespace {

using python::Object;

/// What `action` throws becomes an exception of Python's, unless one is pending.
template <class Action>
PyObject* for_python(const Action& action) {
  try {
    Object result = action();
    return PyErr_Occurred() == nullptr ? result.release() : nullptr;
  } catch (const std::exception& error) {
    const bool is_bad_input = dynamic_cast<const InputError*>(&error) != nullptr;
    if (PyErr_Occurred() == nullptr)
      PyErr_SetString(is_bad_input ? PyExc_ValueError : PyExc_RuntimeError, error.what());
    return nullptr;
  }
}

Outcome solve_and_check(const Setting& setting, const std::string& spec, const Limits& limits, std::uint64_t seed) {
  std::string instance = "-";
  if (setting.game() != nullptr) SeededThrows(seed).throw_for(*setting.game(), instance);
  const SolverRecipe recipe = recipe_of(setting, parse_spec(spec.empty() ? setting.default_solver() : spec));
  const std::unique_ptr<Solver> solver = recipe.build();
  solver->load(instance);
  Outcome outcome = attempt(*solver, limits, seed);
  if (PyErr_Occurred() != nullptr) throw Interrupted();
  judge(setting, instance, {}, recipe.claims, outcome);
  return outcome;
}

/// The fields of the package's `Answer`.
Json solved_here(const Object& target, const std::string& spec, const Limits& limits, std::uint64_t seed) {
  const ClassShape shape = parse_json(describe_target(target));
  const auto domain = python::make_domain({shape.title, shape, [target] { return target; }});
  const Outcome outcome = solve_and_check(*domain->setting({}, ""), spec, limits, seed);
  const Answer& answer = outcome.answer;
  std::vector<std::string> moves;
  if (answer.status == Status::solved && shape.has_constraints) {
    for (const std::string_view word : split(answer.solution, " ")) moves.emplace_back(word);
  } else if (answer.status == Status::solved) {
    moves = shape.is_game() ? std::vector{answer.solution} : python::moves_of(target, answer.solution);
  }
  Json counters = Json::object();
  for (const Counts* counts : {&outcome.counters, &answer.findings, &answer.details}) {
    for (const auto& [name, value] : *counts) counters[name] = value;
  }
  return {{"status", to_string(answer.status)}, {"cost", outcome.cost},   {"solution", moves}, {"counters", counters},
          {"seconds", outcome.seconds},         {"reason", answer.reason}};
}

PyObject* native_solve(PyObject* /*module*/, PyObject* arguments) {
  PyObject* target = nullptr;
  const char* spec = nullptr;
  Limits limits;
  unsigned long long nodes = 0;  // NOLINT(*-runtime-int): as Python writes them
  unsigned long long seed = 0;   // NOLINT(*-runtime-int)
  if (PyArg_ParseTuple(arguments, "OsdKK", &target, &spec, &limits.seconds, &nodes, &seed) == 0) return nullptr;
  if (nodes > 0) limits.nodes = nodes;
  return for_python([&] { return Object::of(to_text(solved_here(Object::share(target), spec, limits, seed))); });
}

PyObject* native_worker(PyObject* /*module*/, PyObject* arguments) {
  int requests = 0;
  int replies = 0;
  int earlier = 0;
  if (PyArg_ParseTuple(arguments, "iii", &requests, &replies, &earlier) == 0) return nullptr;
  return for_python([&] {
    std::string first;
    for (const Descriptor file(earlier); file.read_onto(first) > 0;) {
    }
    HostInterpreter interpreter;
    serve_as_worker(built_in_domains(), LineReader(Descriptor(requests), std::move(first)), Descriptor(replies),
                    &interpreter);
    return Object::share(Py_None);
  });
}

PyObject* native_rules(PyObject* /*module*/, PyObject* arguments) {
  int requests = 0;
  int replies = 0;
  if (PyArg_ParseTuple(arguments, "ii", &requests, &replies) == 0) return nullptr;
  return for_python([&] {
    serve_rules(LineReader(Descriptor(requests)), Descriptor(replies));
    return Object::share(Py_None);
  });
}

}  // namespace
}  // namespace searchlab

// NOLINTNEXTLINE(*-identifier-naming, *-reserved-identifier): Python's name
PyMODINIT_FUNC PyInit__native() {
  static std::array<PyMethodDef, 4> functions{{{"solve", searchlab::native_solve, METH_VARARGS, nullptr},
                                               {"serve_as_worker", searchlab::native_worker, METH_VARARGS, nullptr},
                                               {"serve_rules", searchlab::native_rules, METH_VARARGS, nullptr},
                                               {}}};
  static PyModuleDef definition{PyModuleDef_HEAD_INIT, "searchlab._native", nullptr, 0, functions.data()};
  return PyModule_Create(&definition);
}
