#include "experiments/process/warden.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include <fmt/format.h>

#include "experiments/process/warden_messages.h"
#include "solvers/system/error.h"

namespace searchlab {

std::vector<char*> as_c_list(std::vector<std::string>& words) {
  std::vector<char*> list(words.size() + 1);
  std::ranges::transform(words, list.begin(), [](std::string& word) { return word.data(); });
  return list;
}

int Ending::exit_code() const { return start_error == 0 && WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : -1; }

int Ending::signal() const { return WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0; }

std::string Ending::describe() const {
  if (start_error == ENOENT)
    return "could not be started: there is no such program, or its #! line names none, as with Windows line ends";
  if (start_error != 0) return "could not be started: " + std::generic_category().message(start_error);
  if (signal() == 0) return fmt::format("exited with code {}", WEXITSTATUS(wait_status));
  return fmt::format("was killed by signal {} ({}){}", signal(), ::strsignal(signal()),
                     signal() == SIGKILL ? "; the machine may have run out of memory" : "");
}

void Warden::spawn() {
  dismiss();
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw EnvironmentError(with_errno("can't start a worker"));
  }
  Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);

  // In a session of its own, a Ctrl-C reaches only the harness, which then stops its workers in good order.
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDIN_FILENO);
  std::vector<std::string> words{"searchlab", std::string(warden_argument)};
  const char* const named = std::getenv(program_variable);
  const std::string program(named != nullptr ? named : own_program);
  const int error = ::posix_spawn(&id_, program.c_str(), &actions, &attributes, as_c_list(words).data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  errno = error;
  if (error != 0) throw EnvironmentError(with_errno("can't start a worker"));
  socket_ = std::move(ours);
}

void Warden::dismiss() {
  if (!socket_) return;
  socket_ = Descriptor();
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Warden::start(const Command& command, const std::array<int, 3>& streams) {
  if (socket_ && send_start(socket_.number(), command, streams)) return;
  spawn();
  if (!send_start(socket_.number(), command, streams)) throw EnvironmentError(with_errno("can't start a worker"));
}

void Warden::kill() const { send_stop(socket_.number()); }

Ending Warden::receive_ending() const {
  Ending ending{.wait_status = SIGKILL};  // stands if the warden itself was killed, and its program with it
  while (::recv(socket_.number(), &ending, sizeof ending, 0) < 0 && errno == EINTR) {
  }
  return ending;
}

}  // namespace searchlab
