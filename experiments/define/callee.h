// The harness's side of the line protocol of definitions, which docs/your-own-function.md specifies.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "experiments/process/process.h"

namespace searchlab {

/// The process that serves a function. What it prints goes to our standard error.
class Callee {
 public:
  /// Starts it. Throws InputError if it doesn't get ready.
  Callee(std::string name, Command command, std::string first_line);

  /// Its result as JSON, valid until the next call. Throws LimitReached and std::runtime_error.
  std::string_view call(std::string_view arguments, const Budget& budget);

  /// Puts it back as it was loaded. Throws InputError if it doesn't get ready.
  void forget(std::uint64_t seed);

 private:
  void start();

  /// Sends a line of set-up, and returns the reply.
  std::string_view prepare(const std::string& line);

  /// The next line that is a reply, after its mark. Without one, the process is gone.
  std::string_view reply(const Watch& watch);
  void pass_on_talk();

  std::string name_;
  Command command_;
  std::string first_line_;
  Warden warden_;
  std::unique_ptr<Process> process_;
  bool rewinds_ = false;  // it can go back to its loaded state without being started again; see bridge.py
  bool was_called_ = false;
};

}  // namespace searchlab
