// A constraint satisfaction problem: variables, a domain of values for each, and constraints on them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

namespace searchlab::csp {

using Variable = std::size_t;

/// From 0 to 63. Number anything else, such as colors.
using Value = int;

/// A set of values in one word. It is its own iterator, from the least value up.
class Values {
 public:
  static constexpr Value limit = 64;

  constexpr Values() = default;
  Values(std::initializer_list<Value> values);

  /// From `least` to `greatest`. These two throw std::out_of_range.
  static Values between(Value least, Value greatest);
  static constexpr Values of_bits(std::uint64_t bits) {
    Values values;
    values.bits_ = bits;
    return values;
  }

  [[nodiscard]] bool empty() const { return bits_ == 0; }
  [[nodiscard]] int size() const { return std::popcount(bits_); }
  [[nodiscard]] bool is_single() const { return std::has_single_bit(bits_); }
  static Values only(Value value) { return of_bits(std::uint64_t{1} << value); }

  friend Values operator|(Values a, Values b) { return of_bits(a.bits_ | b.bits_); }
  friend Values operator&(Values a, Values b) { return of_bits(a.bits_ & b.bits_); }
  friend Values operator-(Values a, Values b) { return of_bits(a.bits_ & ~b.bits_); }
  bool operator==(const Values&) const = default;

  [[nodiscard]] Values begin() const { return *this; }
  static Values end() { return {}; }
  Value operator*() const { return std::countr_zero(bits_); }
  void operator++() { bits_ &= bits_ - 1; }

 private:
  std::uint64_t bits_ = 0;
};

/// Whether these values, one for each variable of a constraint and in their order, go together.
using Predicate = std::function<bool(std::span<const Value>)>;

struct Constraint {
  std::vector<Variable> scope;
  Predicate holds;  // none for all-different, which the search understands without trying values

  [[nodiscard]] bool is_all_different() const { return !holds; }
};

/// Add the variables and then the constraints on them, and give it to `Backtracking`.
class Problem {
 public:
  /// Returns its number. They count from 0.
  Variable add_variable(Values domain);

  /// A scope is one or more distinct variables. Both throw std::invalid_argument if it isn't.
  void add_constraint(std::vector<Variable> scope, Predicate holds);
  void add_all_different(std::vector<Variable> scope);

  [[nodiscard]] const std::vector<Values>& domains() const { return domains_; }
  [[nodiscard]] const std::vector<Constraint>& constraints() const { return constraints_; }

  /// The numbers of the constraints that a variable is in.
  [[nodiscard]] const std::vector<std::size_t>& constraints_on(Variable variable) const {
    return constraints_on_[variable];
  }

 private:
  std::vector<Values> domains_;
  std::vector<Constraint> constraints_;
  std::vector<std::vector<std::size_t>> constraints_on_;
};

}  // namespace searchlab::csp
