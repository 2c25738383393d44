#pragma once

/// Compiles a pixel loop several times, and picks the best version for the CPU at run time.
/// For free functions with internal linkage. What they call must be inline.
#if !defined(__x86_64__) || defined(RAYREEL_NO_AVX2)
#define RAYREEL_VECTORISED
#elifdef __clang__
#define RAYREEL_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define RAYREEL_VECTORISED \
    __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#endif

/// For a lambda in such a function, which GCC may otherwise compile once, for the oldest CPUs.
#define RAYREEL_INLINE __attribute__((always_inline))

/// Before a short loop of fixed length, which is not vectorised once it is unrolled.
#define RAYREEL_ROLLED _Pragma("GCC unroll 1")

namespace rayreel {

// std::min and std::clamp return references, which keeps a loop from being vectorised.

template <class Number>
constexpr Number at_most(Number value, Number high) {
    return value < high ? value : high;
}

template <class Number>
constexpr Number at_least(Number value, Number low) {
    return value > low ? value : low;
}

template <class Number>
constexpr Number bounded(Number value, Number low, Number high) {
    return at_most(at_least(value, low), high);
}

/// The whole number nearest to a `value` that is not negative. std::lround is a call.
template <class Real>
constexpr int nearest(Real value) {
    return static_cast<int>(value + Real{0.5});  // NOLINT(bugprone-incorrect-roundings)
}

}  // namespace rayreel
