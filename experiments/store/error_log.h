// errors.log: what the solvers of failed runs wrote to their error output.
#pragma once

#include <filesystem>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

namespace searchlab {

/// Several jobs may add to it at once. It stops growing at 16 MiB, and a failure to write it loses only the log.
class ErrorLog {
 public:
  explicit ErrorLog(std::filesystem::path path) : path_(std::move(path)) {}

  void add(std::string_view heading, std::string_view error_output);

  /// Adds what the log beside a journal has on these solvers.
  void take_over(const std::filesystem::path& journal, const std::vector<std::string>& solvers);

 private:
  std::filesystem::path path_;
  std::mutex mutex_;
};

}  // namespace searchlab
