// The half of a problem's domain that needs only the lines of its instances, and so is compiled once.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/kits/parts.h"

namespace searchlab::paths {

/// An instance that a reader has found.
struct Found {
  std::string text;      // on one line, as the problem's constructor takes it
  std::size_t line = 0;  // where it begins, for messages
  std::string shared;    // what it has in common with others, such as a map. A worker is told that once.
};

/// Throws InputError.
using Reader = std::function<std::vector<Found>(TextInput&, const Options&)>;

/// `add_problem` gets a setting's `options` and `shared`, and adds its solvers, `check`, `replay` and `walk`.
std::shared_ptr<const Domain> problem_domain(const DomainInfo& info, const std::string& example, const Reader& read,
                                             const std::function<void(SettingParts&)>& add_problem);

}  // namespace searchlab::paths
