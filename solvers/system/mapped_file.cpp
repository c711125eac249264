#include "solvers/system/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "solvers/system/descriptor.h"

namespace searchlab {

MappedFile::MappedFile(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || ::fstat(file.number(), &status) != 0) return;
  const auto size = static_cast<std::size_t>(status.st_size);
  void* const start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
  if (start == MAP_FAILED) return;
  bytes_ = {static_cast<std::uint8_t*>(start), size};
  // Both are only hints, which an older kernel refuses.
  ::madvise(start, size, MADV_HUGEPAGE);
  constexpr int populate_read = 22;  // MADV_POPULATE_READ, a name that glibc lacks before 2.35
  ::madvise(start, size, populate_read);
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) ::munmap(bytes_.data(), bytes_.size());
}

}  // namespace searchlab
