// Hints to the compiler.
#ifndef KN_BASE_COMPILER_H
#define KN_BASE_COMPILER_H

// For a function that serves as a template: each caller's constant arguments fold into a copy of its own.
#define KN_INLINE static inline __attribute__((always_inline))

// For the rare half of a hot function, or a kernel that should have the registers to itself.
#define KN_NOINLINE __attribute__((noinline))

// Before a loop with a small constant count.
#define KN_UNROLL _Pragma("GCC unroll 16")

#endif
