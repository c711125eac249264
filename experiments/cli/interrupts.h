// Ctrl-C, SIGTERM and a hang-up.
#pragma once

#include <csignal>
#include <stop_token>
#include <string>
#include <thread>

namespace searchlab::cli {

/// Makes an interrupt end the program at once with exit 130, and a closed pipe or a full quota an error to handle.
void set_default_signals();

/// While it lives, an interrupt requests a stop, so that the work can end in good order. Work that doesn't heed that
/// within a second is ended as by a kill, which every result folder survives, after `last_words`. Make it before any
/// other thread.
class StopOnInterrupt {
 public:
  explicit StopOnInterrupt(std::string last_words = "Interrupted.");
  StopOnInterrupt(const StopOnInterrupt&) = delete;
  StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;
  ~StopOnInterrupt();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  sigset_t signals_{};
  std::stop_source source_;
  std::jthread listener_;
};

}  // namespace searchlab::cli
