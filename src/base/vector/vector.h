// Vector types with LANES 32-bit lanes, and the few operations on them that C has no operator for.
// Only this folder knows about instruction sets. Each operation gives the same bits on all of them.
#ifndef KN_BASE_VECTOR_H
#define KN_BASE_VECTOR_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The kernels need a little-endian processor."
#endif

typedef float f32v __attribute__((vector_size(4 * LANES)));
typedef int32_t i32v __attribute__((vector_size(4 * LANES)));
typedef uint32_t u32v __attribute__((vector_size(4 * LANES)));
typedef uint64_t u64v __attribute__((vector_size(4 * LANES))); // one for two lanes
typedef int16_t i16v __attribute__((vector_size(4 * LANES)));  // two to a lane
typedef uint16_t u16v __attribute__((vector_size(4 * LANES)));
typedef uint8_t u8v __attribute__((vector_size(4 * LANES)));      // four to a lane
typedef uint16_t short_v __attribute__((vector_size(2 * LANES))); // one for each lane

// Lanes come in quads, which shuffle cheaply within themselves. EACH_QUAD(F) lists F(first lane) for every quad.
#if LANES == 16
#define EACH_QUAD(F) F(0), F(4), F(8), F(12)
#define X86(name) _mm512_##name
#elif LANES == 8
#define EACH_QUAD(F) F(0), F(4)
#define X86(name) _mm256_##name
#else
#define EACH_QUAD(F) F(0)
#ifdef __SSE2__
#define X86(name) _mm_##name
#endif
#endif

#ifdef X86
#include <immintrin.h>
typedef long long x86_int __attribute__((vector_size(4 * LANES)));
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Picks elements of a, and then b, by constant indices.
#ifdef __clang__
#define SHUFFLE(index_type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(index_type, a, b, ...) __builtin_shuffle(a, b, (index_type){__VA_ARGS__})
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the names
#define EACH_LANE(lane) for (int lane = 0; (lane) < LANES; (lane)++)
// NOLINTEND(bugprone-macro-parentheses)

KN_INLINE f32v splat(float x) {
    return x - (f32v){0};
}

KN_INLINE i32v splat_int(int32_t x) {
    return x + (i32v){0};
}

// 0, 1, 2 and so on.
KN_INLINE i32v lane_index(void) {
#define COUNT(first) first, (first) + 1, (first) + 2, (first) + 3
    return (i32v){EACH_QUAD(COUNT)};
#undef COUNT
}

KN_INLINE f32v to_float(i32v v) {
    return __builtin_convertvector(v, f32v);
}

// Rounds toward zero. The value must fit.
KN_INLINE i32v to_int(f32v v) {
    return __builtin_convertvector(v, i32v);
}

// Adding this to a float below 2^22 rounds it to an integer, and leaves that integer in the float's low bits.
#define ROUNDER 12582912.0f

KN_INLINE i32v round_to_int(f32v v) {
    return (i32v)((u32v)(v + ROUNDER) - (u32v)splat(ROUNDER));
}

// Loads and stores take any alignment.
KN_INLINE u32v load(const void *from) {
    u32v v;
    memcpy(&v, from, sizeof v);
    return v;
}

KN_INLINE void store(void *to, u32v v) {
    memcpy(to, &v, sizeof v);
}

// `mask` is the result of a comparison.
KN_INLINE f32v choose(i32v mask, f32v yes, f32v no) {
    return (f32v)((mask & (i32v)yes) | (~mask & (i32v)no));
}

KN_INLINE i32v choose_int(i32v mask, i32v yes, i32v no) {
    return (mask & yes) | (~mask & no);
}

// If either is NaN these give b.
KN_INLINE f32v min(f32v a, f32v b) {
#ifdef X86
    return X86(min_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (f32v)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return choose(a < b, a, b);
#endif
}

KN_INLINE f32v max(f32v a, f32v b) {
#ifdef X86
    return X86(max_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (f32v)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return choose(a > b, a, b);
#endif
}

KN_INLINE i32v min_int(i32v a, i32v b) {
#if LANES > 4
    return (i32v)X86(min_epi32)((x86_int)a, (x86_int)b);
#elif defined(__wasm_simd128__)
    return wasm_i32x4_min(a, b);
#else
    return choose_int(a < b, a, b);
#endif
}

KN_INLINE f32v clamp(f32v v, float low, float high) {
    return min(max(v, splat(low)), splat(high));
}

KN_INLINE f32v absolute(f32v v) {
    return (f32v)((i32v)v & INT32_MAX);
}

// `v`, negated wherever `sign` is negative.
KN_INLINE f32v flip_sign(f32v v, f32v sign) {
    return (f32v)((i32v)v ^ ((i32v)sign & INT32_MIN));
}

KN_INLINE f32v square_root(f32v v) {
#ifdef X86
    return X86(sqrt_ps)(v);
#elif defined(__wasm_simd128__)
    return (f32v)wasm_f32x4_sqrt((v128_t)v);
#else
    EACH_LANE (lane)
        v[lane] = __builtin_sqrtf(v[lane]);
    return v;
#endif
}

#endif
