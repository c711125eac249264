// A fuzz target for each parser. It may refuse its input with InputError. Any other exception is a finding, as is a
// crash. An input of several parts has form feeds between them.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace searchlab::test {

using FuzzTarget = void (*)(std::string_view input);

/// By name, which is also that of the target's folder in inputs/.
std::map<std::string, FuzzTarget> fuzz_targets();

/// Returns whether the target accepted the input.
bool run_target(FuzzTarget target, std::string_view input);

}  // namespace searchlab::test
