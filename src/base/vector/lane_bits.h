// A vector's lanes as the bits of a word.
#ifndef KN_BASE_VECTOR_LANE_BITS_H
#define KN_BASE_VECTOR_LANE_BITS_H

#include "base/vector/vector.h"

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

#endif
