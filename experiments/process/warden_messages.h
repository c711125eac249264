// The messages from the harness to a warden. One with a command starts it, and one without stops what is running.
#pragma once

#include <array>
#include <optional>

#include "experiments/process/warden.h"

namespace searchlab {

struct Order {
  Command command;
  std::array<Descriptor, 3> streams;
};

/// Returns false, with `errno` set, on failure.
[[nodiscard]] bool send_start(int socket, const Command& command, const std::array<int, 3>& streams);
void send_stop(int socket);

/// Nothing, once the harness is gone.
std::optional<Order> receive_order(int socket);

}  // namespace searchlab
