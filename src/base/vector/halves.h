// Arithmetic on the 16-bit halves and the bytes of lanes.
#ifndef KN_BASE_VECTOR_HALVES_H
#define KN_BASE_VECTOR_HALVES_H

#include "base/vector/vector.h"

KN_INLINE i16v min_halves(i16v a, i16v b) {
#ifdef X86
    return (i16v)X86(min_epi16)((x86_int)a, (x86_int)b);
#elif defined(__wasm_simd128__)
    return (i16v)wasm_i16x8_min((v128_t)a, (v128_t)b);
#else
    return b + ((a - b) & (a < b));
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
    return (i16v)X86(mulhi_epu16)((x86_int)((u16v)a + (u16v)a), (x86_int)((u16v)b + 1));
#elif defined(__wasm_simd128__)
    v128_t twice = (v128_t)((u16v)a + (u16v)a), next = (v128_t)((u16v)b + 1);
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
#elif defined(__wasm_simd128__)
    // Clang sees through a shuffle that half of the halves go unused, and then shifts the others one by one.
    return (i16v)wasm_i8x16_swizzle(v, wasm_i8x16_const(0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13));
#else
#define LOW(lane) 4 * (lane), 4 * (lane) + 1, 4 * (lane), 4 * (lane) + 1
#define LOWS(first) LOW(first), LOW((first) + 1), LOW((first) + 2), LOW((first) + 3)
    return (i16v)SHUFFLE(u8v, (u8v)v, (u8v)v, EACH_QUAD(LOWS));
#undef LOWS
#undef LOW
#endif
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

#endif
