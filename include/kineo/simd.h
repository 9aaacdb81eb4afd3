// Which vector instructions paint. Every level gives the same pixels.
#ifndef KINEO_SIMD_H
#define KINEO_SIMD_H

#include <kineo/api.h>

KN_BEGIN_DECLS

typedef enum kn_simd_level {
    KN_SIMD_BASELINE, // SSE2, NEON, wasm SIMD or none
    KN_SIMD_AVX2,
    KN_SIMD_AVX512,
} kn_simd_level;

// The best level that the processor has, capped by KINEO_SIMD=baseline|avx2|avx512. Decided once per process.
KN_API kn_simd_level kn_simd_active(void);

// The level as KINEO_SIMD spells it.
KN_API const char *kn_simd_name(kn_simd_level level);

KN_END_DECLS

#endif
