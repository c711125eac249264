// A table that takes long to build, and so is kept in a file under SEARCHLAB_CACHE with a version and a checksum.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solvers/system/memory.h"

namespace searchlab {

/// How far the building of a table has come.
struct TableProgress {
  std::string table;
  std::uint64_t done = 0;
  std::uint64_t total = 0;
  std::string warning;  // at the end, if it can't be cached
};

using TableWatcher = std::function<void(const TableProgress&)>;

/// Making one builds and reads nothing. Several threads and programs may use it at once.
class CachedTable {
 public:
  /// Fills a table of zeros, and now and then tells how many of its bytes are done.
  using Fill = std::function<void(std::span<std::uint8_t>, const std::function<void(std::uint64_t)>&)>;

  /// `name` must change with the table's contents. `fill` takes `working_bytes` beside the table.
  CachedTable(std::string name, double bytes, double working_bytes, Fill fill)
      : name_(std::move(name)), size_(bytes), working_bytes_(working_bytes), fill_(std::move(fill)) {}

  /// For a table whose size takes work to find, and which is quickly made. `measure` gives that size, or a bound on it.
  CachedTable(std::string name, std::function<double()> measure, double working_bytes, std::function<Memory()> make)
      : name_(std::move(name)), working_bytes_(working_bytes), measure_(std::move(measure)), make_(std::move(make)) {}

  /// As reals, since a table that is asked for may be far beyond any machine.
  [[nodiscard]] double size() const;
  [[nodiscard]] double working_bytes() const { return working_bytes_; }

  /// Whether a file of the right size is there. It may still prove damaged.
  [[nodiscard]] bool is_cached() const;

  /// The first call maps the file, or builds the table if that is missing or damaged. Throws std::bad_alloc.
  std::span<const std::uint8_t> load(const TableWatcher& watcher = {});

 private:
  [[nodiscard]] bool fits(std::uintmax_t file_bytes) const;
  bool map_file();
  void build(const TableWatcher& watcher);
  [[nodiscard]] std::filesystem::path path(std::string_view suffix = "") const;

  std::string name_;
  double size_ = 0;  // unless it has to be measured
  double working_bytes_;
  Fill fill_;
  std::function<double()> measure_;
  std::function<Memory()> make_;
  std::mutex mutex_;
  std::optional<Memory> memory_;  // its file, unless that can't be written
  std::span<const std::uint8_t> bytes_;
};

using CachedTables = std::vector<std::shared_ptr<CachedTable>>;

/// To hold them all, and to build those that aren't cached.
double memory_needed(const CachedTables& tables);

}  // namespace searchlab
