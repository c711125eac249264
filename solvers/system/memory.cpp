#include "solvers/system/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include "solvers/system/descriptor.h"

namespace searchlab {
namespace {

std::size_t in_whole_huge_pages(std::size_t bytes) {
  return (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
}

/// Only aligned memory gets huge pages, so this maps one page too many and trims both ends.
void* map_huge_pages(std::size_t bytes) {
  void* const mapping =
      ::mmap(nullptr, bytes + huge_page_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return nullptr;
  const auto address = reinterpret_cast<std::uintptr_t>(mapping);
  const std::size_t head = in_whole_huge_pages(address) - address;
  std::byte* const start = static_cast<std::byte*>(mapping) + head;
  if (head > 0) ::munmap(mapping, head);
  ::munmap(start + bytes, huge_page_bytes - head);
  ::madvise(start, bytes, MADV_HUGEPAGE);
  return start;
}

}  // namespace

Memory::Memory(std::size_t bytes) : bytes_(bytes) {
  const std::size_t mapped_bytes = bytes < huge_page_bytes ? 0 : in_whole_huge_pages(bytes);
  start_ = {mapped_bytes == 0 ? std::calloc(bytes + 1, 1) : map_huge_pages(mapped_bytes), Release{mapped_bytes}};
  if (start_ == nullptr) throw std::bad_alloc();
}

std::optional<Memory> Memory::of_file(const char* path) {
  const Descriptor file(::open(path, O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || ::fstat(file.number(), &status) != 0) return std::nullopt;
  const auto size = static_cast<std::size_t>(status.st_size);
  void* const start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
  if (start == MAP_FAILED) return std::nullopt;
  // Both are only hints, which an older kernel refuses.
  ::madvise(start, size, MADV_HUGEPAGE);
  constexpr int populate_read = 22;  // MADV_POPULATE_READ, a name that glibc lacks before 2.35
  ::madvise(start, size, populate_read);
  return Memory(start, size);
}

void Memory::Release::operator()(void* start) const {
  if (mapped_bytes == 0) {
    std::free(start);
  } else {
    ::munmap(start, mapped_bytes);
  }
}

void* PagePool::take(std::size_t bytes) {
  const std::size_t size = in_whole_huge_pages(bytes);
  for (std::span<std::byte>& block : spare_) {
    if (block.size() >= size) return std::exchange(block, block.subspan(size)).data();
  }
  release_spare();
  void* const start = map_huge_pages(size);
  if (start == nullptr) throw std::bad_alloc();
  return start;
}

void PagePool::give_back(void* start, std::size_t bytes) noexcept {
  std::span<std::byte>& smallest = *std::ranges::min_element(spare_, {}, &std::span<std::byte>::size);
  if (!smallest.empty()) ::munmap(smallest.data(), smallest.size());
  smallest = {static_cast<std::byte*>(start), in_whole_huge_pages(bytes)};
}

void PagePool::release_spare() noexcept {
  for (std::span<std::byte>& block : spare_) {
    if (!block.empty()) ::munmap(block.data(), block.size());
    block = {};
  }
}

}  // namespace searchlab
