#pragma once

// For loops that move values between a vector's lanes, which no compiler vectorises by itself.
// They are written with Highway: a file includes this, then hwy/foreach_target.h, which compiles
// it once for each kind of CPU.

// Highway's assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0

#if !defined(__x86_64__) || defined(RAYREEL_NO_AVX2)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define RAYREEL_WIDEST(function) HWY_STATIC_DISPATCH(function)
#else
// The bits below HWY_AVX3 are its later variants.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1))
#define HWY_DISABLE_PCLMUL_AES
/// The best version of `function` for this CPU. Highway's own choice needs its library, which takes
/// 3 ms to start: as long as all the rest of a one-frame run.
#define RAYREEL_WIDEST(function)                                                 \
    ::rayreel::widest(&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_AVX2(function), \
                      HWY_CHOOSE_AVX3(function))

#include <type_traits>

namespace rayreel {

/// A version that is older than the build's own target is null.
template <class Function>
Function widest(Function plain, std::type_identity_t<Function> avx2,
                std::type_identity_t<Function> avx512) {
    if (!__builtin_cpu_supports("bmi2")) return plain;
    if (avx512 != nullptr && __builtin_cpu_supports("avx512bw")) return avx512;
    return avx2 != nullptr && __builtin_cpu_supports("avx2") ? avx2 : plain;
}

}  // namespace rayreel
#endif
