// Memory for large tables: zeroed, and on huge pages when it is large; or mapped from a file.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>

namespace searchlab {

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
inline constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30U;
inline constexpr std::size_t huge_page_bytes = 2 * mebibyte;

class Memory {
 public:
  /// Throws std::bad_alloc.
  explicit Memory(std::size_t bytes);

  /// A whole file, only to be read, or nothing if it can't be. Programs that map the same file share its memory.
  static std::optional<Memory> of_file(const char* path);

  template <class Item>
    requires std::is_trivially_copyable_v<Item>
  [[nodiscard]] std::span<Item> as() const {
    return {static_cast<Item*>(start_.get()), bytes_ / sizeof(Item)};
  }

 private:
  struct Release {
    std::size_t mapped_bytes;  // or 0, for memory from the heap
    void operator()(void* start) const;
  };

  Memory(void* mapping, std::size_t bytes) : start_(mapping, Release{bytes}), bytes_(bytes) {}

  std::unique_ptr<void, Release> start_;
  std::size_t bytes_;
};

/// Hands out large blocks on huge pages. Fresh pages cost a search a third of its time, so a block that comes back
/// serves later ones. It goes back to the system as soon as one doesn't fit, and so adds little to the peak.
class PagePool {
 public:
  PagePool() = default;
  PagePool(const PagePool&) = delete;
  PagePool& operator=(const PagePool&) = delete;
  ~PagePool() { release_spare(); }

  /// Throws std::bad_alloc.
  void* take(std::size_t bytes);
  void give_back(void* start, std::size_t bytes) noexcept;

 private:
  void release_spare() noexcept;

  std::array<std::span<std::byte>, 4> spare_;
};

}  // namespace searchlab
