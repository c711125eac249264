#include "solvers/search/csp/inference.h"

#include <deque>
#include <vector>

namespace searchlab::csp {
namespace {

class ArcConsistency {
 public:
  ArcConsistency(Assignment& assignment, const Budget& budget)
      : assignment_(assignment), budget_(budget), is_queued_(assignment.problem().constraints().size()) {}

  bool establish(std::span<const Variable> changed) {
    for (const Variable variable : changed) queue_constraints_on(variable);
    while (!queue_.empty()) {
      const Constraint& constraint = assignment_.problem().constraints()[queue_.front()];
      is_queued_[queue_.front()] = false;
      queue_.pop_front();
      if (!(constraint.is_all_different() ? revise_all_different(constraint) : revise_predicate(constraint)))
        return false;
    }
    return true;
  }

 private:
  void queue_constraints_on(Variable variable) {
    for (const std::size_t constraint : assignment_.problem().constraints_on(variable)) {
      if (!is_queued_[constraint]) queue_.push_back(constraint);
      is_queued_[constraint] = true;
    }
  }

  /// Returns false if that leaves nothing.
  bool narrow(Variable variable, Values domain) {
    if (domain != assignment_.domain(variable)) {
      assignment_.narrow(variable, domain);
      queue_constraints_on(variable);
    }
    return !domain.empty();
  }

  bool revise_all_different(const Constraint& constraint) {
    Values taken;
    Values seen;
    Values seen_twice;
    for (const Variable variable : constraint.scope) {
      const Values domain = assignment_.domain(variable);
      if (domain.is_single() && !(domain & taken).empty()) return false;
      if (domain.is_single()) taken = taken | domain;
      seen_twice = seen_twice | (seen & domain);
      seen = seen | domain;
    }
    if (seen.size() < std::ssize(constraint.scope)) return false;
    const Values with_one_place = seen.size() == std::ssize(constraint.scope) ? seen - seen_twice : Values();

    for (const Variable variable : constraint.scope) {
      const Values domain = assignment_.domain(variable);
      if (domain.is_single()) continue;
      const Values needed = domain & with_one_place;
      if (needed.size() > 1 || !narrow(variable, needed.empty() ? domain - taken : needed)) return false;
    }
    return true;
  }

  bool revise_predicate(const Constraint& constraint) {
    std::vector<Value> values(constraint.scope.size());
    for (std::size_t place = 0; place < values.size(); ++place) {
      Values supported;
      for (const Value value : assignment_.domain(constraint.scope[place])) {
        values[place] = value;
        if (has_support(constraint, values, place, 0)) supported = supported | Values::only(value);
      }
      if (!narrow(constraint.scope[place], supported)) return false;
    }
    return true;
  }

  /// Whether the places from `next` on, but for the `fixed` one, can be filled so that the constraint holds.
  bool has_support(const Constraint& constraint, std::vector<Value>& values, std::size_t fixed, std::size_t next) {
    if (next == fixed) ++next;
    if (next == values.size()) {
      if (++combinations_ % 4096 == 0) budget_.check_time();
      return constraint.holds(values);
    }
    for (const Value value : assignment_.domain(constraint.scope[next])) {
      values[next] = value;
      if (has_support(constraint, values, fixed, next + 1)) return true;
    }
    return false;
  }

  Assignment& assignment_;
  const Budget& budget_;
  std::deque<std::size_t> queue_;  // constraints, each of which stands for all of its arcs
  std::vector<bool> is_queued_;
  std::uint64_t combinations_ = 0;
};

bool check_forward_from(Assignment& assignment, Variable assigned, const Constraint& constraint) {
  for (const Variable other : constraint.scope) {
    if (assignment.is_assigned(other)) continue;
    assignment.narrow(other, constraint.is_all_different() ? assignment.domain(other) - assignment.domain(assigned)
                                                           : assignment.legal_values(other, constraint));
    if (assignment.domain(other).empty()) return false;
  }
  return true;
}

}  // namespace

bool no_inference(Assignment& /*assignment*/, std::span<const Variable> /*changed*/, const Budget& /*budget*/) {
  return true;
}

bool forward_check(Assignment& assignment, std::span<const Variable> changed, const Budget& /*budget*/) {
  assignment.note_domains_are_legal();
  for (const Variable variable : changed) {
    if (!assignment.is_assigned(variable)) continue;
    for (const std::size_t constraint : assignment.problem().constraints_on(variable)) {
      if (!check_forward_from(assignment, variable, assignment.problem().constraints()[constraint])) return false;
    }
  }
  return true;
}

bool ac3(Assignment& assignment, std::span<const Variable> changed, const Budget& budget) {
  assignment.note_domains_are_legal();
  return ArcConsistency(assignment, budget).establish(changed);
}

}  // namespace searchlab::csp
