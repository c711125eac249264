// A partial assignment, with the values that inference has left to the other variables.
#pragma once

#include <vector>

#include "solvers/search/csp/problem.h"

namespace searchlab::csp {

/// What an order or an inference of your own is given.
class Assignment {
 public:
  explicit Assignment(const Problem& problem);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] std::size_t variable_count() const { return slots_.size(); }
  [[nodiscard]] bool is_assigned(Variable variable) const { return slots_[variable].assigned; }
  [[nodiscard]] Values domain(Variable variable) const { return slots_[variable].domain; }
  [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

  void assign(Variable variable, Value value) { slots_[variable] = {Values::only(value), true}; }
  void narrow(Variable variable, Values domain) { slots_[variable].domain = domain; }

  /// The values of an unassigned variable that break no constraint with the assigned ones.
  [[nodiscard]] Values legal_values(Variable variable) const;

  /// The same, for one constraint.
  [[nodiscard]] Values legal_values(Variable variable, const Constraint& constraint) const;

  /// Inference calls this to say that it keeps every domain legal, which spares working that out.
  void note_domains_are_legal(bool legal = true) { domains_are_legal_ = legal; }

 private:
  struct Slot {
    Values domain;
    bool assigned = false;
  };

  const Problem* problem_;
  std::vector<Slot> slots_;
  bool domains_are_legal_ = false;
};

}  // namespace searchlab::csp
