// Vector types with LANES 32-bit lanes, and the few operations on them that C has no operator for.
// This is the only file that knows about instruction sets. Each operation gives the same bits on all of them.
#ifndef KN_KERNELS_VECTOR_H
#define KN_KERNELS_VECTOR_H

#include "base/compiler.h"
#include "base/memory.h"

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

#define EACH_LANE(lane) for (int lane = 0; (lane) < LANES; (lane)++)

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

KN_INLINE void prefetch_bytes(const void *from, size_t size) {
    for (size_t at = 0; at < size; at += KN_CACHE_LINE)
        __builtin_prefetch((const uint8_t *)from + at);
    if (size)
        __builtin_prefetch((const uint8_t *)from + size - 1);
}

// Loads each quad `stride` bytes after the one before.
KN_INLINE u32v load_quads(const void *from, ptrdiff_t stride) {
#define QUAD(i) _mm_loadu_si128((const __m128i *)((const uint8_t *)from + (i)*stride))
#if LANES == 16
    __m512i low = _mm512_inserti32x4(_mm512_castsi128_si512(QUAD(0)), QUAD(1), 1);
    return (u32v)_mm512_inserti32x4(_mm512_inserti32x4(low, QUAD(2), 2), QUAD(3), 3);
#elif LANES == 8
    return (u32v)_mm256_set_m128i(QUAD(1), QUAD(0));
#else
    (void)stride;
    return load(from);
#endif
#undef QUAD
}

// Stores them likewise, the first `count` lanes only.
KN_INLINE void store_quads(void *to, ptrdiff_t stride, int count, u32v v) {
    typedef uint32_t quad __attribute__((vector_size(16)));
    union {
        u32v whole;
        quad quads[LANES / 4];
    } parts = {v};
    KN_UNROLL
    for (int i = 0; i < LANES / 4; i++) {
        if (4 * i < count)
            memcpy((uint8_t *)to + i * stride, &parts.quads[i], sizeof(quad));
    }
}

// Fills every quad with the same four values.
KN_INLINE u32v repeat_quad(const void *from) {
#if LANES == 16
    return (u32v)_mm512_broadcast_i32x4(_mm_loadu_si128(from));
#elif LANES == 8
    return (u32v)_mm256_broadcastsi128_si256(_mm_loadu_si128(from));
#else
    return load(from);
#endif
}

KN_INLINE u32v gather(const uint32_t *from, u32v index) {
    u32v v;
    KN_UNROLL
    EACH_LANE (lane)
        v[lane] = from[index[lane]];
    return v;
}

#if LANES == 16
// Eight rows of eight values fit in four registers, and picking from those is several times quicker than a gather.
#define WINDOW_SIZE 8

typedef struct window {
    __m512i row_pairs[4];
} window;

KN_INLINE window load_window(const uint32_t *corner, ptrdiff_t stride) {
    window w;
    KN_UNROLL
    for (ptrdiff_t i = 0; i < 4; i++) {
        __m256i upper = _mm256_loadu_si256((const __m256i *)(corner + 2 * i * stride));
        __m256i lower = _mm256_loadu_si256((const __m256i *)(corner + (2 * i + 1) * stride));
        w.row_pairs[i] = _mm512_inserti64x4(_mm512_castsi256_si512(upper), lower, 1);
    }
    return w;
}

KN_INLINE u32v pick_from_window(const window *w, i32v row, i32v column) {
    __m512i index = (__m512i)(row * WINDOW_SIZE + column);
    __m512i upper = _mm512_permutex2var_epi32(w->row_pairs[0], index, w->row_pairs[1]);
    __m512i lower = _mm512_permutex2var_epi32(w->row_pairs[2], index, w->row_pairs[3]);
    return (u32v)_mm512_mask_blend_epi32(_mm512_test_epi32_mask((__m512i)row, _mm512_set1_epi32(4)), upper, lower);
}
#endif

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

KN_INLINE i16v min_halves(i16v a, i16v b) {
#ifdef X86
    return (i16v)X86(min_epi16)((x86_int)a, (x86_int)b);
#elif defined(__wasm_simd128__)
    return (i16v)wasm_i16x8_min((v128_t)a, (v128_t)b);
#else
    return b + ((a - b) & (a < b));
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

#define ALL_LANES ((1U << LANES) - 1)

// Bit i is lane i of a comparison's result.
KN_INLINE uint32_t true_bits(i32v mask) {
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(X86)
    return (uint32_t)X86(movemask_ps)((f32v)mask);
#elif defined(__wasm_simd128__)
    return wasm_i32x4_bitmask(mask);
#else
    i32v bits = mask & (i32v){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

// These two spare AVX-512 a trip from its mask registers and back.
KN_INLINE uint32_t at_most_bits(f32v a, f32v b) {
#if LANES == 16
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
#else
    return true_bits(a <= b);
#endif
}

KN_INLINE uint32_t zero_bits(u32v v) {
#if LANES == 16
    return _mm512_testn_epi32_mask((__m512i)v, (__m512i)v);
#else
    return true_bits(v == 0);
#endif
}

// Moves the wanted lanes to the front, where that is cheap. Elsewhere all stay, so the others must do no harm.
KN_INLINE u32v squeeze(u32v v, uint32_t wanted) {
#if LANES == 16
    return (u32v)_mm512_mask_compress_epi32((__m512i)v, (__mmask16)wanted, (__m512i)v);
#else
    (void)wanted;
    return v;
#endif
}

// How many lanes at the front then count.
KN_INLINE int squeezed_count(uint32_t wanted) {
    return LANES == 16 ? __builtin_popcount(wanted) : LANES;
}

// Bit i is the top bit of byte i, of 16 bytes.
KN_INLINE uint32_t top_bits(const uint8_t *bytes) {
#ifdef X86
    return (uint32_t)_mm_movemask_epi8(_mm_loadu_si128((const __m128i *)bytes));
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask(wasm_v128_load(bytes));
#else
    uint32_t bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (uint32_t)(bytes[i] >> 7) << i;
    return bits;
#endif
}

// value * weight / 32768, rounded half up. The value is within 8191 of zero, and the weight is not negative.
KN_INLINE i16v weigh(i16v value, i16v weight) {
#if defined(X86) && defined(__SSSE3__)
    return (i16v)X86(mulhrs_epi16)((x86_int)value, (x86_int)weight);
#elif defined(X86)
    return ((i16v)_mm_mulhi_epi16((x86_int)(value * 4), (x86_int)weight) + 1) >> 1;
#elif defined(__aarch64__)
    return (i16v)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)weight);
#elif defined(__wasm_simd128__)
    return (i16v)wasm_i16x8_q15mulr_sat((v128_t)value, (v128_t)weight);
#else
    for (int i = 0; i < 2 * LANES; i++)
        value[i] = (int16_t)((value[i] * weight[i] + 16384) >> 15);
    return value;
#endif
}

// The product of two weights, to within 1, and exact if the second is full.
KN_INLINE i16v weigh_weight(i16v a, i16v b) {
#ifdef X86
    return (i16v)X86(mulhi_epu16)((x86_int)(a + a), (x86_int)((u16v)b + 1));
#elif defined(__wasm_simd128__)
    v128_t twice = (v128_t)(a + a), next = (v128_t)((u16v)b + 1);
    return (i16v)wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8(twice, next), wasm_u32x4_extmul_high_u16x8(twice, next),
                                    1, 3, 5, 7, 9, 11, 13, 15);
#else
    for (int i = 0; i < 2 * LANES; i++)
        a[i] = (int16_t)(a[i] * (b[i] + 1) >> 15);
    return a;
#endif
}

// Copies the low half of each lane over its high half.
KN_INLINE i16v spread_low_halves(i32v v) {
#if defined(X86) && !defined(__SSSE3__)
    return (i16v)_mm_shufflehi_epi16(_mm_shufflelo_epi16((x86_int)v, 0xa0), 0xa0);
#else
#define LOW(lane) 4 * (lane), 4 * (lane) + 1, 4 * (lane), 4 * (lane) + 1
#define LOWS(first) LOW(first), LOW((first) + 1), LOW((first) + 2), LOW((first) + 3)
    return (i16v)SHUFFLE(u8v, (u8v)v, (u8v)v, EACH_QUAD(LOWS));
#undef LOWS
#undef LOW
#endif
}

// The low half of each lane.
KN_INLINE short_v narrow_lanes(u32v v) {
    return __builtin_convertvector(v, short_v);
}

// The first four bytes of each quad, one to a lane.
KN_INLINE u32v widen_quad_bytes(u32v v) {
#if defined(X86)
    return (u32v)X86(unpacklo_epi16)(X86(unpacklo_epi8)((x86_int)v, (x86_int){0}), (x86_int){0});
#elif defined(__wasm_simd128__)
    return (u32v)wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16((v128_t)v));
#else
    return (u32v){v[0], v[0] >> 8, v[0] >> 16, v[0] >> 24} & 0xff;
#endif
}

// Swaps rows and columns in the squares that the quads of four vectors make.
KN_INLINE void transpose_quads(u32v v[4]) {
#define LOW(first) first, LANES + (first), (first) + 1, LANES + (first) + 1
#define HIGH(first) (first) + 2, LANES + (first) + 2, (first) + 3, LANES + (first) + 3
    KN_UNROLL
    for (int round = 0; round < 2; round++) {
        u32v a = v[0], b = v[1], c = v[2], d = v[3];
        v[0] = SHUFFLE(i32v, a, c, EACH_QUAD(LOW));
        v[1] = SHUFFLE(i32v, a, c, EACH_QUAD(HIGH));
        v[2] = SHUFFLE(i32v, b, d, EACH_QUAD(LOW));
        v[3] = SHUFFLE(i32v, b, d, EACH_QUAD(HIGH));
    }
#undef HIGH
#undef LOW
}

// The even lanes of a and then b, or the odd ones.
KN_INLINE u32v alternate_lanes(u32v a, u32v b, bool odd) {
#define EVEN(first) 2 * (first), 2 * (first) + 2, 2 * (first) + 4, 2 * (first) + 6
#define ODD(first) 2 * (first) + 1, 2 * (first) + 3, 2 * (first) + 5, 2 * (first) + 7
    return odd ? SHUFFLE(i32v, a, b, EACH_QUAD(ODD)) : SHUFFLE(i32v, a, b, EACH_QUAD(EVEN));
#undef ODD
#undef EVEN
}

// Adds bytes, stopping at 255.
KN_INLINE u32v add_saturating(u32v a, u32v b) {
#ifdef X86
    return (u32v)X86(adds_epu8)((x86_int)a, (x86_int)b);
#elif defined(__wasm_simd128__)
    return (u32v)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
#else
    u8v sum = (u8v)a + (u8v)b;
    return (u32v)(sum | (u8v)(sum < (u8v)a));
#endif
}

// The running sums within each quad.
KN_INLINE u32v quad_sums(u32v v) {
    v += (u32v)((u64v)v << 32);
#define SECOND(first) first, first, (first) + 1, (first) + 1
#define UPPER(first) 0, 0, ~0U, ~0U
    return v + (SHUFFLE(i32v, v, v, EACH_QUAD(SECOND)) & (u32v){EACH_QUAD(UPPER)});
#undef UPPER
#undef SECOND
}

// Each quad filled with its last lane.
KN_INLINE u32v quad_last(u32v v) {
#define LAST(first) (first) + 3, (first) + 3, (first) + 3, (first) + 3
    return SHUFFLE(i32v, v, v, EACH_QUAD(LAST));
#undef LAST
}

// Quad i filled with value i.
KN_INLINE u32v spread_to_quads(const void *values) {
#if LANES == 16
    u32v v = (u32v)_mm512_castsi128_si512(_mm_loadu_si128(values));
#elif LANES == 8
    u32v v = (u32v)_mm256_castsi128_si256(_mm_loadl_epi64(values));
#else
    u32v v = {0};
    memcpy(&v, values, sizeof(uint32_t));
#endif
#define FILL(first) (first) / 4, (first) / 4, (first) / 4, (first) / 4
    return SHUFFLE(i32v, v, v, EACH_QUAD(FILL));
#undef FILL
}

#endif
