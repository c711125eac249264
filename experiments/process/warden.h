// A warden is a small process between the harness and a solver's program. It adopts whatever that program leaves
// behind, and kills it all when the program ends, when it is told to, or when the harness is gone, even by SIGKILL.
// That takes neither root nor cgroups.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/system/descriptor.h"

namespace searchlab {

/// This program, also after a rebuild has replaced its file.
inline constexpr std::string_view own_program = "/proc/self/exe";

/// It names the program to a worker that has become a Python process, and needs a warden of its own.
inline constexpr const char* program_variable = "SEARCHLAB_PROGRAM_PATH";

/// The argument that makes this program a warden.
inline constexpr std::string_view warden_argument = "--warden";

/// Where a sandbox gets a byte, which it reads once it is set up.
inline constexpr int starting_line = 3;

struct Command {
  std::vector<std::string> arguments;  // the first is the program
  std::string folder = ".";
  bool is_sandbox = false;             // its ending is that of the program within, from the `starting_line` on
  std::vector<std::string> variables;  // as `NAME=VALUE`, in the place of our own
};

/// As `exec` takes words. They must outlive it.
std::vector<char*> as_c_list(std::vector<std::string>& words);

/// How a program ended.
struct Ending {
  int wait_status = 0;            // as from waitpid
  int start_error = 0;            // an errno, if it never started
  double seconds = 0;             // from its start to its end
  double cpu_seconds = 0;         // of all its processes
  std::uint64_t peak_memory = 0;  // of the largest of them
  bool sandbox_failed = false;    // it ended by itself before the starting line

  [[nodiscard]] bool succeeded() const { return wait_status == 0 && start_error == 0; }
  [[nodiscard]] int exit_code() const;  // -1 if it didn't exit
  [[nodiscard]] int signal() const;     // 0 if it exited
  [[nodiscard]] std::string describe() const;
};

/// The harness's end of a warden, which runs one program at a time. Throws EnvironmentError.
class Warden {
 public:
  Warden() = default;
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden() { dismiss(); }

  /// Starts a program with these as its standard input, output and error, and first the warden if there is none.
  void start(const Command& command, const std::array<int, 3>& streams);

  /// Asks for the program to be killed. Its ending is still to be received.
  void kill() const;

  /// Waits until the program and all that it started have ended. `socket` is readable once that is so.
  [[nodiscard]] Ending receive_ending() const;

  [[nodiscard]] const Descriptor& socket() const { return socket_; }
  [[nodiscard]] pid_t id() const { return id_; }

 private:
  void spawn();
  void dismiss();

  Descriptor socket_;
  pid_t id_ = 0;
};

/// The warden's own main loop. Its standard input is the socket.
void serve_as_warden();

}  // namespace searchlab
