#include "solvers/python/function.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "solvers/text/text.h"

namespace searchlab::python {
namespace {

/// Makes objects of JSON that has only lists and whole numbers, several times as fast as Python's own reader. A
/// heuristic is quick, so that would take most of its time.
class WholeNumbers {
 public:
  /// If `is_flat`, each argument is one tuple of all its numbers.
  WholeNumbers(std::string_view json, bool is_flat) : rest_(json), is_flat_(is_flat) { items_.reserve(32); }

  static bool can_read(std::string_view json, bool is_flat) {
    const auto is_known = [](char c) { return is_digit(c) || c == ',' || c == '[' || c == ']' || c == '-'; };
    return std::ranges::all_of(json, is_known) && (!is_flat || json.starts_with("[[["));
  }

  /// A tuple of the first items of the outer list.
  Object arguments(std::size_t most) {
    for (rest_.remove_prefix(1); items_.size() < most && has_next();) read_item(1);
    return gathered(0, /*as_tuple=*/true);
  }

 private:
  bool has_next() {
    if (rest_.front() == ',') rest_.remove_prefix(1);
    return rest_.front() != ']';
  }

  void read_item(int depth) {
    if (rest_.front() != '[') {
      std::int64_t number = 0;
      rest_ = {std::from_chars(rest_.begin(), rest_.end(), number).ptr, rest_.end()};
      items_.push_back(Object::of(number));
      return;
    }
    const std::size_t first = items_.size();
    for (rest_.remove_prefix(1); has_next();) read_item(depth + 1);
    rest_.remove_prefix(1);
    if (!is_flat_ || depth == 1) items_.push_back(gathered(first, is_flat_));
  }

  /// Takes the items from `first` on.
  Object gathered(std::size_t first, bool as_tuple) {
    const auto count = static_cast<Py_ssize_t>(items_.size() - first);
    Object all = Object::take(as_tuple ? PyTuple_New(count) : PyList_New(count));
    for (Py_ssize_t i = count; i-- > 0; items_.pop_back())
      (as_tuple ? PyTuple_SetItem : PyList_SetItem)(all.get(), i, items_.back().release());
    return all;
  }

  std::string_view rest_;
  bool is_flat_;
  std::vector<Object> items_;
};

}  // namespace

Function::Function(const Object& function)
    : answer_(function.attribute("answer")),
      call_(function.attribute("call")),
      to_json_(Object::ours("_functions", "to_json")),
      arity_(static_cast<std::size_t>(function.attribute("arity").number("the arity"))),
      is_flat_(function.attribute("is_flat").is_true()),
      slow_calls_(function.attribute("use").text() == "solver"
                      ? std::numeric_limits<std::int64_t>::max()
                      : static_cast<std::int64_t>(function.attribute("WATCHED_CALLS").number("a count"))) {}

std::string Function::answer(std::string_view arguments) {
  if (slow_calls_-- > 0 || !WholeNumbers::can_read(arguments, is_flat_)) return answer_(Object::of(arguments)).text();
  const Object value =
      Object::take(PyObject_CallObject(call_.get(), WholeNumbers(arguments, is_flat_).arguments(arity_).get()));
  const bool is_plain = PyLong_CheckExact(value.get()) ||
                        (PyFloat_CheckExact(value.get()) && std::isfinite(PyFloat_AsDouble(value.get())));
  return is_plain ? fmt::format("{}", value.number("its result")) : to_json_(value).text();
}

}  // namespace searchlab::python
