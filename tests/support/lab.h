// A scratch folder in which a test runs the real program, as a user would.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

namespace searchlab::test {

struct Finished {
  int exit = 0;  // or 128 and the signal
  std::string out;
  std::string err;
};

using CsvRecord = std::map<std::string, std::string>;
using Strings = std::vector<std::string>;

class Lab {
 public:
  explicit Lab(std::string program = SEARCHLAB_PROGRAM);
  Lab(const Lab&) = delete;
  Lab& operator=(const Lab&) = delete;
  ~Lab();

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] Strings lines(const std::string& name) const;
  [[nodiscard]] std::vector<CsvRecord> csv(const std::string& name) const;
  [[nodiscard]] Strings column(const std::string& name, const std::string& heading) const;

  /// A shell command in the folder, in which `$searchlab` is the program.
  [[nodiscard]] Finished shell(const std::string& command, const std::string& input = "") const;

  /// The program with these arguments, as a shell reads them.
  [[nodiscard]] Finished run(const std::string& arguments, const std::string& input = "") const;
  [[nodiscard]] pid_t start(const std::string& arguments) const;
  [[nodiscard]] Finished wait(pid_t process) const;

  /// Writes c.toml and runs it afresh into `out`.
  [[nodiscard]] Finished run_config(const std::string& config, const std::string& flags = "") const;

  /// The living processes that stem from this lab's commands.
  [[nodiscard]] std::vector<pid_t> processes() const;

 private:
  [[nodiscard]] pid_t spawn(const std::string& command, const std::string& input) const;

  std::string program_;
  std::filesystem::path folder_;
};

/// Whether bubblewrap works here, as it doesn't in some containers.
bool can_isolate();

/// Waits for up to 20 seconds for `condition`, and returns whether it came true.
bool eventually(const std::function<bool()>& condition);

/// Matches a Finished with this exit code, whose error output holds `text`.
testing::Matcher<Finished> exits(int code, const std::string& text = "");
void PrintTo(const Finished& finished, std::ostream* out);  // NOLINT(*-identifier-naming): GoogleTest's name

}  // namespace searchlab::test
