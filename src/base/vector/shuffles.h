// Moving values between lanes.
#ifndef KN_BASE_VECTOR_SHUFFLES_H
#define KN_BASE_VECTOR_SHUFFLES_H

#include "base/vector/vector.h"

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
