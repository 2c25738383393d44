#pragma once

/// Compiles a pixel loop twice, and picks the AVX2 version at run time where the CPU has it.
/// For free functions with internal linkage.
#if defined(__x86_64__) && !defined(RAYREEL_NO_AVX2)
#define RAYREEL_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define RAYREEL_VECTORISED
#endif
