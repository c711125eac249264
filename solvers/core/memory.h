// Memory for a search's tables: zeroed, charged to its budget, and on huge pages when it is large.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include "solvers/core/budget.h"

namespace searchlab {

inline constexpr std::size_t huge_page_bytes = 2 * mebibyte;

class Memory {
 public:
  /// Throws LimitReached or std::bad_alloc. The budget must outlive the memory.
  Memory(std::size_t bytes, Budget& budget);

  /// For a table that outlasts a solve.
  explicit Memory(std::size_t bytes);

  Memory(Memory&& other) noexcept
      : budget_(other.budget_), start_(std::exchange(other.start_, nullptr)), bytes_(std::exchange(other.bytes_, 0)) {}
  Memory& operator=(Memory other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(start_, other.start_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Memory();

  template <class Item>
    requires std::is_trivially_copyable_v<Item>
  [[nodiscard]] std::span<Item> as() const {
    return {static_cast<Item*>(start_), bytes_ / sizeof(Item)};
  }

 private:
  Budget* budget_ = nullptr;
  void* start_ = nullptr;
  std::size_t bytes_;
};

}  // namespace searchlab
