// searchlab-fuzz: libFuzzer on the target that SEARCHLAB_FUZZ_TARGET names. scripts/fuzz runs it.

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(*-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace searchlab::test;
  static const char* const name = std::getenv("SEARCHLAB_FUZZ_TARGET");
  static const FuzzTarget target = fuzz_targets().at(name != nullptr ? name : "");
  run_target(target, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
