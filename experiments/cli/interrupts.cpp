#include "experiments/cli/interrupts.h"

#include <pthread.h>
#include <unistd.h>

#include <array>

#include "experiments/cli/command.h"

namespace searchlab::cli {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};
constexpr int wake_listener = SIGUSR2;

/// `nohup` has us ignore a hang-up, and that stands.
bool is_left_ignored(int signal) {
  struct sigaction action{};
  ::sigaction(signal, nullptr, &action);
  return signal == SIGHUP && action.sa_handler == SIG_IGN;
}

}  // namespace

void set_default_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  for (const int signal : interrupts) {
    if (!is_left_ignored(signal)) std::signal(signal, [](int) { ::_exit(static_cast<int>(Exit::interrupted)); });
  }
}

StopOnInterrupt::StopOnInterrupt() {
  ::sigemptyset(&signals_);
  ::sigaddset(&signals_, wake_listener);
  for (const int signal : interrupts) {
    if (!is_left_ignored(signal)) ::sigaddset(&signals_, signal);
  }
  ::pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  listener_ = std::jthread([this] {
    int signal = 0;
    ::sigwait(&signals_, &signal);
    source_.request_stop();
  });
}

StopOnInterrupt::~StopOnInterrupt() {
  ::pthread_kill(listener_.native_handle(), wake_listener);
  listener_.join();
  ::pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
}

}  // namespace searchlab::cli
