#include "solvers/sudoku/fast/kernels.h"

// Highway compiles this file once for each kind of CPU. A vector of SVE has no fixed size, so no array can hold it.
// SSE4 has no instruction for this code that SSSE3 lacks.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/sudoku/fast/kernels.cpp"
#include <hwy/foreach_target.h>
// These must come after the line above, and in this order.
#include "solvers/sudoku/fast/triads-inl.h"
// The two searches.
#include "solvers/sudoku/fast/many-inl.h"
#include "solvers/sudoku/fast/one-inl.h"

#if HWY_ONCE
namespace searchlab::sudoku {

// Highway's own choice of target is in its shared library, whose loading would add 5 ms to the start of every process.
std::vector<Kernel> usable_kernels() {
  std::vector<Kernel> kernels;
  const auto add = [&](bool is_supported, Kernel kernel) {
    if (is_supported && kernel.propagate != nullptr) kernels.push_back(kernel);
  };
#if HWY_ARCH_X86
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool has_avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  add(has_avx2 && has_avx512, {"AVX-512", HWY_CHOOSE_AVX3(propagate_lanes), HWY_CHOOSE_AVX3(complete_one)});
  add(has_avx2, {"AVX2", HWY_CHOOSE_AVX2(propagate_lanes), HWY_CHOOSE_AVX2(complete_one)});
  add(__builtin_cpu_supports("ssse3"), {"SSSE3", HWY_CHOOSE_SSSE3(propagate_lanes), HWY_CHOOSE_SSSE3(complete_one)});
#elif HWY_ARCH_ARM_A64
  add(true, {"NEON", HWY_CHOOSE_NEON(propagate_lanes), HWY_CHOOSE_NEON(complete_one)});
#endif
  add(true, {"scalar", HWY_CHOOSE_FALLBACK(propagate_lanes), HWY_CHOOSE_FALLBACK(complete_one)});
  return kernels;
}

}  // namespace searchlab::sudoku
#endif
