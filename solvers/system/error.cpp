#include "solvers/system/error.h"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>

namespace searchlab {

InputError::InputError(const Place& place, std::string_view cause)
    : std::runtime_error(place.line == 0 ? fmt::format("{}: {}", place.source, cause)
                                         : fmt::format("{}:{}: {}", place.source, place.line, cause)),
      placed_(true) {}

std::string with_errno(std::string_view doing) {
  return fmt::format("{}: {}", doing, std::generic_category().message(errno));
}

}  // namespace searchlab
