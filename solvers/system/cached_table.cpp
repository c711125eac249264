#include "solvers/system/cached_table.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "solvers/system/cache.h"
#include "solvers/system/checksum.h"
#include "solvers/system/descriptor.h"
#include "solvers/system/error.h"

namespace searchlab {
namespace {

constexpr std::size_t header_size = 64;

/// The checksum covers the name, so that a renamed file isn't taken for another table of its size.
std::string header_of(std::string_view name, std::span<const std::uint8_t> table) {
  const std::uint64_t sum = XXH3_64bits_withSeed(table.data(), table.size(), checksum(name));
  return fmt::format("{:<{}}\n", fmt::format("searchlab table, format 2, checksum {:016x}", sum), header_size - 1);
}

std::string_view as_chars(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// No file is ever changed in place, since other programs may have it mapped. Returns why it failed, or nothing.
std::string store_table(std::span<const std::uint8_t> table, const std::filesystem::path& draft,
                        const std::filesystem::path& path) {
  ::unlink(draft.c_str());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file && file.write(header_of(path.filename().string(), table)) && file.write(as_chars(table)) &&
      ::rename(draft.c_str(), path.c_str()) == 0)
    return {};
  std::string cause = with_errno("can't write " + path.string());
  ::unlink(draft.c_str());
  return cause;
}

}  // namespace

std::filesystem::path CachedTable::path(std::string_view suffix) const {
  return cache_folder() / (name_ + std::string(suffix));
}

double CachedTable::size() const {
  if (!measure_) return size_;
  return is_cached() ? static_cast<double>(std::filesystem::file_size(path()) - header_size) : measure_();
}

bool CachedTable::is_cached() const {
  std::error_code missing;
  const std::uintmax_t file_bytes = std::filesystem::file_size(path(), missing);
  return !missing && fits(file_bytes);
}

bool CachedTable::fits(std::uintmax_t file_bytes) const {
  const double bytes = static_cast<double>(file_bytes) - header_size;
  return make_ ? bytes > 0 : bytes == size_;
}

std::span<const std::uint8_t> CachedTable::load(const TableWatcher& watcher) {
  const std::scoped_lock lock(mutex_);
  if (!bytes_.empty() || map_file()) return bytes_;
  const Descriptor build_lock = take_build_lock(path(".lock"));
  if (!map_file()) build(watcher ? watcher : [](const TableProgress& /*progress*/) {});
  return bytes_;
}

bool CachedTable::map_file() {
  std::optional<Memory> file = Memory::of_file(path().c_str());
  if (!file) return false;
  const std::span<const std::uint8_t> whole = file->as<std::uint8_t>();
  if (!fits(whole.size()) || as_chars(whole.first(header_size)) != header_of(name_, whole.subspan(header_size)))
    return false;
  bytes_ = whole.subspan(header_size);
  memory_ = std::move(file);
  return true;
}

void CachedTable::build(const TableWatcher& watcher) {
  if (size_ > 0x1p50) throw std::bad_alloc();
  const auto total = std::max<std::uint64_t>(static_cast<std::uint64_t>(size_), 1);
  watcher({name_, 0, total});
  const std::span<std::uint8_t> table = memory_.emplace(make_ ? make_() : Memory(total)).as<std::uint8_t>();
  if (fill_) fill_(table, [&](std::uint64_t done) { watcher({name_, std::min(done, total - 1), total}); });
  const std::string failure = store_table(table, path(".draft"), path());
  if (failure.empty()) {
    memory_.reset();  // first, so that the table is never in memory twice
    if (!map_file()) throw EnvironmentError(with_errno("can't read " + path().string()));
  } else {
    bytes_ = table;
  }
  watcher({name_, total, total,
           failure.empty() ? ""
                           : failure + "; the table will be built again, unless SEARCHLAB_CACHE names another folder"});
}

double memory_needed(const CachedTables& tables) {
  double held = 0;
  double peak = 0;
  for (const auto& table : tables) {
    held += table->size();
    peak = std::max(peak, held + (table->is_cached() ? 0 : table->working_bytes()));
  }
  return peak;
}

}  // namespace searchlab
