// How much of the machine this process may use. In a container that is less than the machine has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace searchlab {

/// `root` is where /proc and /sys are.
std::size_t usable_cores(const std::filesystem::path& root = "/");
std::uint64_t usable_memory(const std::filesystem::path& root = "/");

/// Raises the limit on open files as far as it may, and returns it.
std::uint64_t usable_descriptors();

}  // namespace searchlab
