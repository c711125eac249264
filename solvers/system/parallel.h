// Runs one function on several threads.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace searchlab {

/// Calls `job(index, stop)` on `count` threads, this one among them, and waits for them all. `stop` is requested when
/// one of them throws, which is then rethrown, and when `outer_stop` is.
void in_parallel(std::size_t count, const std::function<void(std::size_t, const std::stop_token&)>& job,
                 const std::stop_token& outer_stop = {});

}  // namespace searchlab
