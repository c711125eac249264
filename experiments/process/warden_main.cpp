// The warden's side: see warden.h.
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <tuple>

#include "experiments/process/process_tree.h"
#include "experiments/process/sandbox.h"
#include "experiments/process/warden.h"
#include "experiments/process/warden_messages.h"
#include "solvers/core/budget.h"
#include "solvers/text/quantity.h"

namespace searchlab {
namespace {

constexpr int harness = STDIN_FILENO;

/// What the child tells the warden between fork and exec, in memory that they share.
struct Takeoff {
  Clock::time_point start;
  int error = 0;
};

/// A pipe that one byte fills, so that its other end tells when a sandbox has taken that byte.
struct StartingLine {
  Descriptor theirs;
  Descriptor ours;

  void lay() {
    std::array<int, 2> ends{-1, -1};
    std::ignore = ::pipe2(ends.data(), O_CLOEXEC);  // without it the sandbox fails, and says so
    theirs = Descriptor(ends[0]);
    ours = Descriptor(ends[1]);
    ::fcntl(ours.number(), F_SETPIPE_SZ, 1);
    std::ignore = ours.write("!");
  }
};

[[noreturn]] void become_program(Order& order, const StartingLine& line, char* const* arguments, char* const* harmless,
                                 Takeoff& takeoff) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::setpgid(0, 0);  // so that a program that signals its whole group spares the warden
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t i = 0; i < order.streams.size(); ++i) ::dup2(order.streams[i].number(), static_cast<int>(i));
  if (line.theirs) ::dup2(line.theirs.number(), starting_line);
  for (std::string& variable : order.command.variables) ::putenv(variable.data());
  if (::chdir(order.command.folder.c_str()) == 0) {
    takeoff.start = Clock::now();
    ::execvpe(arguments[0], arguments, order.command.is_sandbox ? harmless : environ);
  }
  takeoff.error = errno;
  ::_exit(127);
}

/// Takes the order, so that the program alone holds its streams afterward. It forks, since a child of vfork or
/// posix_spawn would count the warden's memory in its own peak.
pid_t start_program(Order order, const StartingLine& line, Takeoff& takeoff) {
  static std::vector<std::string> harmless = sandbox_environment();
  const std::vector<char*> arguments = as_c_list(order.command.arguments);
  const std::vector<char*> variables = as_c_list(harmless);
  takeoff = {Clock::now()};
  const pid_t program = ::fork();
  if (program == 0) become_program(order, line, arguments.data(), variables.data(), takeoff);
  if (program < 0) takeoff.error = errno;
  return program;
}

/// Collects the children that have ended. Returns whether `program` was among them.
bool reap(pid_t program, const Takeoff& takeoff, Ending& ending) {
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + (1e-6 * static_cast<double>(time.tv_usec));
  };
  bool ended = false;
  int status = 0;
  rusage usage{};
  for (pid_t child = 0; (child = ::wait4(-1, &status, WNOHANG, &usage)) > 0;) {
    ending.cpu_seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
    ending.peak_memory = std::max(ending.peak_memory, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
    if (child != program) continue;
    ending.seconds = seconds_since(takeoff.start);
    ending.wait_status = status;
    ended = true;
  }
  return ended;
}

bool has_children() {
  siginfo_t ignored{};
  return ::waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/// Waits for a child to end, or for a word from the harness if `socket` is that. Returns whether there is one.
bool wait_for_event(const Descriptor& child_signals, int socket, int milliseconds) {
  std::array<pollfd, 2> watched{{{child_signals.number(), POLLIN, 0}, {socket, POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), milliseconds);
  if (std::string ignored; watched[0].revents != 0) child_signals.read_onto(ignored, sizeof(signalfd_siginfo));
  return watched[1].revents != 0;
}

/// Waits until a sandbox is set up, or has ended, or the harness has a word. The set-up is no part of the ending.
void await_start(const StartingLine& line, pid_t sandbox, const Descriptor& child_signals, Takeoff& takeoff,
                 Ending& ending) {
  std::array<pollfd, 3> watched{
      {{line.ours.number(), POLLOUT, 0}, {child_signals.number(), POLLIN, 0}, {harness, POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), -1);
  takeoff.start = Clock::now();
  ending.sandbox_failed = watched[0].revents == 0 && watched[2].revents == 0;
  std::vector<pid_t> processes = descendants(sandbox);
  processes.resize(std::min<std::size_t>(processes.size(), 1));  // any further one is the program
  processes.push_back(sandbox);
  for (const pid_t process : processes) ending.cpu_seconds -= cpu_seconds_of(process);
}

/// A sandbox tells of a signal as a shell does.
void look_into_sandbox(Ending& ending) {
  const int signal = WIFEXITED(ending.wait_status) ? WEXITSTATUS(ending.wait_status) - 128 : 0;
  if (signal > 0 && signal < SIGRTMIN) ending.wait_status = signal;
  ending.cpu_seconds = std::max(ending.cpu_seconds, 0.0);
  ending.sandbox_failed = ending.sandbox_failed && WIFEXITED(ending.wait_status);
}

Ending supervise(Order order, const Descriptor& child_signals, Takeoff& takeoff) {
  Ending ending;
  StartingLine line;
  const bool is_sandbox = order.command.is_sandbox;
  if (is_sandbox) line.lay();
  wait_for_event(child_signals, -1, 0);  // one may be left from the last program
  const pid_t program = start_program(std::move(order), line, takeoff);
  if (is_sandbox && program > 0) await_start(line, program, child_signals, takeoff, ending);
  while (program > 0 && !wait_for_event(child_signals, harness, -1) && !reap(program, takeoff, ending)) {
  }
  // A process may start another while it is being killed, so go round until none is left.
  while (has_children()) {
    for (const pid_t process : descendants(::getpid())) ::kill(process, SIGKILL);
    wait_for_event(child_signals, -1, 10);
    reap(program, takeoff, ending);
  }
  ending.start_error = takeoff.error;
  if (is_sandbox) look_into_sandbox(ending);
  return ending;
}

/// What the user's shell has left open would be a way out of a sandbox.
void keep_descriptors_back() {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", missing)) {
    const auto number = static_cast<int>(to_integer(entry.path().filename().native()).value_or(0));
    if (number > STDERR_FILENO) ::fcntl(number, F_SETFD, FD_CLOEXEC);
  }
}

}  // namespace

void serve_as_warden() {
  ::prctl(PR_SET_NAME, "searchlab-ward");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // an orphan becomes our child, even after setsid
  keep_descriptors_back();
  sigset_t signals;
  ::sigfillset(&signals);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  const Descriptor child_signals(::signalfd(-1, &signals, SFD_CLOEXEC));
  void* const shared = ::mmap(nullptr, sizeof(Takeoff), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) return;

  while (auto order = receive_order(harness)) {
    if (order->command.arguments.empty()) continue;  // a stop, which has had its effect
    const Ending ending = supervise(std::move(*order), child_signals, *static_cast<Takeoff*>(shared));
    ::send(harness, &ending, sizeof ending, MSG_NOSIGNAL);
  }
}

}  // namespace searchlab
