#include "solvers/core/parallel.h"

#include <sched.h>

#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace searchlab {

void in_parallel(std::size_t count, const std::function<void(std::size_t, const std::stop_token&)>& job,
                 const std::stop_token& outer_stop) {
  std::stop_source stop;
  const std::stop_callback pass_on(outer_stop, [&] { stop.request_stop(); });
  std::once_flag failed;
  std::exception_ptr failure;
  const auto guarded_job = [&](std::size_t index) {
    try {
      job(index, stop.get_token());
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      stop.request_stop();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t index = 1; index < count; ++index) others.emplace_back(guarded_job, index);
    guarded_job(0);
  }
  if (failure) std::rethrow_exception(failure);
}

std::size_t usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

}  // namespace searchlab
