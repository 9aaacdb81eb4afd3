// Loading and storing vectors whose lanes lie apart in memory.
#ifndef KN_BASE_VECTOR_LOADS_H
#define KN_BASE_VECTOR_LOADS_H

#include "base/memory.h"
#include "base/vector/vector.h"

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

// As gather, from a row of `width` values, for indices that are at least `least`.
KN_INLINE u32v gather_from_row(const uint32_t *row, int32_t width, int32_t least, i32v index) {
#if LANES == 16
    if (least + 2 * LANES <= width && !_mm512_cmpge_epi32_mask((__m512i)index, _mm512_set1_epi32(least + 2 * LANES)))
        return (u32v)_mm512_permutex2var_epi32((__m512i)load(row + least), (__m512i)(index - least),
                                               (__m512i)load(row + least + LANES));
#endif
    (void)width;
    (void)least;
    return gather(row, (u32v)index);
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

#endif
